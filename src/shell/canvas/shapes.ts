import type { Pen } from '../../drawing/dots.ts';
import { type Box, inset, snapped } from './box.ts';
import { type CanvasStyle, lineWidth } from './style.ts';

// Shapes that several widgets draw.

export interface Stroke {
  readonly width: number;
  readonly color: number;
  readonly cap?: 'round';
  readonly join?: 'round';
}

/** The methods of Pixi's `Graphics` that `SvgPen` has too. What is drawn with them looks the same in both. */
export interface ShapePen extends Pen {
  rect(x: number, y: number, width: number, height: number): ShapePen;
  roundRect(x: number, y: number, width: number, height: number, corner: number): ShapePen;
  poly(points: number[], isClosed?: boolean): ShapePen;
  stroke(style: Stroke): ShapePen;
}

export function drawBox(pen: ShapePen, { x, y, width, height }: Box, colour: number): void {
  pen.rect(x, y, width, height).fill(colour);
}

export function drawRounded(pen: ShapePen, box: Box, corner: number, colour: number): void {
  pen.roundRect(box.x, box.y, box.width, box.height, corner).fill(colour);
}

/** A light panel with a thin rim. */
export function drawWell(pen: ShapePen, style: CanvasStyle, box: Box, corner: number): void {
  const outer = snapped(box, style.ratio);
  const rim = lineWidth(style) / 2;
  drawRounded(pen, outer, corner, style.theme.rim);
  drawRounded(pen, inset(outer, rim), corner - rim, style.theme.well);
}

/** The style of a stroke with round ends and corners. */
export function roundStroke(width: number, color: number): Stroke {
  return { width, color, cap: 'round', join: 'round' };
}
