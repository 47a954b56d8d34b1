import { expect, test } from 'vitest';
import { readBoard } from '../../model/rotation/board-text.ts';
import { readMoves } from '../../model/rotation/move.ts';
import { numberedPattern } from '../../model/rotation/pattern.ts';
import { dealt, finishedDots, withCellsSwapped } from '../../solver/method/method.support.ts';
import { solveByMethod } from '../../solver/method/method.ts';
import { breaksFinishedRows, recentlyFinished } from './finished.ts';

const FIVE = numberedPattern({ rows: 5, columns: 5 });
const WIDEST = numberedPattern({ rows: 2, columns: 20 });

test.each([
  [dealt(FIVE, 1), FIVE],
  [withCellsSwapped(WIDEST, 38, 39), WIDEST],
])(
  'the count never falls during a correct trick, and the squares stay on the finished dots',
  (start, goal) => {
    const moves = solveByMethod(start, goal).flatMap((step) => step.moves);
    let most = 0;
    for (let made = 0; made <= moves.length; made++) {
      const board = start.after(moves.slice(0, made));
      const { count, cells, isWhole } = recentlyFinished(board, goal, moves.slice(0, made));
      most = Math.max(most, finishedDots(board, goal));
      expect([count, isWhole]).toEqual([most, most === finishedDots(board, goal)]);
      expect(cells.map((cell) => board.cells[cell])).toEqual(goal.cells.slice(0, most));
    }
  },
);

test.each([
  ['1,2,3/4,6,5/8,7,9', 'L1 D0 L2 U0 R1', true],
  ['1,2,3/4,6,5/8,7,9', 'L1 L2 L1 L2 R1', false],
  ['1,2,3/4,6,5/8,7,9', 'D0 L2 U0', false],
  ['1,2,4/3,6,5/8,7,9', 'L1 D0 L2 U0 R1', false],
])('on %s, whether %s is a shortcut through finished rows is %s', (board, way, breaks) => {
  expect(breaksFinishedRows(readBoard(board), readBoard('1,2,3/4,5,6/7,8,9'), readMoves(way))).toBe(breaks);
});
