import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countInPlace } from '../../model/rotation/pattern.ts';
import { isOdd } from '../../model/rotation/reachable.ts';
import { taskOf } from '../base/task.ts';
import { puzzles, randomMoves, shapes } from '../puzzles.support.ts';
import { UNIT } from './costs.ts';
import * as draft from './draft.ts';
import { advance, firstCheaperThan, isCheaperThan, prepareEdits, tryInsertion } from './edits.ts';
import { cutOpen, played } from './loop.ts';
import { Penalties } from './penalties.ts';
import * as placements from './placements.ts';

test('through any edits, what the draft keeps up to date is what a replay gives', () => {
  fc.assert(
    fc.property(puzzles(shapes(7), 60), fc.nat(1e9), fc.nat(40), ({ start, goal }, seed, sweeps) => {
      const task = taskOf(start, goal);
      new Penalties(task).load();
      const moves = randomMoves(goal, seed % 6, seed).map((move) => task.torus.encode(move));
      draft.load(task, task.distinct ? cutOpen(moves, sweeps % 4) : moves);
      prepareEdits(0.4, seed);
      for (let sweep = 0; sweep < sweeps; sweep++) {
        tryInsertion(sweep % 2);
        advance(0);
        draft.turnRound();
      }

      const end = start.after(played(draft.steps()).map((move) => task.torus.decode(move)));
      expect(placements.wrong).toBe(task.torus.size - countInPlace(end, goal));
      expect(draft.oddness > 0).toBe(task.distinct && isOdd(taskOf(end, goal).start));
      const kept = [...placements.lineCosts];
      placements.recount();
      expect(kept).toEqual([...placements.lineCosts]);
    }),
  );
});

test('a move is taken for cheap enough exactly when inserting it adds less than the limit', () => {
  const total = () => placements.lineCosts.reduce((sum, cost) => sum + cost) / 2;
  fc.assert(
    fc.property(
      puzzles(shapes(7), 10),
      fc.integer({ min: -4 * UNIT, max: 4 * UNIT }),
      ({ start, goal }, limit) => {
        const task = taskOf(start, goal);
        new Penalties(task).load();
        const moves = [...task.torus.rings.keys()];
        const cheap = moves.filter((move) => {
          draft.load(task, []);
          const before = total();
          draft.load(task, [move]);
          return total() - before < limit;
        });

        draft.load(task, []);
        expect(moves.filter((move) => isCheaperThan(move, limit))).toEqual(cheap);
        expect(firstCheaperThan(0, limit, 0)).toBe(cheap.find((move) => task.torus.isRowMove(move)) ?? -1);
        expect(firstCheaperThan(1, limit, 0)).toBe(cheap.find((move) => !task.torus.isRowMove(move)) ?? -1);
      },
    ),
  );
});
