import type { Move } from '../model/rotation/move.ts';

export const DEFAULT_TIME_MS = 1000;

export interface SolveOptions {
  /** How long to search, in milliseconds: 1000 by default, or without limit if `work` is given. */
  timeMs?: number;
  /** A budget that needs no clock, so that results repeat exactly. Some 200,000 take a millisecond. */
  work?: number;
  /** Starts the search's random choices. */
  seed?: number;
  /** A way that is already known. If it solves the puzzle, the answer is never longer. */
  known?: readonly Move[];
}

export function withDefaults({ timeMs, work, seed, known }: SolveOptions): Required<SolveOptions> {
  return {
    timeMs: timeMs ?? (typeof work === 'number' ? Infinity : DEFAULT_TIME_MS),
    work: work ?? Infinity,
    seed: seed ?? 1,
    known: known ?? [],
  };
}

/** Par is the length of the answer to this search. It needs no clock, so every device finds the same. */
export const PAR_OPTIONS: Readonly<SolveOptions> = { work: 140_000_000, seed: 1 };
