import { mix } from '../../../drawing/colour.ts';
import { type Dot, type Dots, drawMark } from '../../../drawing/dots.ts';
import type { Shape } from '../../../model/grid.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import type { Box } from '../../../shell/canvas/box.ts';
import type { Brush } from '../../../shell/canvas/brush.ts';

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
  /** Whether they are square tiles all the time. */
  readonly isTiled?: boolean;
  /** Whether a Scramble has just made this board, and is to be seen doing so. */
  readonly isStirred?: boolean;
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

/** A dot's radius, as a share of its cell's width. */
export const DOT_RADIUS = 0.43;

/** Below this many device pixels a number cannot be read. */
const SMALLEST_TEXT = 5;

/** `closed` runs from 0, a round dot, to 1, a tile that all but fills its cell. */
export function paintDot(brush: Brush, dot: Dot, x: number, y: number, cell: number, closed = 0): void {
  const radius = cell * DOT_RADIUS;
  if (closed === 0) {
    brush.pen.circle(x, y, radius).fill(dot.colour);
  } else {
    const half = radius + (cell * 0.485 - radius) * closed;
    const corner = radius + (cell * 0.09 - radius) * closed;
    brush.pen.roundRect(x - half, y - half, 2 * half, 2 * half, corner).fill(dot.colour);
  }
  drawMark(brush.pen, dot, x, y, radius);
  paintLabel(brush, dot, x, y, radius);
}

/** Writes a dot's number or emoji on it. */
export function paintLabel(brush: Brush, dot: Dot, x: number, y: number, radius: number): void {
  const text = dot.emoji ?? (dot.showsName && dot.name);
  const size = radius * (dot.emoji ? 1.2 : Math.min(radius < 14 ? 1.2 : 0.95, 2.75 / dot.name.length));
  if (text && size * brush.ratio >= SMALLEST_TEXT) brush.text(text, x, y, size, dot.ink);
}

export function hiddenDot({ theme }: Brush): Dot {
  return { name: '', colour: mix(theme.well, theme.quiet, 0.3), ink: theme.text };
}

/** A ring round a cell's dot: whole for the dot that matters, and dashed for where it is going. */
export function paintRing(
  { pen, theme }: Brush,
  x: number,
  y: number,
  cell: number,
  isDashed: boolean,
): void {
  const width = Math.max(2, cell * 0.045);
  const radius = cell / 2 - width * 0.6;
  const dashes = isDashed ? 12 : 0;
  const angle = Math.PI / dashes;
  if (!isDashed) pen.circle(x, y, radius);
  for (let dash = 0; dash < dashes; dash++) {
    const from = 2 * dash * angle;
    pen
      .moveTo(x + radius * Math.cos(from), y + radius * Math.sin(from))
      .arc(x, y, radius, from, from + 1.15 * angle);
  }
  pen.stroke({ width, color: theme.accent });
}

/** The width of a board's square cells. Both sides count, or a thin board would magnify the box's rounding. */
export function cellSize({ width, height }: Box, { rows, columns }: Shape): number {
  return (width + height) / (columns + rows);
}
