import { describe, expect, test } from 'vitest';
import { settled } from '../../core/doubles.support.ts';
import { openTab, TestBrowser } from '../../core/play.support.ts';
import { resetProgress } from '../../core/progress.ts';
import { newRecord } from '../../core/record.ts';
import { numberedPattern } from '../../model/rotation/pattern.ts';
import { dealt, finishedDots } from '../../solver/method/method.support.ts';
import { nextStep } from '../../solver/method/method.ts';
import { onwardFrom, showMe } from './commands.ts';
import { recipeFor } from './pupil.support.ts';
import { TRICK_CHAPTERS } from './saved.ts';

async function goOn(tab) {
  onwardFrom(tab.shown).go(tab.controller);
  await expect.poll(() => tab.shown.isOver, { interval: 1 }).toBe(false);
}

/** Makes the marked moves to the end of the exercise, and gives all that was said on the way. */
function followMarks(tab) {
  const said = new Set();
  for (; !tab.shown.isOver; tab.controller.play(tab.shown.details.teaching.next))
    said.add(tab.shown.details.narration);
  return [...said, tab.shown.details.narration];
}

function solveAlone(tab) {
  while (!tab.shown.isOver) tab.play(nextStep(tab.shown.board, tab.shown.goal).moves.join(' '));
  return tab;
}

const passes = (tab) => tab.shown.details.passes.map(Number).join('');
const sentencesIn = (text) => text.split(/(?<=\.) /);

describe.each([
  [1, 1],
  [2, 4],
  [3, 8],
  [4, 25],
  [5, 16],
  [6, 16],
])('lesson %i', (number, dots) => {
  test('is shown, then guided in few words, and only the case done alone completes it', async () => {
    const tab = await openTab(`learn=${number}`);
    const phases = [];
    for (; tab.shown.details.phase !== 'alone'; await goOn(tab)) {
      const { phase, example, parts } = tab.shown.details;
      const said = followMarks(tab);
      phases.push(phase);
      if (example.parts) expect(said).toEqual([...example.parts, example.ending]);
      if (example.parts) expect(example.parts).toHaveLength(parts.length);
      for (const text of said) {
        expect(sentencesIn(text).length, text).toBeLessThanOrEqual(phase === 'watch' ? 2 : 1);
        expect(text.length, text).toBeLessThanOrEqual(110);
      }
    }
    expect(phases.join(' ')).toMatch(/^watch( guided)+$/);
    expect(passes(tab)).toBe('000000');
    expect(tab.shown.details.teaching).toBeUndefined();
    solveAlone(tab);
    expect(finishedDots(tab.shown.board, tab.shown.goal)).toBeGreaterThanOrEqual(dots);
    expect(passes(tab)).toBe('1'.padStart(number, '0').padEnd(6, '0'));
  });

  test('opens again as it was left, at every stage', async () => {
    const browser = new TestBrowser();
    const tab = await browser.open(`learn=${number}`);
    const expectSameOnReload = async () => {
      const { board, isOver, details } = (await browser.open(`learn=${number}`)).shown;
      expect([board, isOver, details]).toEqual([tab.shown.board, tab.shown.isOver, tab.shown.details]);
    };
    while (!tab.shown.record.hinted) {
      await expectSameOnReload();
      if (tab.shown.details.phase === 'alone') tab.controller.teach(true);
      tab.controller.play(tab.shown.details.teaching.next);
      await expectSameOnReload();
      followMarks(tab);
      await expectSameOnReload();
      if (!tab.shown.record.hinted) await goOn(tab);
    }
    expect(tab.told).toEqual([]);
  });
});

test('Show me plays one part at a time, and stops if the learner takes over', async () => {
  const tab = await openTab('learn=3');
  showMe(tab.controller);
  await tab.clock.pass(60_000);
  expect(tab.played).toEqual(['D2']);
  showMe(tab.controller);
  expect(tab.played).toEqual(['D2', 'R2']);
  await tab.clock.pass(60_000);
  expect(tab.played).toEqual(['D2', 'R2', 'R2']);
  tab.controller.seek(1);
  showMe(tab.controller);
  tab.controller.undo();
  await tab.clock.pass(60_000);
  expect(tab.played).toEqual(['D2']);
});

test('a wrong move in an example is led back, even if it breaks nothing', async () => {
  const tab = await openTab('learn=3');
  const { narration } = tab.shown.details;
  tab.play('L3');
  expect(tab.shown.details).toMatchObject({
    narration: expect.stringContaining('back'),
    teaching: { next: 'R3' },
  });
  tab.controller.undo();
  expect(tab.shown.details.narration).toBe(narration);
});

