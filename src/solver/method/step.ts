import type { Dots } from '../../drawing/dots.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';

/** In the order in which they are learnt. */
export const TRICK_NAMES = {
  slide: 'Slide',
  fetch: 'Fetch',
  'cycle-three': 'Cycle three',
  'swap-two': 'Swap two',
} as const;

export type Trick = keyof typeof TRICK_NAMES;

export interface Part {
  /** What to remember it by: "Place down". */
  readonly label: string;
  /** A few words: "Lower its place to meet it". */
  readonly say: string;
  /** What follows the name of a move: "to meet 7". */
  readonly aim: string;
  /** For a part that comes once the step's dot is placed: the dot that it moves instead, and where to. */
  readonly other?: { readonly dot: number; readonly to: number };
  readonly moves: Move[];
}

/** One trick for one dot. Cells count from 0 in reading order. */
export interface Recipe {
  readonly trick: Trick;
  /** The cell of the dot before the step. */
  readonly dot: number;
  /** Its cell after the step. */
  readonly home: number;
  readonly parts: Part[];
  /** The reason for a step that leaves no more dots finished than before. */
  readonly why?: string;
}

export interface MethodStep extends Recipe {
  /** "Bring 7 home". */
  readonly title: string;
  /** The title, and the reason if there is one. */
  readonly say: string;
  readonly moves: Move[];
}

/** What a trick has to go by. */
export interface Position {
  readonly board: Pattern;
  readonly goal: Pattern;
  readonly dots: Dots;
}

/** "7" or "the blue dot", and with an adjective "the spare 7" or "the spare blue dot". */
export function nameAt({ board, dots }: Position, cell: number, adjective?: string): string {
  const label = board.cells[cell];
  const dot = dots.get(label);
  const noun = dot?.mark ? `${dot.name} dot` : label;
  if (adjective) return `the ${adjective} ${noun}`;
  return dot?.mark ? `the ${noun}` : noun;
}

export function movesOf(parts: readonly Part[]): Move[] {
  return parts.flatMap((part) => part.moves);
}
