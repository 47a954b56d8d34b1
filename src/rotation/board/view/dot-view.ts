import { Container, Graphics } from 'pixi.js';
import { Label } from '../../../shell/canvas/label.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import { type DotShape, drawDotShape, halfWidthOf, radiusOf, writingOn } from './dot-shape.ts';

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
    drawDotShape(this.#body.clear(), shape, 0, 0, style);
    this.#label.write(writingOn(shape.dot, radiusOf(shape), style.ratio), style);
    this.outerRadius = shape.ring ? shape.cell / 2 : halfWidthOf(shape);
  }
}

function isSameShape(a: DotShape, b: DotShape | undefined): boolean {
  return a.dot === b?.dot && a.cell === b.cell && a.squareness === b.squareness && a.ring === b.ring;
}
