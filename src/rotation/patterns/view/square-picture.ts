import { type Award, isBlack } from '../../../common/award.ts';
import { BLACK, mix, WHITE } from '../../../drawing/colour.ts';
import { PALETTE } from '../../../drawing/dots.ts';
import { MARKS, placeMark } from '../../../drawing/marks.ts';
import { dotsOf } from '../../../model/rotation/label.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { type Box, inset, snapped } from '../../../shell/canvas/box.ts';
import { drawRounded, roundStroke, type ShapePen } from '../../../shell/canvas/shapes.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import type { Tween } from '../../../shell/canvas/tween.ts';

// How a square of the menu bar looks, both as a still and on the canvas.

export interface SquareState {
  readonly goal: Pattern;
  readonly award?: Award;
  readonly tint: number;
  /** A wave of gold that runs once along the bar. */
  readonly shine?: Tween;
  /** How far along the bar it is, from 0 to 1. */
  readonly along: number;
}

export function backgroundOf({ award, tint }: SquareState, { theme }: CanvasStyle): number {
  return isBlack(award) ? BLACK : mix(theme.raised, tint, 0.32);
}

export function drawBackground(pen: ShapePen, bounds: Box, colour: number, { ratio }: CanvasStyle): void {
  const square = squareIn(bounds);
  drawRounded(pen, snapped(square, ratio), square.width * 0.14, colour);
}

/** Draws the pattern in small, and a sign for what has been won on it. */
export function drawPicture(pen: ShapePen, state: SquareState, bounds: Box, style: CanvasStyle): void {
  const square = squareIn(bounds);
  const picture = inset(square, square.width * (isBlack(state.award) ? 0.22 : 0.16));
  drawMiniature(pen, state.goal, picture, backgroundOf(state, style), style.ratio);
  drawAward(pen, square, state.award);
}

function squareIn(bounds: Box): Box {
  return inset(bounds, bounds.width * 0.05);
}

/** At this size, tiles of whole pixels are easier to read than dots. */
function drawMiniature(pen: ShapePen, goal: Pattern, box: Box, background: number, ratio: number): void {
  const { columns } = goal;
  const tile = Math.max(1, Math.round((box.width / columns) * ratio)) / ratio;
  const { x, y } = snapped(inset(box, (box.width - tile * columns) / 2), ratio);
  for (const [label, { colour }] of dotsOf(goal)) {
    for (const [index, cell] of goal.cells.entries()) {
      if (cell === label)
        pen.rect(x + (index % columns) * tile, y + Math.floor(index / columns) * tile, tile, tile);
    }
    pen.fill(mix(colour, background, 0.12));
  }
}

function drawAward(pen: ShapePen, square: Box, award: Award | undefined): void {
  const radius = square.width * 0.14;
  const x = square.x + square.width - radius * 1.1;
  const y = square.y + radius * 1.1;
  if (award === 'star') pen.poly(placeMark(MARKS.star, x, y, radius * 2.2)).fill(PALETTE.Y.colour);
  if (award !== 'hinted') return;
  const tick = placeMark([-1, 0.05, -0.3, 0.75, 1, -0.75], x, y, radius * 0.52);
  pen.circle(x, y, radius).fill(WHITE);
  pen.poly(tick, false).stroke(roundStroke(Math.max(1.2, radius * 0.22), PALETTE.B.colour));
}
