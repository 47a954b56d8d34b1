import type { Random } from '../model/random.ts';
import type { Archive } from '../storage/archive.ts';
import type { Saves } from '../storage/saves.ts';

export interface Clock {
  /** Whole milliseconds since 1970, for measuring time. It never jumps, but may stand still while the device sleeps. */
  now(): number;
  /** The same by the system's clock, for dates. It jumps if the player sets that clock. */
  date(): number;
  /** Runs an action later. Returns a function that cancels it. */
  after(ms: number, action: () => void): () => void;
  /** Lets the page draw and take input, and resolves as soon as it has. */
  nextTask(): Promise<void>;
}

/** All that the game needs from the world outside. A unit test hands in its own. */
export interface Services {
  readonly saves: Saves;
  readonly archive: Archive;
  readonly clock: Clock;
  readonly solver: Solver;
  readonly maker: Maker;
  readonly random: Random;
}

/** A puzzle for the solver. Boards and moves go there and back as text. */
export interface Question {
  readonly start: string;
  readonly goal: string;
  /** A solution that is already known. The answer will be no longer. */
  readonly known?: readonly string[];
  /**
   * How long to search. Without it the search is for par, and does a fixed amount of work, so that every device
   * agrees.
   */
  readonly timeMs?: number;
}

export interface Answer {
  readonly moves: readonly string[];
  readonly optimal: boolean;
}

/** Searches for one answer at a time. */
export interface Solver {
  /** Returns undefined if a newer question or `cancel` ended the search, and rejects if it cannot work. */
  ask(question: Question): Promise<Answer | undefined>;
  cancel(): void;
}

/** Makes and checks new puzzles without holding up the page. Only the feature that gives an order knows what is in it. */
export interface Maker {
  make(order: object): Promise<unknown>;
}
