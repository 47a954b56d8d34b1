import { Container, Graphics, type ICanvasRenderingContext2D, RenderContainer } from 'pixi.js';
import { cssColour } from '../../drawing/colour.ts';
import { type Box, inset, isEmpty, NO_BOX, overlap, snapped } from './box.ts';
import { LIGHT, type Theme } from './theme.ts';

export type BevelColours = readonly [topLeft: number, bottomRight: number];

interface Lettering {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly colour: number;
  readonly align: 'center' | 'left';
}

/** What a widget paints with. All widgets share one, so Pixi has no objects to pile up. */
export class Brush {
  readonly pen = new Graphics();
  readonly picture = new Container();
  theme: Theme = LIGHT;
  /** The time of this frame. */
  now = 0;
  ratio = 1;
  /** The page's text size, which grows with the screen. Lines and gaps follow it. */
  rem = 16;
  fontFamily = '';
  #clip = NO_BOX;
  #letterings: Lettering[] = [];

  constructor(context: ICanvasRenderingContext2D) {
    // Pixi's Text would cost a texture for each number and many kilobytes of download.
    this.picture.addChild(this.pen, new RenderContainer(() => this.#letter(context)));
  }

  /** Starts a new picture, of which only the part in `clip` will show. */
  reset(clip: Box): void {
    this.#clip = clip;
    this.#letterings = [];
    this.pen.clear();
    this.picture.scale.set(this.ratio);
  }

  /** Whether painting in the box would show. */
  sees(box: Box): boolean {
    return !isEmpty(overlap(box, this.#clip));
  }

  /** The width of a bevel's edge: a whole number of device pixels. */
  get line(): number {
    return Math.max(1, Math.round(this.rem * 0.11 * this.ratio)) / this.ratio;
  }

  fill(box: Box, colour: number): void {
    const { x, y, width, height } = snapped(box, this.ratio);
    this.pen.rect(x, y, width, height).fill(colour);
  }

  /** A panel with a lit edge and a shaded one. */
  bevel(box: Box, fill: number, [topLeft, bottomRight]: BevelColours): void {
    const { x, y, width, height } = snapped(box, this.ratio);
    const [right, bottom, line] = [x + width, y + height, this.line];
    this.fill(box, bottomRight);
    this.pen.poly([x, y, right, y, right - line, y + line, x + line, bottom - line, x, bottom]).fill(topLeft);
    this.fill(inset({ x, y, width, height }, line), fill);
  }

  /** A sunken panel. */
  well(box: Box): void {
    this.bevel(box, this.theme.well, [this.theme.shadow, this.theme.light]);
  }

  /** A line through x, y pairs, with round ends. */
  stroke(points: number[], width: number, color: number): void {
    this.pen.poly(points, false).stroke({ width, color, cap: 'round', join: 'round' });
  }

  /** Bold text that is centred on a point or starts there, above all shapes. */
  text(
    text: string,
    x: number,
    y: number,
    size: number,
    colour: number,
    align: Lettering['align'] = 'center',
  ): void {
    this.#letterings.push({ text, x, y, size, colour, align });
  }

  #letter(context: ICanvasRenderingContext2D): void {
    let font = '';
    for (const { text, x, y, size, colour, align } of this.#letterings) {
      context.textAlign = align;
      const pixels = Math.round(size * this.ratio);
      const wanted = `600 ${pixels}px ${this.fontFamily}`;
      if (wanted !== font) context.font = wanted;
      font = wanted;
      context.fillStyle = cssColour(colour);
      // Digits stand about 0.7 of the font size tall.
      context.fillText(text, Math.round(x * this.ratio), Math.round(y * this.ratio + pixels * 0.35));
    }
  }
}
