import type { Torus } from '../torus.ts';
import type { Draft } from './draft.ts';
import type { Fates } from './fates.ts';

/**
 * Finds the best way to wrap a move m as u m u⁻¹, where u crosses it. That changes just three fates, round
 * the corner where the lines meet. It adds two moves, unless u or u⁻¹ cancels with a neighbour.
 */
export class Wraps {
  readonly #torus: Torus;
  #best = -1;
  #lowest = 0;

  constructor(torus: Torus) {
    this.#torus = torus;
  }

  /** The crossing move whose wrap adds the least energy, or -1 if none adds less than `allowance`. */
  cheapest(draft: Draft, move: number, movePrice: number, allowance: number): number {
    this.#best = -1;
    this.#lowest = allowance;
    this.#weighCancelling(draft, move, 2 * movePrice);
    this.#weighLengthening(draft.fates, move, 2 * movePrice);
    return this.#best;
  }

  /** Cancelling on one side only swaps two moves. Cancelling on both saves two. */
  #weighCancelling({ fates, behind, ahead }: Draft, move: number, pairPrice: number): void {
    const torus = this.#torus;
    for (let index = ahead.length - 1; index >= 0 && !torus.areParallel(ahead.moves[index], move); index--) {
      const crossing = ahead.moves[index];
      this.#weigh(crossing, this.#price(fates, move, crossing));
    }
    for (
      let index = behind.length - 1;
      index >= 0 && !torus.areParallel(behind.moves[index], move);
      index--
    ) {
      const crossing = behind.moves[index] ^ 1;
      this.#weigh(crossing, this.#price(fates, move, crossing) - (ahead.find(crossing) < 0 ? 0 : pairPrice));
    }
  }

  #weighLengthening(fates: Fates, move: number, pairPrice: number): void {
    const { length, first, step, last, before, after, firstCrossing, crossingStep } =
      this.#torus.courses[move];
    for (let left = length, cell = first, previous = last, crossing = firstCrossing; left > 0; left--) {
      // Most corners hold dots that end right, and cannot repay two moves.
      if (!fates.areRight(cell, previous)) {
        this.#weigh(crossing, fates.cyclePrice(cell + before, cell, previous) + pairPrice);
        this.#weigh(crossing + 1, fates.cyclePrice(cell + after, cell, previous) + pairPrice);
      }
      previous = cell;
      cell += step;
      crossing += crossingStep;
    }
  }

  #price(fates: Fates, move: number, crossing: number): number {
    const { destinations } = this.#torus;
    const corner = this.#torus.corner(move, crossing);
    return fates.cyclePrice(destinations[crossing ^ 1][corner], corner, destinations[move ^ 1][corner]);
  }

  #weigh(crossing: number, price: number): void {
    if (price >= this.#lowest) return;
    this.#lowest = price;
    this.#best = crossing;
  }
}
