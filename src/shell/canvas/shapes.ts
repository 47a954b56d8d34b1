import type { Graphics, StrokeStyle } from 'pixi.js';
import { type Box, inset, snapped } from './box.ts';
import { type CanvasStyle, lineWidth } from './style.ts';

// Shapes that several widgets draw.

export type BevelColours = readonly [topLeft: number, bottomRight: number];

export function drawBox(graphics: Graphics, { x, y, width, height }: Box, colour: number): void {
  graphics.rect(x, y, width, height).fill(colour);
}

/** A panel with a lit edge and a shaded one. */
export function drawBevel(
  graphics: Graphics,
  style: CanvasStyle,
  box: Box,
  fill: number,
  [topLeft, bottomRight]: BevelColours,
): void {
  const outer = snapped(box, style.ratio);
  const { x, y } = outer;
  const right = x + outer.width;
  const bottom = y + outer.height;
  const line = lineWidth(style);
  drawBox(graphics, outer, bottomRight);
  graphics.poly([x, y, right, y, right - line, y + line, x + line, bottom - line, x, bottom]).fill(topLeft);
  drawBox(graphics, inset(outer, line), fill);
}

/** A sunken panel. */
export function drawWell(graphics: Graphics, style: CanvasStyle, box: Box): void {
  const { well, shadow, light } = style.theme;
  drawBevel(graphics, style, box, well, [shadow, light]);
}

/** The style of a stroke with round ends and corners. */
export function roundStroke(width: number, color: number): StrokeStyle {
  return { width, color, cap: 'round', join: 'round' };
}
