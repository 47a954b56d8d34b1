import type { Dots } from '../../drawing/dots.ts';
import { axisOf, describeMove, type Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';

/** In the order in which they are learnt. */
export const TRICK_NAMES = {
  slide: 'Slide',
  fetch: 'Fetch',
  'cycle-three': 'Cycle three',
  'swap-two': 'Swap two',
} as const;

export type Trick = keyof typeof TRICK_NAMES;

/** What a step's dot and its place are called, which depends on whether they have rings. */
export interface Names {
  readonly dot: string;
  readonly place: string;
}

/**
 * One turn of one line. Its order is the sentence that tells the player to make it. `reason` and `aim` must not name
 * a direction, because the order takes that from the move that is to be made.
 */
export interface Part {
  /** What to remember it by: "Column down". */
  readonly label: string;
  readonly moves: Move[];
  /** A sentence that comes before the order. */
  reason?(names: Names): string;
  /** How far the line goes, and what for: "until 7 is in its place". By default it is `by`, as in "by 2". */
  aim?(names: Names, by: string): string;
  /** Whether it is as good to turn the line the other way round. */
  readonly isEitherWay?: boolean;
  /** Whether the place rides along, to wait there for the dot during the next part. */
  readonly carriesPlace?: boolean;
}

/** One trick for one dot. Cells count from 0 in reading order. */
export interface Recipe {
  readonly trick: Trick;
  /** The cell of the dot before the step. */
  readonly dot: number;
  /** Its cell after the step. */
  readonly home: number;
  readonly parts: Part[];
  /** For a step that does not bring its dot home. */
  readonly title?: string;
  /** For a step whose dot is not the next in reading order. */
  readonly why?: string;
}

export interface MethodStep extends Recipe {
  /** "7" or "the blue dot". */
  readonly name: string;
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

/** "7", or for a colour such a phrase as "the blue dot" or "the ringed blue dot". */
export function nameAt({ board, dots }: Position, cell: number, lead = 'the'): string {
  const label = board.cells[cell];
  const dot = dots.get(label);
  return dot?.mark ? `${lead} ${dot.name} dot` : label;
}

/** "Slide row 4 left until 7 is in its place", for the moves of a part that are still to be made. */
export function orderOf({ moves, aim }: Pick<Part, 'moves' | 'aim'>, names: Names): string {
  const verb = axisOf(moves[0]) === 'row' ? 'Slide' : 'Move';
  const by = `by ${moves.length}`;
  return `${verb} ${describeMove(moves[0]).toLowerCase()} ${aim?.(names, by) ?? by}`;
}

export function untilInPlace({ dot, place }: Names): string {
  return `until ${dot} is in ${place}`;
}

export function movesOf(parts: readonly Part[]): Move[] {
  return parts.flatMap((part) => part.moves);
}
