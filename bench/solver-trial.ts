import { execFileSync } from 'node:child_process';
import { type PuzzleBoards, writeBoard } from '../src/model/rotation/board-text.ts';
import { type SolveOptions, search } from '../src/solver/solve.ts';

export interface Trial {
  readonly length: number;
  readonly optimal: boolean;
  readonly ms: number;
  /** The longest time for which the search could not have been abandoned. */
  readonly stretchMs: number;
  /** The most memory that the process has held so far. */
  readonly megabytes: number;
}

/** Solves a puzzle, and checks the solution by the rules of the game. */
export function trial({ start, goal }: PuzzleBoards, options: SolveOptions): Trial {
  const began = performance.now();
  const steps = search(start, goal, options);
  let stretchMs = 0;
  for (;;) {
    const resumed = performance.now();
    const step = steps.next();
    const now = performance.now();
    stretchMs = Math.max(stretchMs, now - resumed);
    if (!step.done) continue;
    const { moves, optimal } = step.value;
    if (!start.after(moves).equals(goal)) throw new Error(`A wrong solution for ${writeBoard(start)}.`);
    const megabytes = process.resourceUsage().maxRSS / 1024;
    return { length: moves.length, optimal, ms: now - began, stretchMs, megabytes };
  }
}

/** The same in a new process, where no table is built and no code is compiled yet. */
export function coldTrial({ start, goal }: PuzzleBoards, timeMs: number): Trial {
  const puzzle = `${writeBoard(start)} ${writeBoard(goal)}`;
  const args = [process.argv[1], 'solver', '--trial', puzzle, '--time', String(timeMs)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}
