import { around, type Box, contains, isEmpty } from './box.ts';

/** With more areas than this, it is quicker to paint one box around them all. */
const MOST_AREAS = 12;

/** The areas of the canvas that are out of date. None of them lies inside another. */
export class Damage {
  #areas: Box[] = [];

  add(area: Box): void {
    if (isEmpty(area) || this.#areas.some((other) => contains(other, area))) return;
    this.#areas = [...this.#areas.filter((other) => !contains(area, other)), area];
  }

  /** Returns the areas to paint, and starts a new list. */
  take(): Box[] {
    const areas = this.#areas;
    this.#areas = [];
    return areas.length > MOST_AREAS ? [around(areas)] : areas;
  }
}
