import { createWriteStream, rmSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../src/model/random.ts';
import { axisOf, describeMove, lineOf, stepOf } from '../src/model/rotation/move.ts';
import { numberedPattern, patternOf } from '../src/model/rotation/pattern.ts';
import { readRace } from '../src/rotation/race/race.ts';
import { raceScramble } from '../src/rotation/race/scramble.ts';
import { solveByMethod } from '../src/solver/method/method.ts';
import { frameGaps, type Lab, median, medianAndWorst, press, report, type Tab } from './browser-lab.ts';

const SOLVES = 50_000;
const FILE = '.bench/solves.json';
const RACE = readRace('5x5');
const GOAL = numberedPattern(RACE);
const MOVES = 150;

/** Loopover's export, with 100 different solves over and over. */
function* exportedSolves(): Iterable<string> {
  const random = seededRandom(1);
  const solves = Array.from({ length: 100 }, () => {
    const board = raceScramble(RACE, random);
    const way = solveByMethod(board, GOAL).flatMap((step) => step.moves);
    const moves = way.map((move, index) => [
      axisOf(move) === 'row' ? 0 : 1,
      lineOf(move),
      stepOf(move),
      index && 150,
    ]);
    const scramble = [0, 5, 10, 15, 20].map((at) =>
      board.cells.slice(at, at + 5).map((label) => Number(label) - 1),
    );
    return { event: '5x5', time: 150 * way.length, moves, scramble };
  });
  for (let index = 0; index < SOLVES; index++)
    yield `${index ? ',' : '['}${JSON.stringify({ ...solves[index % 100], startTime: 1.7e12 + index * 60_000 })}`;
  yield ']';
}

/** The median time from a reload to the frame that shows the results. */
async function timeOpening({ page }: Tab): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < 7; round++) {
    await page.reload();
    const mark = await page.waitForFunction(() => performance.getEntriesByName('results')[0]?.startTime);
    times.push(await mark.jsonValue());
  }
  return median(times);
}

function markResults(): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('.solves tr, .solves .note')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark('results')));
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** The script and layout time of a solve's last move, by which its row and its averages are on the page. */
async function timeFinish(tab: Tab): Promise<number> {
  await press(tab, 'Scramble');
  const board = patternOf(RACE, await tab.page.getByRole('gridcell').allTextContents());
  const names = solveByMethod(board, GOAL).flatMap((step) => step.moves.map(describeMove));
  return tab.page.evaluate(async (way) => {
    const click = (name?: string): void =>
      document.querySelector<HTMLElement>(`[aria-label="${name}"]`)?.click();
    const averages = (): unknown => document.querySelector<HTMLElement>('[aria-label=Averages]')?.textContent;
    way.slice(0, -1).forEach(click);
    await new Promise((resolve) => setTimeout(resolve, 300));
    const before = averages();
    const start = performance.now();
    click(way.at(-1));
    if (averages() === before) throw new Error('The averages did not change with the last move.');
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }, names);
}

/** Makes 30 moves a second on the top row, without waiting for the page. */
async function hurry(tab: Tab, by: 'keys' | 'drag'): Promise<string> {
  const { page, devtools } = tab;
  await press(tab, 'Scramble');
  const box = await page
    .getByRole('gridcell')
    .first()
    .evaluate((cell) => cell.getBoundingClientRect().toJSON());
  const x = box.x + box.width / 2;
  const y = box.y + box.height / 2;
  await page.mouse.move(x, y);
  await (by === 'keys' ? page.keyboard.down('Space') : page.mouse.down());
  const send = (move: number): Promise<unknown> =>
    by === 'keys'
      ? devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'd', code: 'KeyD' })
      : devtools.send('Input.dispatchMouseEvent', {
          type: 'mouseMoved',
          x: x + box.width * (4 - Math.abs(4 - (move % 8))),
          y,
          button: 'left',
          buttons: 1,
        });
  const gaps = await frameGaps(tab, async () => {
    const sent: Promise<unknown>[] = [];
    for (let move = 1, start = performance.now(); move <= MOVES; move++) {
      await sleep(Math.max(0, start + (move * 1000) / 30 - performance.now()));
      sent.push(send(move));
    }
    await Promise.all(sent);
  });
  await (by === 'keys' ? page.keyboard.up('Space') : page.mouse.up());
  const made = (await page.getByText(/^Moves: /).textContent())?.replace(/\D/g, '');
  if (!(await page.getByRole('progressbar', { name: 'Your best' }).isVisible()))
    throw new Error('The ghost is off.');
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  return `${made} of ${MOVES} moves made, at ${rate.toFixed(0)} frames a second`;
}

/** What changes in a second of a running clock, beside the clock and the ghost's bar. */
async function changesBesideClock({ page }: Tab): Promise<number> {
  await sleep(500);
  return page.evaluate(async () => {
    let changes = 0;
    const context = document.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D;
    context.drawImage = () => changes++;
    new MutationObserver((records) => {
      const allowed = [...document.querySelectorAll('[role=timer], progress')];
      changes += records.filter(({ target }) => !allowed.some((part) => part.contains(target))).length;
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return changes;
  });
}

export async function benchRace(lab: Lab): Promise<void> {
  await pipeline(exportedSolves(), createWriteStream(FILE));
  await lab.visit({ hash: '#race=5x5' }, async (tab) => {
    const { page } = tab;
    await page.addInitScript(markResults);
    const empty = await timeOpening(tab);
    await press(tab, 'Results');
    const gaps = await frameGaps(tab, async () => {
      await page.locator('[type=file]').setInputFiles(FILE);
      await page.getByText(`Imported ${SOLVES} solves.`).waitFor({ timeout: 600_000 });
    });
    const seconds = (gaps.reduce((sum, gap) => sum + gap) / 1000).toFixed(0);
    report('Importing 50,000 solves of 5x5', `${seconds} s; between frames ${medianAndWorst(gaps)}`);
    const full = await timeOpening(tab);
    report('Opening Race with no solves, and with 50,000', `${empty.toFixed(0)} ms, ${full.toFixed(0)} ms`);
    const finishes: number[] = [];
    while (finishes.length < 7) finishes.push(await timeFinish(tab));
    report('A finish with 50,000 solves, to its averages', medianAndWorst(finishes));
    for (const by of ['keys', 'drag'] as const) report(`30 moves a second by ${by}`, await hurry(tab, by));
    report('Changes beside the running clock in a second', String(await changesBesideClock(tab)));
  });
  rmSync(FILE);
}
