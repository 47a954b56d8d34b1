import { availableParallelism, cpus } from 'node:os';
import { benchEndless, benchHints, benchJunctions, benchRiddles } from './browser-hints.ts';
import { Lab } from './browser-lab.ts';
import { benchLoading } from './browser-loading.ts';
import { benchMoving } from './browser-moving.ts';
import { benchRace } from './browser-race.ts';
import { benchYears } from './browser-years.ts';

const PARTS = {
  loading: [benchLoading],
  browser: [benchMoving, benchHints, benchJunctions, benchRiddles, benchEndless],
  years: [benchYears],
  race: [benchRace],
};

export async function benchBrowser(parts: readonly (keyof typeof PARTS)[]): Promise<void> {
  const lab = await Lab.open();
  try {
    console.log(
      `\nHeadless Chromium ${lab.browser.version()} on ${availableParallelism()} cores of ${cpus()[0].model}\n`,
    );
    console.log('| measure | figure |\n|---|---|');
    for (const bench of parts.flatMap((part) => PARTS[part])) await bench(lab);
  } finally {
    await lab.close();
  }
}
