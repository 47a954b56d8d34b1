import { setTimeout as sleep } from 'node:timers/promises';
import { BUILT_IN_PATTERNS } from '../src/model/rotation/built-in-patterns.ts';
import { inTurns, type Lab, median, medianAndWorst, press, report, SITES, type Tab } from './browser-lab.ts';
import { storageWith } from './saves.ts';

const DRAG_MS = 4000;

/** Marks every copy to the visible canvas as "shown". */
function markFrames({ page }: Tab): Promise<void> {
  return page.evaluate(() => {
    const context = document.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D;
    context.drawImage = new Proxy(context.drawImage, {
      apply(copy, self, args) {
        Reflect.apply(copy, self, args);
        performance.mark('shown');
      },
    });
  });
}

async function scrambleAndSettle(tab: Tab): Promise<void> {
  await press(tab, 'Scramble');
  await tab.page.getByText(/^Par/).waitFor();
}

/** Swings a row to and fro, with a pointer event every 8 ms, and counts the frames that reach the canvas. */
async function dragRate(tab: Tab): Promise<number> {
  const { page, devtools } = tab;
  await press(tab, 'Scramble');
  // Outside a race, par is searched for first.
  await sleep(3000);
  await markFrames(tab);
  const box = await page.getByRole('grid').evaluate((grid) => grid.getBoundingClientRect().toJSON());
  const middle = box.x + box.width / 2;
  const y = box.y + box.height * 0.425;
  await page.mouse.move(middle, y);
  await page.mouse.down();
  const events: Promise<unknown>[] = [];
  for (const start = performance.now(); performance.now() - start < DRAG_MS; await sleep(8)) {
    const x = middle + box.width * 0.45 * Math.sin((performance.now() - start) / 300);
    events.push(
      devtools.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x, y, button: 'left', buttons: 1 }),
    );
  }
  await Promise.all(events);
  return page.evaluate(() => {
    const times = performance.getEntriesByName('shown').map((mark) => mark.startTime);
    return (1000 * (times.length - 1)) / (times[times.length - 1] - times[0]);
  });
}

/** For each click on an edge: the script time of the click and its first frame, and whether that frame showed it. */
async function timeMoves(tab: Tab): Promise<{ ms: number; isShown: boolean }[]> {
  const moves = await tab.page.evaluateHandle(() => {
    const found: { ms: number; isShown: boolean }[] = [];
    const row = document.querySelector('[role=grid] > *')?.getBoundingClientRect() as DOMRect;
    const context = document.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D;
    const picture = (): string =>
      context.getImageData(row.x, row.y + row.height / 2, row.width, 1).data.join();
    let before = '';
    let ms = 0;
    const startClock = (): void => {
      ms -= performance.now();
    };
    const click = (): void => {
      before = picture();
      ms = 0;
      requestAnimationFrame(startClock);
      startClock();
    };
    addEventListener('click', click, true);
    addEventListener('click', () => {
      ms += performance.now();
      requestAnimationFrame(() => found.push({ ms: ms + performance.now(), isShown: picture() !== before }));
    });
    return found;
  });
  await tab.page.getByRole('button', { name: 'Row 1 left' }).hover();
  for (let move = 0; move < 30; move++) {
    await sleep(250);
    await tab.page.mouse.down();
    await tab.page.mouse.up();
  }
  await sleep(250);
  return moves.jsonValue();
}

async function heapMegabytes({ devtools }: Tab): Promise<string> {
  await devtools.send('HeapProfiler.collectGarbage');
  return ((await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6).toFixed(2);
}

/** The heap after each of three equal rounds. The first also pays for compiling and caches. */
async function heapOverRounds(tab: Tab): Promise<string[]> {
  const sizes: string[] = [];
  for (let round = 0; round < 3; round++) {
    await tab.page.evaluate(
      async (patterns) => {
        const click = (name: string): void =>
          document.querySelector<HTMLElement>(`[aria-label^="${name}"]`)?.click();
        for (let change = 0; change < 100; change++) {
          click(`Pattern: ${patterns[change % patterns.length]}`);
          for (let move = 0; move < 25; move++) {
            click(move % 2 ? 'Row 1 left' : 'Column 2 up');
            if (move % 5 === 0) await new Promise(requestAnimationFrame);
          }
        }
      },
      BUILT_IN_PATTERNS.map(({ name }) => name),
    );
    sizes.push(await heapMegabytes(tab));
  }
  return sizes;
}

async function wakeUpsAtRest(tab: Tab): Promise<number> {
  await scrambleAndSettle(tab);
  await press(tab, 'Row 1 left');
  await sleep(1000);
  const browser = tab.page.context().browser();
  await browser?.startTracing(tab.page, { categories: ['devtools.timeline'] });
  await sleep(3000);
  return String(await browser?.stopTracing()).match(/"(FireAnimationFrame|TimerFire)"/g)?.length ?? 0;
}

export async function benchMoving(lab: Lab): Promise<void> {
  for (const [name, storage] of Object.entries({
    'a new game': storageWith(1, 1),
    'a game of 10,000 moves': storageWith(10_000, 5000),
  })) {
    const moves = await lab.visit({ storage }, timeMoves);
    const shown = `${moves.filter((move) => move.isShown).length} of ${moves.length} in the next frame`;
    report(`A move in ${name}, saved and drawn`, `${medianAndWorst(moves.map((move) => move.ms))}; ${shown}`);
  }
  for (const [name, hash] of Object.entries({
    'in a race': '#race=20x20',
    'on a numbered board': '#numbered=20x20',
  })) {
    const rates = await inTurns(SITES, 3, (site) => lab.visit({ site, hash, cpuSlowdown: 4 }, dragRate));
    const [game, release] = rates.map((all) => median(all).toFixed(0));
    report(
      `Dragging 20x20 ${name}, a quarter of the CPU`,
      `${game} frames a second against the release's ${release}`,
    );
  }
  report('Animation frames and timers in 3 s at rest', String(await lab.visit({}, wakeUpsAtRest)));
  const [warm, , end] = await lab.visit({}, heapOverRounds);
  report('Heap over 5,000 moves and 200 changes of pattern', `${warm} MB to ${end} MB`);
}
