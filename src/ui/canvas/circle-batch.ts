import type { Pen } from '../../drawing/dots.ts';

type Circle = [x: number, y: number, radius: number];

/** A pen for many small dots that do not overlap. It fills each colour once, as each of Pixi's fills is dear. */
export class CircleBatch implements Pen {
  readonly #byColour = new Map<number, Circle[]>();
  #pending: Circle[] = [];

  circle(...circle: Circle): this {
    this.#pending.push(circle);
    return this;
  }

  /** Such dots are too small for marks. */
  poly(): this {
    return this;
  }

  fill(colour: number): this {
    const circles = this.#byColour.get(colour) ?? [];
    circles.push(...this.#pending);
    this.#byColour.set(colour, circles);
    this.#pending = [];
    return this;
  }

  drawWith(pen: Pen): void {
    for (const [colour, circles] of this.#byColour) {
      for (const circle of circles) pen.circle(...circle);
      pen.fill(colour);
    }
  }
}
