import { Container } from 'pixi.js';
import type { Box } from './box.ts';

/** A container for a changing number of like objects. Each is made once, and hidden while it is not needed. */
export class Pool<Item extends Container> extends Container<Item> {
  constructor(private readonly make: () => Item) {
    super();
  }

  /** Shows exactly `count` objects, and returns them. */
  take(count: number): Item[] {
    while (this.children.length < count) this.addChild(this.make());
    for (const [index, item] of this.children.entries()) item.visible = index < count;
    return this.children.slice(0, count);
  }

  /**
   * Leaves out the objects that lie outside an area. `radiusOf` says how far one reaches from its position.
   * Pixi's own `Culler` works out a matrix for each object, which is slow for 400 dots in every frame.
   */
  cull({ x, y, width, height }: Box, radiusOf: (item: Item) => number): void {
    const centreX = x + width / 2;
    const centreY = y + height / 2;
    for (const item of this.children) {
      const radius = radiusOf(item);
      item.renderable =
        Math.abs(item.y - centreY) < height / 2 + radius && Math.abs(item.x - centreX) < width / 2 + radius;
    }
  }
}
