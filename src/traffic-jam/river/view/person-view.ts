import { Container, Graphics } from 'pixi.js';
import { BLACK } from '../../../drawing/colour.ts';
import type { Theme } from '../../../shell/canvas/theme.ts';
import type { Point, RiverLayout } from './layout.ts';

/** An arrow that points right, as x, y pairs for a rock that is 1 wide. */
const ARROW = [-0.25, -0.095, 0.02, -0.095, 0.02, -0.22, 0.27, 0, 0.02, 0.22, 0.02, 0.095, -0.25, 0.095];

/** One person: an arrow, and its shadow while it jumps. */
export class PersonView extends Container {
  readonly #shadow = this.addChild(new Graphics({ alpha: 0.15 }));
  readonly #arrow = this.addChild(new Graphics());

  draw({ rockSize, isUpright }: RiverLayout, theme: Theme, facesRight: boolean): void {
    const outline = ARROW.map((length) => length * rockSize);
    const color = facesRight ? theme.rightward : theme.leftward;
    this.#shadow.clear().poly(outline).fill(BLACK);
    this.#arrow
      .clear()
      .poly(outline)
      .fill(color)
      .stroke({ width: rockSize * 0.06, color, join: 'round' });
    for (const part of this.children) part.angle = (isUpright ? 90 : 0) + (facesRight ? 0 : 180);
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
