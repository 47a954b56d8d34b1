import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atOnce } from '../../model/pausing.ts';
import { numberedPattern } from '../../model/rotation/pattern.ts';
import { Budget } from '../base/budget.ts';
import { Torus } from '../base/torus.ts';

import { ThreeCycles } from './three-cycles.ts';

test.each([
  [2, 2],
  [2, 9],
  [7, 2],
  [3, 3],
  [6, 5],
  [20, 20],
])('on %i rows of %i, a 3-cycle moves its three dots and no others', (rows, columns) => {
  const board = numberedPattern({ rows, columns });
  const torus = new Torus(board);
  const cycles = atOnce(ThreeCycles.build(torus, new Budget(Infinity, Infinity)));
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(torus.size - 1), { minLength: 3, maxLength: 3 }), ([a, b, c]) => {
      const moves = cycles.moves(a, b, c).map((move) => torus.decode(move));
      const { cells } = board;
      expect(board.after(moves).cells).toEqual(cells.with(b, cells[a]).with(c, cells[b]).with(a, cells[c]));
      expect(moves.length).toBe(cycles.length(a, b, c));
    }),
  );
});
