import type { Dots } from '../../../drawing/dots.ts';
import type { Shape } from '../../../model/grid.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import type { Box } from '../../../shell/canvas/box.ts';
import type { Teaching } from '../../teach/teaching.ts';

export interface ShownDrag {
  /** Where the drag begins. */
  readonly cell: number;
  /** Without a move, the hand goes along the row and back, and then leaves. */
  readonly move?: Move;
}

/** All that a scene tells the board to show. Cells count from 0, row by row. */
export interface BoardState {
  readonly board: Pattern;
  readonly goal: Pattern;
  readonly dots: Dots;
  /** Whether every dot looks and reads the same, as in a blind race. */
  readonly isHidden?: boolean;
  /** Whether the board takes no moves. */
  readonly isDisabled: boolean;
  /** Whether the game is won, so that the dots close into one picture. */
  readonly isWon: boolean;
  /** Whether the dots are square tiles all the time. */
  readonly isTiled?: boolean;
  /** The move that has just made this board, and should be seen doing so. */
  readonly move?: Move;
  /** Whether a Scramble has just made this board, and should be seen doing so. */
  readonly animatesScramble?: boolean;
  /** Whether each cell that is wrong shows the colour that belongs there. */
  readonly showsWanted?: boolean;
  /** The drag that a hand shows to a newcomer. */
  readonly hand?: ShownDrag;
  /** The move that a hint or a lesson points to. */
  readonly marked?: Move;
  /** A move whose line is shaded, with nothing to show its direction. */
  readonly shaded?: Move;
  /** The move of the arrow that the mouse is on. */
  readonly hovered?: Move;
  /** The cell of the dot that Teach me is moving. It gets a ring. */
  readonly ringed?: number;
  /** The cell that the ringed dot is going to. It gets a dashed ring. */
  readonly target?: number;
  /** The cells whose dots are finished. */
  readonly settled?: readonly number[];
  /** The cell of a dot that the player may not let go of: only its row and column move. */
  readonly held?: number;
  readonly slideMs?: number;
}

/** The width of a board's square cells. Both sides count, or a thin board would magnify the box's rounding. */
export function cellSize({ width, height }: Box, { rows, columns }: Shape): number {
  return (width + height) / (columns + rows);
}

/** Whether nothing but the order of the dots can differ between two states, in how the dots look or read. */
export function hasSameDecoration(state: BoardState, before: BoardState | undefined): boolean {
  return state.dots === before?.dots && decorationOf(state) === decorationOf(before);
}

function decorationOf({
  isHidden,
  isWon,
  isTiled,
  showsWanted,
  ringed,
  target,
  settled,
}: BoardState): string {
  return [isHidden, isWon, isTiled, showsWanted, ringed, target, settled].join();
}

/** What Teach me adds to the board. */
export function taughtBoard({ dot, home, settled, next }: Teaching): Partial<BoardState> {
  return { ringed: dot, target: home, settled, marked: next };
}
