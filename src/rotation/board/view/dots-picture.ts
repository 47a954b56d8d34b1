import { mix } from '../../../drawing/colour.ts';
import type { Dot } from '../../../drawing/dots.ts';
import { rowAndColumn, type Shape } from '../../../model/grid.ts';
import { type Axis, axisOf, lineOf, type Move } from '../../../model/rotation/move.ts';
import { type Box, inset, snapped } from '../../../shell/canvas/box.ts';
import type { StillArea } from '../../../shell/canvas/lazy-widget.ts';
import { drawBox, drawRounded, type ShapePen } from '../../../shell/canvas/shapes.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import { DARK, LIGHT, type Theme } from '../../../shell/canvas/theme.ts';
import { easeOut } from '../../../shell/canvas/tween.ts';
import { type BoardState, cellSize } from './board-state.ts';
import {
  type DotShape,
  drawDotShape,
  drawWantedDot,
  type Ring,
  radiusOf,
  WANTED_REACH,
  writingOn,
} from './dot-shape.ts';

// How a board's dots look, both in a still and on the canvas.

/** How square a finished dot is, while others are still to be placed. */
const SETTLED_SQUARENESS = 0.6;
/** A tile has round corners, and leaves a gap to the next. */
const TILE_SQUARENESS = 0.8;

const HIDDEN_DOTS = { light: hiddenDotOf(LIGHT), dark: hiddenDotOf(DARK) };

/** Draws the board at rest. */
export function drawDots(state: BoardState, { pen, bounds, style }: StillArea): void {
  const size = cellSize(bounds, state.board);
  drawBand(pen, state, bounds, style);
  if (isMosaic(state)) drawBacking(pen, state, size, style);
  for (const cell of state.board.cells.keys()) {
    const [row, column] = rowAndColumn(state.board, cell);
    const x = (column + 0.5) * size;
    const y = (row + 0.5) * size;
    const shape = shapeOf(state, cell, size, style.theme);
    drawDotShape(pen, shape, x, y, style);
    pen.write(writingOn(shape.dot, radiusOf(shape), style.ratio), x, y);
    const wanted = wantedIn(state, cell);
    if (wanted) drawWantedDot(pen, wanted, size, ...wantedCentre(state.board, cell, size), style);
  }
}

/** The dot in a cell that is `size` wide. After a win, `closing` says how far the dots have closed into one picture. */
export function shapeOf(state: BoardState, cell: number, size: number, theme: Theme, closing = 1): DotShape {
  const ring = ringOf(state, cell);
  return {
    dot: dotIn(state, cell, theme),
    cell: size,
    squareness: ring ? 0 : squarenessOf(state, cell, closing),
    ring,
  };
}

/** The dot that belongs in a cell, if the cell is wrong and the player wants to be shown. */
export function wantedIn(
  { board, goal, dots, showsWanted, isHidden }: BoardState,
  cell: number,
): Dot | undefined {
  const isShown = showsWanted && !isHidden && board.cells[cell] !== goal.cells[cell];
  return isShown ? dots.get(goal.cells[cell]) : undefined;
}

/** The small dot stays inside its cell, and so is repainted with it. */
export function wantedCentre(shape: Shape, cell: number, size: number): [x: number, y: number] {
  const [row, column] = rowAndColumn(shape, cell);
  return [(column + 1 - WANTED_REACH) * size, (row + 1 - WANTED_REACH) * size];
}

/** A move of the line that a hint, a lesson or the mouse points to. */
export function pointedLine({ isDisabled, marked, shaded, hovered }: BoardState): Move | undefined {
  return isDisabled ? undefined : (marked ?? shaded ?? hovered);
}

/** Shades the line that a move would rotate, if there is one. */
export function drawBand(pen: ShapePen, state: BoardState, bounds: Box, { theme }: CanvasStyle): void {
  const { board, isTiled } = state;
  const move = pointedLine(state);
  if (!move) return;
  const band = inset(lineBox(bounds, board, axisOf(move), lineOf(move)), 1);
  const corner = Math.min(band.width, band.height) / (isTiled ? 8 : 2);
  drawRounded(pen, band, corner, mix(theme.well, theme.accent, 0.3));
}

export function lineBox(bounds: Box, shape: Shape, axis: Axis, line: number): Box {
  const size = cellSize(bounds, shape);
  return axis === 'row'
    ? { ...bounds, y: line * size, height: size }
    : { ...bounds, x: line * size, width: size };
}

/** Whether the dots close into one picture, with no gaps. */
export function isMosaic({ isWon, isTiled }: BoardState): boolean {
  return isWon && !isTiled;
}

/** This lies under a mosaic, whose tiles' smoothed edges would otherwise show as seams. */
export function drawBacking(
  pen: ShapePen,
  state: BoardState,
  size: number,
  { theme, ratio }: CanvasStyle,
): void {
  for (const cell of state.board.cells.keys()) {
    const [row, column] = rowAndColumn(state.board, cell);
    const tile = { x: column * size, y: row * size, width: size, height: size };
    drawBox(pen, snapped(tile, ratio), dotIn(state, cell, theme).colour);
  }
}

function dotIn({ board, dots, isHidden }: BoardState, cell: number, theme: Theme): Dot {
  return (!isHidden && dots.get(board.cells[cell])) || HIDDEN_DOTS[theme === DARK ? 'dark' : 'light'];
}

function hiddenDotOf(theme: Theme): Dot {
  return { name: '', colour: mix(theme.well, theme.quiet, 0.3), ink: theme.text };
}

function ringOf({ ringed, target, held }: BoardState, cell: number): Ring | undefined {
  if (cell === ringed || cell === held) return 'solid';
  return cell === target ? 'dashed' : undefined;
}

/** On a win the dots close in a wave from the top left. */
function squarenessOf({ board, isWon, isTiled, settled }: BoardState, cell: number, closing: number): number {
  if (isTiled) return TILE_SQUARENESS;
  if (!isWon) return settled?.includes(cell) ? SETTLED_SQUARENESS : 0;
  const [row, column] = rowAndColumn(board, cell);
  const delay = (row + column) / (board.rows + board.columns);
  return easeOut(Math.max(0, Math.min(1, 2 * closing - delay)));
}
