import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countInPlace } from '../../model/rotation/pattern.ts';
import { isOdd } from '../../model/rotation/reachable.ts';
import { puzzles, shapes } from '../puzzles.support.ts';
import { taskOf } from '../task.ts';
import * as draft from './draft.ts';
import { advance, prepareEdits, tryInsertion } from './edits.ts';
import { Penalties } from './penalties.ts';
import * as placements from './placements.ts';

test('through any edits, what the draft keeps up to date is what a replay gives', () => {
  fc.assert(
    fc.property(puzzles(shapes(7), 60), fc.nat(1e9), fc.nat(40), ({ start, goal }, seed, sweeps) => {
      const task = taskOf(start, goal);
      new Penalties(task).load();
      draft.load(task, []);
      prepareEdits(0.4, seed);
      for (let sweep = 0; sweep < sweeps; sweep++) {
        tryInsertion(sweep % 2);
        advance(0);
        draft.turnRound();
      }

      const end = start.after(draft.moves().map((move) => task.torus.decode(move)));
      expect(placements.wrong).toBe(task.torus.size - countInPlace(end, goal));
      expect(draft.oddness > 0).toBe(task.distinct && isOdd(taskOf(end, goal).start));
      const kept = [...placements.lineCosts];
      placements.recount();
      expect(kept).toEqual([...placements.lineCosts]);
    }),
  );
});
