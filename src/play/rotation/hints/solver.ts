import type { Move } from '../../../model/rotation/move.ts';

export interface Question {
  readonly start: string;
  readonly goal: string;
  readonly known?: readonly Move[];
  /** Without it the question is for par, whose search is counted in work and is the same everywhere. */
  readonly timeMs?: number;
}

export interface Answer {
  readonly moves: readonly Move[];
  readonly optimal: boolean;
}

/** Thinks about one question at a time. */
export interface Solver {
  /** Gives undefined if a newer question or `cancel` ended the search, and rejects if it cannot work. */
  ask(question: Question): Promise<Answer | undefined>;
  cancel(): void;
}
