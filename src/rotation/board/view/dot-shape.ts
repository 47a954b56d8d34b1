import { type Dot, drawDot, drawMark } from '../../../drawing/dots.ts';
import type { ShapePen } from '../../../shell/canvas/shapes.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import type { Writing } from '../../../shell/canvas/writing.ts';

// How one dot looks, both in a still and on the canvas.

/** A dot's radius, as a share of its cell's width. */
export const DOT_RADIUS = 0.43;
/** The same for the small dot that shows the wanted colour, without and with its outline. */
const WANTED_RADIUS = 0.145;
export const WANTED_REACH = 0.18;

/** Below this many device pixels a number cannot be read. */
const SMALLEST_TEXT = 5;
const DASHES = 12;

/** A solid ring is for the dot that matters, and a dashed one for where it is going. */
export type Ring = 'solid' | 'dashed';

export interface DotShape {
  readonly dot: Dot;
  /** The width of its cell. */
  readonly cell: number;
  /** Runs from 0 for a round dot to 1 for a square that fills its cell. */
  readonly squareness: number;
  readonly ring?: Ring;
}

/** A dot shrinks to make room for its ring. */
export function radiusOf({ cell, ring }: DotShape): number {
  return cell * (ring ? 0.94 : 1) * DOT_RADIUS;
}

/** Half the width of the dot itself, which grows as it turns into a square. */
export function halfWidthOf(shape: DotShape): number {
  const radius = radiusOf(shape);
  return radius + (shape.cell / 2 - radius) * shape.squareness;
}

/** Draws all of a dot but its writing, with its centre at (x, y). */
export function drawDotShape(pen: ShapePen, shape: DotShape, x: number, y: number, style: CanvasStyle): void {
  const { dot, squareness, ring } = shape;
  const radius = radiusOf(shape);
  const half = halfWidthOf(shape);
  if (ring) drawRing(pen, shape, x, y, style.theme.accent);
  if (squareness === 0) pen.circle(x, y, radius);
  else pen.roundRect(x - half, y - half, 2 * half, 2 * half, radius * (1 - squareness));
  pen.fill(dot.colour);
  drawMark(pen, dot, x, y, radius);
}

/** Draws the small dot in the corner of a cell that is `cell` wide. */
export function drawWantedDot(
  pen: ShapePen,
  dot: Dot,
  cell: number,
  x: number,
  y: number,
  style: CanvasStyle,
): void {
  pen.circle(x, y, WANTED_REACH * cell).fill(style.theme.well);
  drawDot(pen, dot, x, y, WANTED_RADIUS * cell);
}

/** A dot's number or emoji, if it has one that is large enough to read. `ratio` is the screen's pixel ratio. */
export function writingOn(
  { emoji, showsName, name, ink }: Dot,
  radius: number,
  ratio: number,
): Writing | undefined {
  if (!emoji && !showsName) return undefined;
  const size = radius * (emoji ? 1.2 : Math.min(radius < 14 ? 1.2 : 0.95, 2.75 / name.length));
  const pixels = Math.round(size * ratio);
  return pixels >= SMALLEST_TEXT ? { text: emoji ?? name, size: pixels / ratio, colour: ink } : undefined;
}

function drawRing(pen: ShapePen, { cell, ring }: DotShape, x: number, y: number, color: number): void {
  const width = Math.max(2, cell * 0.045);
  const radius = cell / 2 - width * 0.6;
  if (ring === 'solid') pen.circle(x, y, radius);
  else traceDashes(pen, x, y, radius);
  pen.stroke({ width, color });
}

/** A dash is so short that three straight pieces look like an arc. */
function traceDashes(pen: ShapePen, x: number, y: number, radius: number): void {
  for (let dash = 0; dash < DASHES; dash++) {
    const angles = [0, 0.19, 0.38, 0.57].map((part) => (2 * Math.PI * (dash + part)) / DASHES);
    const points = angles.flatMap((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);
    pen.poly(points, false);
  }
}
