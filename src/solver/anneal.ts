import type { Budget, Pausing } from './budget.ts';
import { type Costs, UNIT } from './costs.ts';
import { Draft } from './draft.ts';
import { Editor } from './editor.ts';
import type { Task } from './task.ts';
import { P } from './tuning.ts';

/** Anneals a list of moves until `progress` reaches 1, and returns the most promising draft seen. */
export function* anneal(
  task: Task,
  costs: Costs,
  moves: number[],
  seed: number,
  progress: () => number,
  budget: Budget,
): Pausing<number[]> {
  costs.fade(0);
  const draft = new Draft(task, costs, moves);
  const editor = new Editor(task.torus, costs, draft, P.T, seed);
  let best = { moves, promise: Infinity };
  for (let sweep = 1; progress() < 1; sweep++) {
    editor.movePrice = Math.round(UNIT * (P.l0 + (P.l1 - P.l0) * progress()));
    do {
      editor.step();
      const promise = draft.length + (draft.wrong > 0 ? 1 + P.wv * draft.wrong : 0);
      if (promise < best.promise) best = { moves: draft.moves(), promise };
    } while (draft.ahead.length > 0);
    draft.turnRound();
    if (sweep % 2 === 0) costs.penalise(draft.fates, Math.round(P.pen * UNIT));
    if (sweep % 16 === 0) costs.fade(1 - 8 * P.fade);
    if (budget.spend((draft.length + 1) * task.torus.moveCount * 3)) yield;
  }
  return best.moves;
}
