import { expect, test } from 'vitest';
import { cellsEntered } from './stroke.ts';

test.each([
  ['stays within a cell', [0.1, 0.1], [0.9, 0.9], []],
  ['crosses a row', [0.5, 1.5], [3.5, 1.5], [5, 6, 7]],
  ['goes up a column and off the board', [2.5, 2.5], [2.5, -4], [6, 2]],
  ['comes back from beside the board', [6, 0.5], [2.5, 0.5], [3, 2]],
])('a drag that %s paints each new cell once', (_, from, to, cells) => {
  const point = ([x, y]) => ({ x, y });
  expect(cellsEntered({ rows: 3, columns: 4 }, point(from), point(to))).toEqual(cells);
});
