import { describe, expect, test } from 'vitest';
import { settled } from '../../core/doubles.support.ts';
import { openTab, TestBrowser } from '../../core/play.support.ts';
import { resetProgress } from '../../core/progress.ts';
import { newRecord } from '../../core/record.ts';
import { writeBoard } from '../../model/rotation/board-text.ts';
import { numberedPattern } from '../../model/rotation/pattern.ts';
import { dealt, finishedDots } from '../../solver/method/method.support.ts';
import { nextStep } from '../../solver/method/method.ts';
import { teach } from '../teach/commands.ts';
import { nextButtonOf, showMe, watchButtonOf } from './commands.ts';
import { recipeFor } from './pupil.support.ts';
import { SYLLABUS } from './syllabus.ts';

async function goOn(tab) {
  nextButtonOf(tab.shown).go(tab.controller);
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

describe.each([
  [1, 1],
  [2, 4],
  [3, 8],
  [4, 25],
  [5, 16],
  [6, 16],
  [7, 20],
])('lesson %i', (number, dots) => {
  test('is shown, then guided in few words, and only the case done alone completes it', async () => {
    const tab = await openTab(`learn=${number}`);
    const phases = [];
    for (; tab.shown.details.phase !== 'alone'; await goOn(tab)) {
      const { phase, example } = tab.shown.details;
      const said = followMarks(tab);
      phases.push(phase);
      if (phase === 'watch') {
        expect(said).toEqual([...example.script.map(([, words]) => words), example.ending]);
        expect(tab.played.join(' ')).toBe(example.script.map(([moves]) => moves).join(' '));
      } else expect(said[0]).toContain(example.opening);
      for (const text of said) {
        expect(text.length, text).toBeLessThanOrEqual(140);
        expect(text).not.toMatch(/spare|stray|twin|(are|is) left|Undo/);
      }
    }
    expect(phases.join(' ')).toMatch(/^watch( guided)+$/);
    expect(passes(tab)).toBe('0000000');
    expect(tab.shown.details.teaching).toBeUndefined();
    solveAlone(tab);
    expect(finishedDots(tab.shown.board, tab.shown.goal)).toBeGreaterThanOrEqual(dots);
    expect(passes(tab)).toBe('1'.padStart(number, '0').padEnd(7, '0'));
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
      if (tab.shown.details.phase === 'alone') teach(tab.controller, true);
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

test('a wrong move in an example is led back, and a harmless one changes the plan', async () => {
  const tab = await openTab('learn=3');
  followMarks(tab);
  await goOn(tab);
  tab.play('L0');
  expect(tab.shown.details.narration).toBe(
    'That move was not part of this step. Slide row 1 right by 1 to get back on track.',
  );
  tab.play('R0 L3');
  expect(tab.shown.details.narration).toContain('In one column, 6 and the dashed ring');
});

test.each(['L4', 'L4 L4'])('the example with two helpers takes the one that %s brings', async (slide) => {
  const tab = await openTab('learn=4');
  for (let example = 0; example < 2; example++) {
    followMarks(tab);
    await goOn(tab);
  }
  tab.play(`U4 L4 L4 D4 ${slide} U4`);
  expect(followMarks(tab)).toEqual([
    expect.stringContaining('until 22 is in the dashed ring'),
    expect.stringContaining('mend the rows above'),
    expect.stringContaining('up, down, up, down'),
  ]);
});

test.each([
  ['in its middle', 'D2', false],
  ['at its end', 'D1 D1 L3 U1 U1', true],
])('Watch again keeps a guided board %s, also over a reload', async (_, moves, isOver) => {
  const browser = new TestBrowser();
  let tab = await browser.open('learn=3');
  followMarks(tab);
  await goOn(tab);
  tab.play(moves);
  const left = { board: tab.shown.board, isOver, details: { phase: 'guided' } };
  watchButtonOf(tab.shown).go(tab.controller);
  expect(watchButtonOf(tab.shown).label).toBe('Back to my board');
  tab = await browser.open('learn=3');
  followMarks(tab);
  watchButtonOf(tab.shown).go(tab.controller);
  followMarks(tab);
  nextButtonOf(tab.shown).go(tab.controller);
  expect(tab.shown).toMatchObject(left);
});

test.each([4, 5])('the boards to do alone in lesson %i are new, until the last step', async (number) => {
  const { demonstration, guided } = SYLLABUS[number - 1];
  const tab = await openTab(`learn=${number}`);
  const starts = new Set();
  for (let deal = 0; deal < 20; deal++) {
    starts.add(tab.scramble().shown.record.start);
    const passed = [];
    for (; !tab.shown.isOver; tab.play(nextStep(tab.shown.board, tab.shown.goal).moves.join(' ')))
      passed.push(writeBoard(tab.shown.board));
    for (const { start } of [demonstration, ...guided]) expect(passed.slice(0, -1)).not.toContain(start);
  }
  expect(starts.size).toBeGreaterThan(15);
});

test('Learn returns to the lesson that was left, though an earlier one is not done', async () => {
  const browser = new TestBrowser();
  const tab = await browser.open('pattern=plus');
  await tab.controller.open('learn=5');
  await tab.controller.resume('patterns');
  const later = await browser.open('pattern=plus');
  await later.controller.resume('learn');
  expect(later.shown.address).toBe('learn=5');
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
  teach(tab.controller, true);
  teach(tab.controller, false);
  expect(passes(solveAlone(tab))).toBe('0000000');
  await goOn(tab);
  expect(tab.shown.record.start).not.toBe(start);
  expect(passes(solveAlone(tab))).toBe('0001000');
});

test('every case of Swap two ends in a swap, and every one of Fetch has its top row done', async () => {
  const swap = await openTab('learn=5');
  const fetch = await openTab('learn=3');
  for (let deal = 0; deal < 5; deal++) {
    teach(swap.scramble().controller, true);
    expect(followMarks(swap)).toContain(
      'Only the last two dots are wrong, so this is Swap two. Move column 3 up by 1.',
    );
    expect(finishedDots(fetch.scramble().shown.board, fetch.shown.goal)).toBe(4);
  }
});

test('the course goes on at the first unfinished lesson, and ends with Picnic', async () => {
  const browser = new TestBrowser();
  for (const number of [1, 2, 4, 5, 6]) solveAlone((await browser.open(`learn=${number}`)).scramble());
  expect((await browser.open('learn')).shown.address).toBe('learn=3');
  const tab = solveAlone((await browser.open('learn=7')).scramble());
  expect(tab.shown.details.endsCourse).toBe(false);
  await goOn(tab);
  expect(tab.shown.address).toBe('learn=3');
  solveAlone(tab.scramble());
  expect(tab.shown.details.endsCourse).toBe(true);
  await goOn(tab);
  expect(tab.shown).toMatchObject({ address: 'pattern=picnic', record: { deal: 'full' } });
});

test.each(['0', '8', '-1', '2.5', 'two'])(
  'learn=%s is refused, with the numbers that there are',
  async (number) => {
    await expect(openTab(`learn=${number}`)).rejects.toThrow('lessons 1 to 7');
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
  expect([passes(other), other.shown.board]).toEqual(['1000000', board]);
  await resetProgress(other.controller);
  expect([passes(other), other.shown.details.phase]).toEqual(['0000000', 'watch']);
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
