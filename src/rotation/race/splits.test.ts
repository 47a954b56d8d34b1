import { describe, expect, test } from 'vitest';
import { readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import { outcomeOf } from './challenge.ts';
import { readRace } from './race.ts';
import { costliestStage, usualSplits } from './recent-form.ts';
import { recordSolve } from './replay.ts';
import { analyse, reachedAt, stagesOf } from './splits.ts';

/** Every row is one step from home, so each L puts five more dots in place. */
const SHIFTED = '5,1,2,3,4/10,6,7,8,9/15,11,12,13,14/20,16,17,18,19/25,21,22,23,24';

/** `script` is like "L0@0 L1@500". */
function studied(script, { event = 'normal', board = SHIFTED, date = 1, dnf = false } = {}) {
  const moves = script
    .split(' ')
    .map((word) => ({ move: word.split('@')[0], at: Number(word.split('@')[1]) }));
  const scramble = readBoard(board);
  const race = readRace(`${scramble.columns}x${scramble.rows}`, event);
  return analyse(recordSolve(race, { scramble, moves }, { date, ms: moves.at(-1).at, dnf }));
}

test.each([
  ['5x5', [5, 10, 15, 20, 25]],
  ['4x4', [4, 7, 10, 13, 16]],
  ['3x3', [2, 4, 6, 9]],
  ['4x2', [2, 4, 5, 8]],
  ['3x2', [2, 3, 4, 6]],
  ['2x2', [2, 4]],
])('the stages of %s end at %j in place', (size, counts) => {
  expect(stagesOf(readRace(size)).map(({ to }) => to)).toEqual(counts);
});

test('on every size, the last stage can begin before the board is solved', () => {
  for (let rows = 2; rows <= 20; rows++)
    for (let columns = 2; columns <= 20; columns++) {
      // Two dots can be exchanged only if a side is even. Otherwise at least three are out of place.
      const fewestAway = rows % 2 === 0 || columns % 2 === 0 ? 2 : 3;
      const { from, to } = stagesOf({ rows, columns }).at(-1);
      expect([to, to - from >= fewestAway], `${columns}x${rows}`).toEqual([rows * columns, true]);
    }
});

describe('splits, worked by hand', () => {
  test('a row at a time, in any order', () => {
    expect(studied('L4@0 L0@700 L2@1000 L1@2500 L3@2600').splits).toEqual([0, 700, 300, 1500, 100]);
  });

  test('a stage ends the first time that it is reached, and dots must be in place at once', () => {
    // In place after each move: 5, 10, 5, 10, 8, 10, 15, 20, 25.
    const analysis = studied('L0@0 L1@100 R0@200 L2@300 D0@400 U0@500 L0@900 L3@1000 L4@1400');
    expect(analysis.splits).toEqual([0, 100, 800, 100, 400]);
    expect([0, 99, 100, 450, 900, 5000].map((ms) => reachedAt(analysis, ms))).toEqual([5, 5, 10, 10, 15, 25]);
  });

  test('a stage that the scramble has completed has no split, and one move can end two stages', () => {
    // Three of nine are in place, then six, then nine.
    expect(studied('L1@400 L2@1000', { board: '1,2,3/6,4,5/9,7,8', event: 'blind' }).splits).toEqual([
      undefined,
      400,
      0,
      600,
    ]);
  });

  test('a DNF has only the stages that it reached, and fewest moves counts moves', () => {
    expect(studied('L0@0 L1@300', { dnf: true }).splits).toEqual([0, 300, undefined, undefined, undefined]);
    const script = 'L0@0 R1@5 L1@6 L1@7 L2@8 L3@9 L4@10';
    expect(studied(script, { event: 'fewest' }).splits).toEqual([1, 3, 1, 1, 1]);
  });
});

test('the usual split is the median of the other solves, and the costliest stage falls furthest behind its best', () => {
  const latest = [
    'L0@0 L1@9000 L2@9100 L3@9200 L4@9300',
    'L0@0 L1@1000 L2@1200 L3@4200 L4@4300',
    'L0@0 L1@1100 L2@2100 L3@5000 L4@5100',
    'L0@0 L1@1500 L2@2400 L3@5500 L4@5600',
  ].map((script, date) => studied(script, { date }));
  const { solve } = latest[0];
  expect(usualSplits({ latest }, solve)).toEqual([0, 1100, 900, 3000, 100]);
  expect(costliestStage({ latest }, solve.race)).toEqual({
    from: 15,
    to: 20,
    count: 4,
    usual: 2950,
    best: 100,
  });
  expect(usualSplits({ latest: latest.slice(0, 1) }, solve)).toEqual(Array(5).fill(undefined));
});

describe('the advice takes no best from luck', () => {
  const blind = (script, board) => studied(script, { board, event: 'blind' });
  // These two differ only in their last stage.
  const steady = [13_000, 13_400].map((end) => blind(`L0@3000 L1@6000 L2@9000 L3@12000 L4@${end}`));
  const adviceWith = (lucky) => costliestStage({ latest: [...steady, lucky] }, lucky.solve.race);

  test('such as a whole stage that was dealt in place', () => {
    const board = SHIFTED.replace('5,1,2,3,4', '1,2,3,4,5');
    const lucky = blind('L1@3000 L2@6000 L3@9000 L4@10200', board);
    expect(adviceWith(lucky)).toEqual({ from: 20, to: 25, count: 3, usual: 1200, best: 1000 });
  });

  test('or a part of one', () => {
    // The scramble has four in place, and the first move brings the fifth.
    const board = writeBoard(readBoard(SHIFTED).after(['L0', 'D0']));
    const lucky = blind('U0@10 L1@3010 L2@6010 L3@9010 L4@10210', board);
    expect([lucky.dealt, lucky.splits[0]]).toEqual([4, 10]);
    expect(adviceWith(lucky)).toMatchObject({ from: 20, to: 25 });
  });

  test('or a stage that was ended by the same move as the one before', () => {
    const board = '3,1,2/6,4,5/9,7,8';
    // From three in place to six passes the end of two stages.
    const leap = blind('L0@100 L1@200 L2@300', board);
    const steps = { ...leap, splits: [100, 100, 5000, 100] };
    expect(leap.splits).toEqual([100, 100, 0, 100]);
    expect(costliestStage({ latest: [leap, steps, steps] }, leap.solve.race)).toBeUndefined();
  });
});

test.each([
  [{ ms: 1009 }, { ms: 2341 }, 'You won by 1.34 s'],
  [{ ms: 71_000 }, { ms: 1000 }, 'Your friend won by 1:10.00'],
  [{ ms: 1009 }, { ms: 1001 }, 'A tie'],
  [{ dnf: true }, {}, 'Your friend won'],
  [{}, { dnf: true }, 'You won'],
  [{ dnf: true }, { dnf: true }, 'Neither of you finished'],
  [{ moves: 8 }, { race: readRace('3x3', 'fewest'), moves: 9 }, 'You won by 1 move'],
  [{ ms: 1000, isSeen: true }, {}, 'No winner: you had seen it'],
  [{}, { ms: 1000, isSeen: true }, 'No winner: they had seen it'],
  [{ ms: 1000 }, { isSeen: true }, 'You won by 4.00 s'],
])('%j against %j ends: %s', (own, rival, words) => {
  const solve = { race: readRace('3x3'), ms: 5000, moves: 20, dnf: false };
  expect(outcomeOf({ ...solve, ...own }, { ...solve, ...rival }).words).toBe(words);
});