test.each(['L4', 'L4 L4'])(
  'the example that offers two spares takes the one that %s brings',
  async (slide) => {
    const tab = await openTab('learn=4');
    for (let example = 0; example < 2; example++) {
      followMarks(tab);
      await goOn(tab);
    }
    tab.play('U4 L4 L4 D4');
    expect(tab.shown.details.narration).toContain('23 or 24');
    tab.play(`${slide} U4`);
    expect(followMarks(tab)).toEqual([
      expect.stringContaining('stray'),
      expect.stringContaining('Three are left'),
    ]);
  },
);

test('the whole board names the dot that each step is for, never its spare or its stray', async () => {
  const said = followMarks(await openTab('learn=6'));
  expect(said.flatMap((text) => /^\d+(?= is next)/.exec(text) ?? [])).toEqual(['3', '7', '10', '13', '14']);
});

test.each([4, 5])('the recipes alone solve a numbered board %i wide', (side) => {
  const goal = numberedPattern({ rows: side, columns: side });
  for (let seed = 0; seed < 100; seed++) {
    const board = dealt(goal, seed);
    for (let number = 1; number <= side * side; number++)
      for (const move of recipeFor(board.cells, number)) board.move(move);
    expect(board.cells).toEqual(goal.cells);
  }
});

test('help on the case to do alone, even if switched off again, brings a fresh case', async () => {
  const tab = (await openTab('learn=4')).scramble();
  const { start } = tab.shown.record;
  tab.controller.teach(true);
  tab.controller.teach(false);
  expect(passes(solveAlone(tab))).toBe('000000');
  await goOn(tab);
  expect(tab.shown.record.start).not.toBe(start);
  expect(passes(solveAlone(tab))).toBe('000100');
});

test('every case of Swap two ends in a swap, and every one of Fetch has its top row done', async () => {
  const [swap, fetch] = [await openTab('learn=5'), await openTab('learn=3')];
  for (let deal = 0; deal < 5; deal++) {
    swap.scramble().controller.teach(true);
    expect(followMarks(swap)).toContain('Only 15 and 16 are left, so use Swap two.');
    expect(finishedDots(fetch.scramble().shown.board, fetch.shown.goal)).toBe(4);
  }
});

test('the course goes on at the first unfinished lesson, and ends with a numbered 5x5', async () => {
  const browser = new TestBrowser();
  for (const number of [1, 2, 4, 5]) solveAlone((await browser.open(`learn=${number}`)).scramble());
  expect((await browser.open('learn')).shown.address).toBe('learn=3');
  const tab = solveAlone((await browser.open('learn=6')).scramble());
  await goOn(tab);
  expect(tab.shown.address).toBe('learn=3');
  solveAlone(tab.scramble());
  await tab.controller.open('learn');
  await goOn(tab);
  expect(tab.shown).toMatchObject({ address: 'pattern=twenty-five', record: { deal: 'full' } });
});

test.each(['0', '7', '-1', '2.5', 'two'])(
  'learn=%s is refused, with the numbers that there are',
  async (number) => {
    await expect(openTab(`learn=${number}`)).rejects.toThrow('lessons 1 to 6');
  },
);

test("it leaves the player's own saves alone, and is not the game that they were last playing", async () => {
  const browser = new TestBrowser();
  const tab = (await browser.open('pattern=sixteen')).scramble('L0 U1');
  await tab.controller.open('daily');
  await settled();
  const { address } = tab.shown;
  await tab.controller.open('learn=6');
  const own = () => [...browser.stored].filter(([key]) => !key.includes(':course-'));
  const before = own();
  solveAlone(tab.scramble('L0').scramble());
  expect(own()).toEqual(before);
  expect(tab.shown.can.bringBack).toBe(false);
  await tab.controller.resume(tab.shown.puzzle);
  expect(tab.shown.address).toBe(address);
});

test('progress is in a backup, and Reset progress forgets it', async () => {
  const tab = solveAlone((await openTab('learn=1')).scramble());
  await tab.controller.open('learn=2');
  const { board } = tab.scramble('L3').shown;
  const other = await openTab('learn=2');
  await other.restore(await tab.backUp());
  expect([passes(other), other.shown.board]).toEqual(['100000', board]);
  await resetProgress(other.controller);
  expect([passes(other), other.shown.details.phase]).toEqual(['000000', 'watch']);
});

test.each([
  ['given', 'watch'],
  ['gentle', 'guided'],
])('an exercise that version 1.1 dealt as "%s" opens as %s', async (deal, phase) => {
  const { goal, start } = (await openTab('learn=5')).shown.record;
  const data = newRecord(goal, start, deal);
  const stored = new Map([['gradual-insanity:course-game:swap-two', JSON.stringify({ version: 1, data })]]);
  expect((await new TestBrowser({ stored }).open('learn=5')).shown.details.phase).toBe(phase);
});

test('a trick that a game offers to teach leads to its own chapter', async () => {
  for (const { id, name, address } of TRICK_CHAPTERS)
    expect((await new TestBrowser().open(address)).shown.details.chapter).toMatchObject({ id, name });
});
