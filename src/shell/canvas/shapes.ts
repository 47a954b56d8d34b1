import type { ColorSource, Graphics, StrokeStyle } from 'pixi.js';
import { type Box, inset, snapped } from './box.ts';
import { type CanvasStyle, lineWidth } from './style.ts';

// Shapes that several widgets draw.

export function drawBox(graphics: Graphics, { x, y, width, height }: Box, colour: number): void {
  graphics.rect(x, y, width, height).fill(colour);
}

export function drawRounded(graphics: Graphics, box: Box, corner: number, colour: ColorSource): void {
  graphics.roundRect(box.x, box.y, box.width, box.height, corner).fill(colour);
}

/** A light panel with a thin rim. */
export function drawWell(graphics: Graphics, style: CanvasStyle, box: Box, corner: number): void {
  const outer = snapped(box, style.ratio);
  const rim = lineWidth(style) / 2;
  drawRounded(graphics, outer, corner, style.theme.rim);
  drawRounded(graphics, inset(outer, rim), corner - rim, style.theme.well);
}

/** The style of a stroke with round ends and corners. */
export function roundStroke(width: number, color: number): StrokeStyle {
  return { width, color, cap: 'round', join: 'round' };
}
