import type { Hint } from '../../core/hints.ts';
import type { LastMove } from '../../core/snapshot.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Trick } from '../../solver/method/step.ts';

export interface ShownPart {
  readonly label: string;
  /** A part is `now` only while the marked arrow is one of its moves. */
  readonly state: 'done' | 'now' | 'later';
}

/** All that Teach me shows. Cells count from 0 in reading order. */
export interface Teaching {
  /** The move count at which this step began. Keep it with the game, and hand it back next time. */
  readonly anchor: number;
  /** How many dots were finished then. */
  readonly finished: number;
  readonly trick: Trick;
  /** "Row 2 of 4 · Fetch". */
  readonly heading: string;
  readonly title: string;
  readonly parts: readonly ShownPart[];
  /** The marked move, with a sentence that asks for it and perhaps one that says why. */
  readonly next: Move;
  readonly order: string;
  readonly reason?: string;
  /** For the status line: "Next: Column 3 down, for 7." */
  readonly news: string;
  /** The solid ring: where the step's dot is now. */
  readonly dot: number;
  /** The dashed ring: the cell that the dot belongs in, which may be moving to meet it. */
  readonly home?: number;
  /** The squares: where the finished dots are now. */
  readonly settled: readonly number[];
  /** Whether `next` takes back a move that was wrong, or too far. */
  readonly isAstray: boolean;
}

/** The board marks only one arrow. While that is a hint's, the card must not ask for another move. */
export function withHintFirst(hint: Hint<Move> | undefined, teaching: Teaching): Teaching {
  if (hint?.kind !== 'move' || hint.move === teaching.next) return teaching;
  return {
    ...teaching,
    next: hint.move,
    parts: teaching.parts.map((part) => (part.state === 'now' ? { ...part, state: 'later' } : part)),
    reason: 'The marked arrow is the hint’s shortcut, and is not part of this step.',
    order: 'Teach me goes on after your next move.',
  };
}

/** Whether the player chose a move, and so can be told that it was wrong. */
export function isOwnMove(move: LastMove<Move> | undefined): boolean {
  return move?.isByHand === true && !move.isBack && !move.isHinted;
}
