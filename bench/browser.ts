import { availableParallelism, cpus } from 'node:os';
import { benchEndless, benchHints, benchJunctions, benchRiddles } from './browser-hints.ts';
import { Lab } from './browser-lab.ts';
import { benchLoading } from './browser-loading.ts';
import { benchMoving } from './browser-moving.ts';
import { benchRace } from './browser-race.ts';

export async function benchBrowser({ game, race }: Record<'game' | 'race', boolean>): Promise<void> {
  const lab = await Lab.open();
  try {
    console.log(
      `\nHeadless Chromium ${lab.browser.version()} on ${availableParallelism()} cores of ${cpus()[0].model}\n`,
    );
    console.log('| measure | figure |\n|---|---|');
    for (const bench of game
      ? [benchLoading, benchMoving, benchHints, benchJunctions, benchRiddles, benchEndless]
      : [])
      await bench(lab);
    if (race) await benchRace(lab);
  } finally {
    await lab.close();
  }
}
