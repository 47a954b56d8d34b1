import { Container, Graphics } from 'pixi.js';
import { BLACK } from '../../../drawing/colour.ts';
import type { Arrow } from '../../../model/traffic-jam/junction.ts';
import type { Theme } from '../../../shell/canvas/theme.ts';
import { ARROW_LOOKS, ARROW_OUTLINE } from './arrows.ts';
import type { Point, RiverLayout } from './layout.ts';

/** One person: an arrow, and its shadow while it jumps. */
export class PersonView extends Container {
  readonly #shadow = this.addChild(new Graphics({ alpha: 0.15 }));
  readonly #arrow = this.addChild(new Graphics());

  draw({ rockSize, isUpright }: RiverLayout, theme: Theme, arrow: Arrow): void {
    const outline = ARROW_OUTLINE.map((length) => length * rockSize);
    const { angle, colour } = ARROW_LOOKS[arrow];
    const color = theme[colour];
    this.#shadow.clear().poly(outline).fill(BLACK);
    this.#arrow
      .clear()
      .poly(outline)
      .fill(color)
      .stroke({ width: rockSize * 0.06, color, join: 'round' });
    for (const part of this.children) part.angle = (isUpright ? 90 : 0) + angle;
  }

  /** `lift` runs from 0 on a rock to 1 at the top of a jump. */
  standAt({ rockSize, isUpright }: RiverLayout, [x, y]: Point, lift: number): void {
    const rise = lift * rockSize * 0.5;
    this.position.set(x, y);
    this.#shadow.visible = lift > 0;
    if (isUpright) this.#arrow.position.set(rise, 0);
    else this.#arrow.position.set(0, -rise);
    for (const part of this.children) part.scale.set(1 + 0.35 * lift);
  }
}
