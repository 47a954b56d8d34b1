import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorMessageOf } from '../input-error.ts';
import { readBoard, readPuzzle, writeBoard } from './board-text.ts';
import { anyBoard, distancesFrom, mangled, SHORT_REASON } from './boards.support.ts';
import { patternOf } from './pattern.ts';
import { checkReachable } from './reachable.ts';

test('every board reads back equal', () => {
  fc.assert(fc.property(anyBoard, (board) => readBoard(writeBoard(board)).equals(board)));
});

test.each([
  'a12/b34',
  ' "A12/B34" ',
  '\uFEFFA12\r\nB34\r\n',
  'A12 / B34/',
  'A 1 2/B 3 4',
  'A\t1\t2\n\nB\t3\t4',
  'A, 01, 2,/ B, 3, 4',
  'A;1;2/B;3;4',
])('%j is the same board as A12/B34', (text) => {
  expect(writeBoard(readBoard(text))).toBe('A12/B34');
});

test('a Sixteen ID is width by height, with or without a move count', () => {
  for (const header of ['4x3', '4X3m20']) {
    expect(writeBoard(readBoard(`${header}:3,10,4,8,5,9,6,12,2,11,7,1`))).toBe('3,10,4,8/5,9,6,12/2,11,7,1');
  }
});

test('without a goal, the labels go in ascending order, numbers by value', () => {
  expect(writeBoard(readPuzzle('B,10,2/A,1,2').goal)).toBe('1,2,2/10,A,B');
});

test.each([
  ['', undefined, 'empty'],
  ['ABC/AB', undefined, 'Row 2 has 2 dots, but row 1 has 3'],
  ['ABAB', undefined, '2 to 20 rows'],
  ['A/B', undefined, '2 rows of 1 dot'],
  [`${'A'.repeat(21)}/${'B'.repeat(21)}`, undefined, '2 rows of 21 dots'],
  ['A'.repeat(20_001), undefined, 'limit is 20000'],
  ['A?/BB', undefined, '"?" is not a dot'],
  ['A,ABCDEFGHIJKLM/A,A', undefined, 'longer than 12'],
  ['2x2:1,2,3', undefined, 'needs 4 tiles, but this has 3'],
  ['2x2:1,2,3,3', undefined, 'Tile 3 is repeated'],
  ['2x2:1,2,3,5', undefined, 'from 1 to 4, not "5"'],
  ['99999x99999:1', undefined, '2 to 20'],
  ['4x4#123456', undefined, 'random seed'],
  ['3x3:2,1,3,4,5,6,7,8,9', undefined, 'parity'],
  ['AB/AB', 'ABA/BAB', 'different sizes'],
  ['AB/AB', 'AB/BB', 'different dots'],
  ['AB/AB', 'AB/B', 'In the goal: Row 2'],
])('refusal %#: names its cause', (start, goal, cause) => {
  expect(() => readPuzzle(start, goal)).toThrow(cause);
});

test.each(['123/456/789', '111/234/567', '123/456'])(
  '%s: the solvable starts are those that search reaches',
  (text) => {
    const goal = readBoard(text);
    const reached = distancesFrom(goal);
    fc.assert(
      fc.property(fc.shuffledSubarray([...goal.cells], { minLength: goal.cells.length }), (cells) => {
        expect(errorMessageOf(() => checkReachable(patternOf(goal, cells), goal)) === undefined).toBe(
          reached.has(cells.join()),
        );
      }),
    );
  },
);

test('mangled text gives a board or a one-line reason, never a crash', () => {
  const texts = fc.oneof(anyBoard.map(writeBoard), fc.constant('4x3m9:3,10,4,8,5,9,6,12,2,11,7,1'));
  fc.assert(
    fc.property(
      mangled(texts),
      (text) => void expect(errorMessageOf(() => readPuzzle(text)) ?? 'read').toMatch(SHORT_REASON),
    ),
  );
});
