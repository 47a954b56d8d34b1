import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countInPlace } from '../../model/rotation/pattern.ts';
import { isOdd } from '../../model/rotation/reachable.ts';
import { puzzles, shapes } from '../puzzles.support.ts';
import { taskOf } from '../task.ts';
import { Costs } from './costs.ts';
import { Draft } from './draft.ts';
import { Editor } from './editor.ts';

test('through any edits, what a draft keeps up to date is what a replay gives', () => {
  fc.assert(
    fc.property(puzzles(shapes(7), 60), fc.integer(), fc.nat(400), ({ start, goal }, seed, steps) => {
      const task = taskOf(start, goal);
      const draft = new Draft(task, new Costs(task), []);
      const editor = new Editor(task.torus, seed);
      editor.setMovePrice(1);
      for (let step = 0; step < steps; step++) {
        editor.step(draft);
        if (draft.ahead.length === 0) draft.turnRound();
      }

      const end = start.after(draft.moves().map((move) => task.torus.decode(move)));
      expect(draft.fates.wrong).toBe(task.torus.size - countInPlace(end, goal));
      expect(draft.isOdd).toBe(task.distinct && isOdd(taskOf(end, goal).start));
      const kept = [...draft.fates.prices];
      draft.fates.reprice();
      expect(kept).toEqual([...draft.fates.prices]);
    }),
  );
});
