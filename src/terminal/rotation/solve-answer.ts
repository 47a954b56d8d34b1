import { setImmediate } from 'node:timers/promises';
import type { PuzzleBoards } from '../../model/rotation/board-text.ts';
import { type MethodStep, solveByMethod } from '../../solver/method/method.ts';
import { type Solution, search } from '../../solver/solve.ts';

export interface SolveFlags {
  readonly timeMs: number;
  readonly method: boolean;
  readonly json: boolean;
}

export interface Answer extends Solution {
  readonly ms: number;
  /** Only by the method. */
  readonly steps?: MethodStep[];
}

/** How long the search may keep Node from noticing Ctrl+C. */
const DEAF_MS = 50;

export async function answer(puzzle: PuzzleBoards, { method, timeMs }: SolveFlags): Promise<Answer> {
  const began = performance.now();
  const solution = method ? byMethod(puzzle) : await bySearch(puzzle, timeMs);
  const ms = Math.round(performance.now() - began);
  return { ...solution, ms };
}

function byMethod({ start, goal }: PuzzleBoards): Solution & Pick<Answer, 'steps'> {
  const steps = solveByMethod(start, goal);
  const moves = steps.flatMap((step) => step.moves);
  // The method proves nothing, but no way is shorter than one move.
  return { moves, optimal: moves.length <= 1, steps };
}

async function bySearch({ start, goal }: PuzzleBoards, timeMs: number): Promise<Solution> {
  const slices = search(start, goal, { timeMs });
  for (let listenAt = 0; ; ) {
    const slice = slices.next();
    if (slice.done) return slice.value;
    if (performance.now() < listenAt) continue;
    await setImmediate();
    listenAt = performance.now() + DEAF_MS;
  }
}
