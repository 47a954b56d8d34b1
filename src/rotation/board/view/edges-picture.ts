import { mix } from '../../../drawing/colour.ts';
import type { Shape } from '../../../model/grid.ts';
import { allMoves, axisOf, lineOf, lineThrough, type Move, stepOf } from '../../../model/rotation/move.ts';
import { type Box, inset } from '../../../shell/canvas/box.ts';
import type { StillArea } from '../../../shell/canvas/lazy-widget.ts';
import { drawWell, roundStroke, type ShapePen } from '../../../shell/canvas/shapes.ts';
import { type CanvasStyle, lineWidth } from '../../../shell/canvas/style.ts';
import type { Theme } from '../../../shell/canvas/theme.ts';
import { type BoardState, cellSize } from './board-state.ts';

// How the rim of a board looks, both in a still and on the canvas.

export interface EdgeLayout {
  /** The well behind the dots, and the radius of its corners. */
  readonly well: Box;
  readonly corner: number;
  /** The radius of the disc behind an arrow. */
  readonly radius: number;
  centreOf(move: Move): [x: number, y: number];
}

/** Draws the well, and the arrows that can be used. */
export function drawEdges(state: BoardState, { pen, element, bounds, style }: StillArea): void {
  const { well, corner, radius, centreOf } = layOutEdges(element, bounds, state.board, style);
  drawWell(pen, style, well, corner);
  for (const move of allMoves(state.board).filter((each) => hasArrow(state, each))) {
    const { disc, chevron } = arrowColours(state, move, style.theme);
    if (disc !== undefined) pen.circle(...centreOf(move), radius).fill(disc);
    drawChevron(pen, move, ...centreOf(move), radius, chevron);
  }
}

/** The dots are the rim's first child, and lie in its middle. */
export function layOutEdges(rim: HTMLElement, bounds: Box, shape: Shape, style: CanvasStyle): EdgeLayout {
  const { width, height } = rim.children[0].getBoundingClientRect();
  const dots = { x: (bounds.width - width) / 2, y: (bounds.height - height) / 2, width, height };
  const cell = cellSize(dots, shape);
  const margin = Math.max(lineWidth(style) * 2, Math.min(cell * 0.07, style.rem / 2));
  // Arrows stand equally far out on all sides, although one pair of edges may be deeper.
  const depth = Math.min(dots.x, dots.y, cell);
  return {
    well: inset(dots, -margin),
    corner: margin * 1.8,
    radius: Math.min(depth * 0.42, style.rem * 1.5),
    centreOf(move) {
      const across = (lineOf(move) + 0.5) * cell;
      const beyond = (length: number): number => (stepOf(move) > 0 ? length + depth * 0.56 : -depth * 0.56);
      return axisOf(move) === 'row'
        ? [dots.x + beyond(width), dots.y + across]
        : [dots.x + across, dots.y + beyond(height)];
    },
  };
}

/** While a dot is held, only its own row and column can move. */
export function hasArrow({ isDisabled, held, board }: BoardState, move: Move): boolean {
  return !isDisabled && (held === undefined || lineOf(move) === lineThrough(board, axisOf(move), held));
}

/** An arrow has a disc behind it while a hint or the mouse points to it. */
export function arrowColours(
  { marked, hovered }: BoardState,
  move: Move,
  theme: Theme,
): { disc?: number; chevron: number } {
  if (move === marked) return { disc: theme.accent, chevron: theme.onAccent };
  if (move === hovered) return { disc: mix(theme.face, theme.accent, 0.2), chevron: theme.accent };
  return { chevron: mix(theme.quiet, theme.face, 0.25) };
}

/** Draws a chevron that points the way of a move, to fit a disc of that radius at (x, y). */
export function drawChevron(
  pen: ShapePen,
  move: Move,
  x: number,
  y: number,
  radius: number,
  colour: number,
): void {
  const size = radius * 0.48;
  const point = (along: number, across: number): number[] =>
    axisOf(move) === 'row'
      ? [x + along * size * stepOf(move), y + across * size]
      : [x + across * size, y + along * size * stepOf(move)];
  const points = [...point(-0.45, -1), ...point(0.55, 0), ...point(-0.45, 1)];
  pen.poly(points, false).stroke(roundStroke(Math.max(1.5, size * 0.32), colour));
}
