import fc from 'fast-check';
import { expect, test } from 'vitest';
import { simplify } from '../../model/rotation/move.ts';
import { numberedPattern } from '../../model/rotation/pattern.ts';
import { randomMoves, shapes } from '../puzzles.support.ts';
import { tidy } from './tidy.ts';
import { Torus } from './torus.ts';

test('a tidy list does the same, in as few moves as simplifying leaves', () => {
  fc.assert(
    fc.property(shapes(6), fc.nat(), (shape, seed) => {
      const torus = new Torus(shape);
      const moves = randomMoves(shape, 300, seed);
      const tidied = tidy(
        torus,
        moves.map((move) => torus.encode(move)),
      ).map((move) => torus.decode(move));
      const board = numberedPattern(shape);
      expect(board.after(tidied).cells).toEqual(board.after(moves).cells);
      expect(tidied.length).toBe(simplify(moves, shape).length);
    }),
  );
});
