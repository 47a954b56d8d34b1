import { Container, Graphics } from 'pixi.js';
import { type Dot, drawMark } from '../../../drawing/dots.ts';
import { Label } from '../../../shell/canvas/label.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';

/** A dot's radius, as a share of its cell's width. */
export const DOT_RADIUS = 0.43;

/** Below this many device pixels a number cannot be read. */
const SMALLEST_TEXT = 5;
const DASHES = 12;

/** A solid ring is for the dot that matters, and a dashed one for where it is going. */
export type Ring = 'solid' | 'dashed';

interface DotShape {
  readonly dot: Dot;
  /** The width of its cell. */
  readonly cell: number;
  /** Runs from 0 for a round dot to 1 for a square that fills its cell. */
  readonly squareness: number;
  readonly ring?: Ring;
}

/** One dot of the puzzle. Its position is its centre. */
export class DotView extends Container {
  /** How far it reaches from its centre, with its ring. */
  outerRadius = 0;
  readonly #body = this.addChild(new Graphics());
  readonly #label = this.addChild(new Label());
  #shape?: DotShape;
  #style?: CanvasStyle;

  /** Redraws the dot only if it is to look different. A dot that slides merely changes its position. */
  show(shape: DotShape, style: CanvasStyle): void {
    if (style === this.#style && isSameShape(shape, this.#shape)) return;
    this.#shape = shape;
    this.#style = style;
    const { dot, squareness, ring } = shape;
    // A dot shrinks to make room for its ring.
    const size = shape.cell * (ring ? 0.94 : 1);
    const radius = size * DOT_RADIUS;
    const half = radius + (size / 2 - radius) * squareness;
    const corner = radius * (1 - squareness);
    const body = this.#body.clear();
    if (ring) drawRing(body, ring, shape.cell, style);
    if (squareness === 0) body.circle(0, 0, radius);
    else body.roundRect(-half, -half, 2 * half, 2 * half, corner);
    body.fill(dot.colour);
    drawMark(body, dot, 0, 0, radius);
    writeOnDot(this.#label, dot, radius, style);
    this.outerRadius = ring ? shape.cell / 2 : half;
  }
}

/** A dot's number or emoji, if it has one, and the size of type that fits it. */
export function writingOn(dot: Dot, radius: number): { text: string; size: number } | undefined {
  if (dot.emoji) return { text: dot.emoji, size: radius * 1.2 };
  if (!dot.showsName) return undefined;
  return { text: dot.name, size: radius * Math.min(radius < 14 ? 1.2 : 0.95, 2.75 / dot.name.length) };
}

/** Gives a label the dot's writing, or hides it if there is none to read. */
export function writeOnDot(label: Label, dot: Dot, radius: number, style: CanvasStyle): void {
  const { text = '', size = 0 } = writingOn(dot, radius) ?? {};
  label.visible = size * style.ratio >= SMALLEST_TEXT;
  if (label.visible) label.write(text, size, dot.ink, style);
}

function isSameShape(a: DotShape, b: DotShape | undefined): boolean {
  return a.dot === b?.dot && a.cell === b.cell && a.squareness === b.squareness && a.ring === b.ring;
}

function drawRing(graphics: Graphics, ring: Ring, cell: number, { theme }: CanvasStyle): void {
  const width = Math.max(2, cell * 0.045);
  const radius = cell / 2 - width * 0.6;
  if (ring === 'solid') graphics.circle(0, 0, radius);
  else traceDashes(graphics, radius);
  graphics.stroke({ width, color: theme.accent });
}

function traceDashes(graphics: Graphics, radius: number): void {
  const step = (2 * Math.PI) / DASHES;
  for (let dash = 0; dash < DASHES; dash++) {
    const from = dash * step;
    graphics
      .moveTo(radius * Math.cos(from), radius * Math.sin(from))
      .arc(0, 0, radius, from, from + 0.575 * step);
  }
}
