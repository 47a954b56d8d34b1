import { Container } from 'pixi.js';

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
}
