import { expect, test } from 'vitest';
import { numberedPattern } from '../../model/rotation/pattern.ts';
import { Torus } from '../base/torus.ts';
import { swapNeighbours } from './mend.ts';

test.each([
  [2, 2],
  [3, 4],
  [6, 5],
  [20, 20],
])('on %i rows of %i, any line of even length swaps two neighbours and no others', (rows, columns) => {
  const board = numberedPattern({ rows, columns });
  const { cells } = board;
  const torus = new Torus(board);
  const row = torus.rowMove(0);
  const column = torus.columnMove(0);
  const cases = [
    [row, column, columns],
    [row, column + 1, (rows - 1) * columns],
    [column, row, 1],
    [column, row + 1, columns - 1],
  ].filter(([turn]) => torus.rings[turn].length % 2 === 0);
  for (const [turn, crossing, neighbour] of cases) {
    const moves = swapNeighbours(torus, turn, crossing).map((move) => torus.decode(move));
    expect(board.after(moves).cells).toEqual(cells.with(0, cells[neighbour]).with(neighbour, cells[0]));
  }
});
