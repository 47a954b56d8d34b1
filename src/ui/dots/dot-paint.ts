import type { Dot } from '../../drawing/dots.ts';
import type { Shape } from '../../model/grid.ts';
import type { Box } from '../canvas/box.ts';
import type { Brush } from '../canvas/brush.ts';

/** A dot's radius, as a share of its cell's width. */
export const DOT_RADIUS = 0.43;

/** Below this many device pixels a number cannot be read. */
const SMALLEST_TEXT = 5;

/** Writes a numbered dot's label on it. */
export function paintLabel(brush: Brush, dot: Dot, x: number, y: number, radius: number): void {
  const size = radius * Math.min(radius < 14 ? 1.2 : 1, 2.75 / dot.name.length);
  if (!dot.mark && size * brush.ratio >= SMALLEST_TEXT) brush.text(dot.name, x, y, size, dot.ink);
}

/** The width of a board's square cells. Both sides count, or a thin board would magnify the box's rounding. */
export function cellSize({ width, height }: Box, { rows, columns }: Shape): number {
  return (width + height) / (columns + rows);
}
