import { atOnce, type Pausing } from '../model/pausing.ts';
import type { Move } from '../model/rotation/move.ts';
import type { Pattern } from '../model/rotation/pattern.ts';
import { checkReachable } from '../model/rotation/reachable.ts';
import { Annealer } from './anneal/annealer.ts';
import { Budget } from './base/budget.ts';
import { Shortest } from './base/shortest.ts';
import { solves, type Task, taskOf } from './base/task.ts';
import { tidy } from './base/tidy.ts';
import { sortLine } from './line/sort-line.ts';
import { mend } from './mend/mend.ts';
import { ThreeCycles } from './mend/three-cycles.ts';
import { type SolveOptions, withDefaults } from './options.ts';
import { Prover } from './prove/prover.ts';

export { DEFAULT_TIME_MS, type SolveOptions } from './options.ts';

export interface Solution {
  readonly moves: Move[];
  /** True only when it is proven that no solution is shorter. */
  readonly optimal: boolean;
}

/** Finds a short way from `start` to `goal`. Throws an `InputError` if there is none. */
export function solve(start: Pattern, goal: Pattern, options: SolveOptions = {}): Solution {
  return atOnce(search(start, goal, options));
}

/** The same as `solve`, but it yields every few milliseconds, and may be abandoned there. */
export function* search(
  start: Pattern,
  goal: Pattern,
  options: SolveOptions = {},
): Generator<void, Solution> {
  const { work, timeMs, seed, known } = withDefaults(options);
  const budget = new Budget(timeMs, work);
  checkReachable(start, goal);
  if (start.equals(goal)) return { moves: [], optimal: true };

  const task = taskOf(start, goal);
  const shortest = new Shortest();
  shortest.offer(asSolution(task, known));
  const prover = new Prover(task, shortest, budget);
  yield* budget.excludingPauses(improve(task, shortest, prover, budget, seed));
  return { moves: shortest.moves.map((move) => task.torus.decode(move)), optimal: prover.hasProof };
}

/** Annealing shortens the solution while the prover raises the bound, until they meet or time is up. */
function* improve(
  task: Task,
  shortest: Shortest,
  prover: Prover,
  budget: Budget,
  seed: number,
): Pausing<void> {
  yield* prover.advance();
  if (!prover.hasProof) yield* sortLine(task, shortest, budget);
  if (prover.hasProof) return;
  const cycles = yield* ThreeCycles.build(task.torus, budget);
  if (budget.used === 1) {
    // There is no time to anneal, so the answer is made of 3-cycles alone.
    shortest.offer(yield* mend(task, cycles, [], budget));
    return;
  }
  const annealer = new Annealer(task, shortest, budget, seed);
  do {
    const miss = yield* annealer.descend();
    if (miss) shortest.offer(yield* mend(task, cycles, miss, budget));
    yield* prover.advance();
    annealer.chooseDraft();
  } while (budget.used < 1 && !prover.hasProof);
}

/** The moves in numbers, if they are all on this board and solve the puzzle. */
function asSolution(task: Task, way: readonly Move[]): number[] | undefined {
  const { torus } = task;
  const moves = way.map((move) => torus.encode(move));
  const areOnBoard = moves.every((move, index) => move in torus.rings && torus.decode(move) === way[index]);
  return areOnBoard && solves(task, moves) ? tidy(torus, moves) : undefined;
}
