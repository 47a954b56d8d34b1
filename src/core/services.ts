import type { Random } from '../model/random.ts';
import type { Archive } from '../storage/archive.ts';
import type { Saves } from '../storage/saves.ts';

export interface Clock {
  /** Whole milliseconds since 1970 by a steady clock, which never jumps, but may stand still in sleep. */
  now(): number;
  /** The same by the system's clock, for dates. */
  date(): number;
  /** Runs an action later, unless the function that it gives is called first. */
  after(ms: number, action: () => void): () => void;
}

/** All that play needs from the world outside. A unit test hands in its own. */
export interface Services {
  readonly saves: Saves;
  readonly archive: Archive;
  readonly clock: Clock;
  readonly solver: Solver;
  readonly random: Random;
}

/** A puzzle for the solver. Boards and moves go there and back as text. */
export interface Question {
  readonly start: string;
  readonly goal: string;
  /** A solution that is already known. The answer will be no longer. */
  readonly known?: readonly string[];
  /** Without it the question is for par, whose search is counted in work and is the same everywhere. */
  readonly timeMs?: number;
}

export interface Answer {
  readonly moves: readonly string[];
  readonly optimal: boolean;
}

/** Thinks about one question at a time. */
export interface Solver {
  /** Gives undefined if a newer question or `cancel` ended the search, and rejects if it cannot work. */
  ask(question: Question): Promise<Answer | undefined>;
  cancel(): void;
}
