import type { Dots } from '../../../drawing/dots.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';

/** What the board shows. Cells count from 0, row by row. */
export interface BoardLook {
  readonly board: Pattern;
  readonly goal: Pattern;
  readonly dots: Dots;
  /** Whether every dot looks and reads the same. */
  readonly isHidden?: boolean;
  /** Whether it takes no moves. */
  readonly isResting: boolean;
  /** Whether the dots have closed into the picture. */
  readonly isClosed: boolean;
  readonly marksMisplaced?: boolean;
  /** The move that a hint or a lesson points to. */
  readonly marked?: Move;
  /** The cell of the dot that matters, and that of the place where it is going. */
  readonly ringed?: number;
  readonly target?: number;
  /** The cells whose dots are finished. */
  readonly settled?: readonly number[];
  /** The cell of a dot that the player may not let go of: only its row and column move. */
  readonly held?: number;
  readonly slideMs?: number;
}
