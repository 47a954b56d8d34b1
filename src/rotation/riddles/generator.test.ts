import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../model/random.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { describeMove } from '../../model/rotation/move.ts';
import { difficultyOf, TOP_LEVEL } from './making/difficulty.ts';
import { effortOf } from './making/effort.ts';
import { makeRiddle } from './making/generator.ts';
import { Lookahead } from './making/lookahead.ts';
import { randomPicture } from './making/pictures.ts';
import { expectSound, PlainSearch } from './plain-search.support.ts';
import { riddleFrom } from './riddle.ts';

const { seed: SEED } = fc.readConfigureGlobal();
const EACH = 20;
const levels = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);
const made = new Map();

function riddlesOf(level) {
  const { ideas } = difficultyOf(level);
  const make = (_, index) => {
    const order = { level, idea: ideas[index % ideas.length], seed: 1000 * SEED + EACH * level + index };
    const { goal, solution } = makeRiddle(order);
    return riddleFrom({ goal: readBoard(goal), solution });
  };
  if (!made.has(level)) made.set(level, Array.from({ length: EACH }, make));
  return made.get(level);
}

test.each(levels)(
  `at level %i, ${EACH} riddles are proven, defeat greed and are one problem each`,
  (level) => {
    for (const riddle of riddlesOf(level)) {
      const what = `${riddle.goal.cells.join('')} by ${riddle.solution}`;
      expectSound(riddle, what);
      expect(new PlainSearch(riddle.goal).isSideBySide(riddle.solution.map(describeMove)), what).toBe(false);
    }
  },
);

test('30 levels rise from two moves on 4x4 to seven on 6x6, and within a length by the search that they need', () => {
  const figures = levels.map((level) => {
    const riddles = riddlesOf(level);
    const efforts = riddles.map(({ start, goal, solution }) =>
      effortOf(new Lookahead(goal, 0), start.cells.join(''), solution.length, Infinity),
    );
    const [kind, ...others] = new Set(
      riddles.map(({ goal, solution }) => `${solution.length} on ${goal.rows}`),
    );
    expect(others).toEqual([]);
    return { kind, least: Math.min(...efforts), most: Math.max(...efforts) };
  });
  const kinds = figures.map(({ kind }) => kind);
  expect([kinds.length, kinds[0], kinds.at(-1), kinds]).toEqual([30, '2 on 4', '7 on 6', kinds.toSorted()]);
  for (const [index, above] of figures.slice(1).entries()) {
    const below = figures[index];
    if (above.kind[0] === below.kind[0])
      expect(above.least, `level ${index + 2}`).toBeGreaterThan(below.most);
  }
});

test('the estimate is one board for each move where every move is the best in sight, and more where one is not', () => {
  const effort = (goal, start, length) =>
    effortOf(new Lookahead(readBoard(goal), 0), start, length, Infinity);
  expect(effort('RRR/BBB/BBB', 'BBRRRBBBB', 2)).toBe(2);
  const umbrella = readBoard('SRRRS/RRRRR/SSBSS/SSBSS/SBBSS');
  const start = umbrella.after(['L4', 'D0', 'R4']).cells.join('');
  expect(effortOf(new Lookahead(umbrella, 0), start, 3, Infinity)).toBeGreaterThan(10);
});

test('pictures are named ones in every position and new ones with several symmetries, in many colours', () => {
  const random = seededRandom(SEED);
  const pictures = Array.from({ length: 2000 }, () => randomPicture(5, random));
  const shapeOf = ({ cells }) => cells.map((dot) => cells.indexOf(dot)).join();
  const notes = pictures.filter(({ name }) => name === 'Note').map(({ goal }) => goal);
  expect(new Set(notes.map(shapeOf)).size).toBeGreaterThan(5);
  expect(new Set(notes.map(({ cells }) => [...new Set(cells)].sort().join())).size).toBeGreaterThan(5);
  const flips = [(r, c) => [r, 4 - c], (r, c) => [4 - r, 4 - c], (r, c) => [c, r], (r, c) => [c, 4 - r]];
  const symmetryOf = (goal) =>
    flips
      .map((flip) =>
        Number(goal.cells.every((dot, cell) => dot === goal.get(...flip(Math.floor(cell / 5), cell % 5)))),
      )
      .join('');
  const kinds = new Set(pictures.filter(({ name }) => !name).map(({ goal }) => symmetryOf(goal)));
  expect([...kinds].sort()).toEqual(['0100', '0101', '0110', '1000', '1100', '1111']);
});
