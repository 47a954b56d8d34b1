import { JAM_SOLUTION } from './plain-rules.ts';
import { expect } from './player.ts';
import { isStartOf, PINNED_DAYS } from './riddles.ts';

// What is tried in Firefox and in WebKit alike. Their drivers differ from Playwright and from each other, so
// `tab` is the little that they share: goto, reload, evaluate, click on a selector, and type.

const SIX_BY_SIX =
  '#6x6:23,5,31,14,9,28,2,36,17,11,26,20,33,7,1,24,15,30,12,19,35,4,27,8,21,32,10,16,3,25,6,29,13,34,22,18';

const named = (start) => `[aria-label^="${start}"]`;
const statusIn = (tab) => tab.evaluate(() => document.querySelector('[role=status]')?.textContent ?? '');

/** Waits for an element with such a text, and gives the text. */
async function lineIn(tab, pattern) {
  const texts = () => [...document.querySelectorAll('body *')].map((each) => each.textContent);
  const line = async () => (await tab.evaluate(texts)).find((text) => pattern.test(text));
  await expect.poll(line).toBeDefined();
  return line();
}

/** The canvas's colour under the puzzle's first cell, beside the dot's mark. */
export function cornerDot(tab) {
  return tab.evaluate(() => {
    const { x, y, width } = document.querySelector('[role=gridcell]').getBoundingClientRect();
    const [across, down] = [x, y].map((start) => (start + width * 0.27) * devicePixelRatio);
    return document.querySelector('canvas')?.getContext('2d').getImageData(across, down, 1, 1).data.join();
  });
}

export const BLUE = '0,114,178,255';

/** Wins a puzzle by hints and Traffic Jam by heart, with a reload in the middle of each. */
export async function winBothGames(tab, address) {
  await tab.goto(`${address}#start=OBO/OOB/BOB&goal=BOB/OOO/BOB`);
  await tab.click(named('Row 2 left'));
  await tab.reload();
  await lineIn(tab, /^Moves: 1$/);
  while (!(await statusIn(tab)).includes('Goal achieved')) {
    await tab.type('h');
    await expect.poll(() => statusIn(tab)).toMatch(/^Hint: /);
    await tab.click(named(/Hint: ([^.,]+)/.exec(await statusIn(tab))[1]));
  }
  await expect.poll(() => cornerDot(tab)).toBe(BLUE);

  await tab.goto(`${address}#traffic-jam`);
  for (const [index, rock] of JAM_SOLUTION.entries()) {
    if (index === 3) await tab.reload();
    await tab.click(named(`Rock ${rock}:`));
  }
  expect(await statusIn(tab)).toContain('Hurray, you won!');
}

/** The board is too large for a proof, so its par is whatever the seeded search finds. */
export async function expectParOfChromium(tab, page, address) {
  const pars = [];
  for (const each of [page, tab]) {
    await each.goto(address + SIX_BY_SIX);
    pars.push(await lineIn(each, /^Par \d+$/));
  }
  expect(pars[1]).toBe(pars[0]);
}

export async function expectPinnedRiddles(tab, address) {
  const board = () =>
    [...document.querySelectorAll('[role=grid] > *')].map((row) =>
      [...row.children].map((cell) => cell.textContent),
    );
  for (const date of Object.keys(PINNED_DAYS)) {
    await tab.goto(`${address}#riddle=${date}`);
    await lineIn(tab, /^Solve it in \d$/);
    await expect.poll(async () => isStartOf(date, await tab.evaluate(board)), date).toBe(true);
  }
}
