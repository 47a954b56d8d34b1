import type { Move } from '../model/move.ts';
import type { Pattern } from '../model/pattern.ts';
import { seededRandom } from '../model/random.ts';
import { checkReachable } from '../model/reachable.ts';
import { anneal } from './anneal.ts';
import { Budget } from './budget.ts';
import { Costs } from './costs.ts';
import { mend } from './mend.ts';
import { tidy } from './move-stack.ts';
import { Prover } from './prover.ts';
import { solves, taskOf } from './task.ts';
import { ThreeCycles } from './three-cycles.ts';

export const DEFAULT_TIME_MS = 1000;

export interface Solution {
  readonly moves: Move[];
  /** True only when it is proven that no solution is shorter. */
  readonly optimal: boolean;
}

export interface SolveOptions {
  /** How long to search: 1000 unless given, or unlimited if `work` is given. */
  timeMs?: number;
  /** A budget that needs no clock, so that results repeat exactly. */
  work?: number;
  seed?: number;
  /** A way that is already known. If it solves the puzzle, the answer is never longer. */
  known?: readonly Move[];
}

/** Finds a short way from `start` to `goal`. Throws an `InputError` if there is none. */
export function solve(start: Pattern, goal: Pattern, options: SolveOptions = {}): Solution {
  const steps = search(start, goal, options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The same as `solve`, but it yields every few milliseconds, and may be abandoned there. */
export function* search(
  start: Pattern,
  goal: Pattern,
  options: SolveOptions = {},
): Generator<void, Solution> {
  const budget = new Budget(
    options.timeMs ?? (options.work === undefined ? DEFAULT_TIME_MS : Infinity),
    options.work ?? Infinity,
  );
  checkReachable(start, goal);
  if (start.equals(goal)) return { moves: [], optimal: true };
  const task = taskOf(start, goal);
  const { torus } = task;
  const known = options.known?.map((move) => torus.encode(move)) ?? [];
  const fits = known.every(
    (move, index) => move < torus.moveCount && torus.decode(move) === options.known?.[index],
  );
  let best = fits && solves(task, known) ? tidy(torus, known) : undefined;
  const prover = new Prover(task, budget);
  best =
    (yield* prover.search(best?.length ?? Infinity, () => prover.bound <= 4 || budget.used < 0.05)) ?? best;
  const random = seededRandom(options.seed ?? 1);
  if (!best || best.length > prover.bound) {
    const cycles = yield* ThreeCycles.build(torus, budget);
    const costs = new Costs(task);
    do {
      const [from, share] = [budget.used, torus.size <= 36 ? 0.15 : 0.85];
      const progress = (): number => (budget.used >= 1 ? 1 : (budget.used - from) / share);
      const draft = yield* anneal(task, costs, [], random() * 2 ** 32, progress, budget);
      const moves = yield* mend(task, cycles, tidy(torus, draft), budget);
      if (!best || moves.length < best.length) best = moves;
      if (prover.effortToProve(best.length) < budget.left) {
        best = (yield* prover.search(best.length, () => budget.used < 1)) ?? best;
      }
    } while (budget.used < 1 && best.length > prover.bound);
  }
  return { moves: best.map((move) => torus.decode(move)), optimal: best.length <= prover.bound };
}
