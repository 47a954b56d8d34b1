import { exp } from '../base/arithmetic.ts';
import type { Budget } from '../base/budget.ts';
import type { Torus } from '../base/torus.ts';

const HIGHEST_PRICE = 10;
const LOWEST_PRICE = 0.85;
/** Above this price only the plainly good moves survive, so there is little to search for. */
const HURRY_ABOVE = 2.2;
const HURRY = 5;
/** The share by which the price jumps after a descent that failed, and after one that solved the puzzle. */
const FAILED_REBOUND = 0.16;
const SOLVED_REBOUND = 0.22;
/** The price falls by a factor of e in this much work for each cell squared... */
const PATIENCE = 8000;
/** ...and by e to this power over the rest of the budget besides, so that even a huge board gets to the bottom. */
const LEAST_FALL = 2.8;

/** The price of a move over time. It falls slowly, so the draft grows, and jumps up, so it sheds moves. */
export class Schedule {
  #price = HIGHEST_PRICE;
  /** The share of the budget that was used at the last fall. */
  #clock: number;
  readonly #pace: number;
  readonly #patience: number;
  readonly #budget: Budget;

  constructor({ size }: Torus, budget: Budget) {
    this.#patience = PATIENCE * size * size;
    this.#budget = budget;
    this.#clock = budget.used;
    this.#pace = LEAST_FALL / Math.max(0.01, 1 - budget.used);
  }

  get isAtBottom(): boolean {
    return this.#price < LOWEST_PRICE;
  }

  /** Lowers the price by as much as the work done calls for, and returns it. */
  fall(work: number): number {
    const { used } = this.#budget;
    const fall = work / this.#patience + this.#pace * (used - this.#clock);
    this.#clock = used;
    this.#price *= exp(this.#price > HURRY_ABOVE ? -HURRY * fall : -fall);
    return this.#price;
  }

  rebound(hasFailed: boolean): void {
    this.#price = Math.min(
      HIGHEST_PRICE,
      Math.max(LOWEST_PRICE, this.#price) * (1 + (hasFailed ? FAILED_REBOUND : SOLVED_REBOUND)),
    );
  }
}
