import { log } from '../arithmetic.ts';
import type { Torus } from '../torus.ts';
import { UNIT } from './costs.ts';
import type { Draft } from './draft.ts';
import { Wraps } from './wraps.ts';

const TEMPERATURE = 0.3;
/** An insertion is the best of many, and a drop is not, so insertions pay a little more. */
const INSERTION_SURCHARGE = 1.13;
/** No 3-cycle mends an odd board, so it is worse than its few wrong dots suggest. */
const PARITY_PRICE = Math.round(0.35 * UNIT);
/** One move in this many is passed untouched. Free wraps could otherwise undo each other for ever. */
const RESTING_ODDS = 8;

/** Evenly likely samples of how far uphill an edit may go: a rise d is allowed with chance e^(-d/T). */
const ALLOWANCES = new Int32Array(4096).map((_, index) => -TEMPERATURE * UNIT * log((index + 0.5) / 4096));

/** Edits a draft at its cursor, so as to lower its energy: the price of its moves plus the cost of its fates. */
export class Editor {
  readonly #wraps: Wraps;
  #randomState: number;
  #movePrice = 0;
  #insertionPrice = 0;

  constructor(torus: Torus, seed: number) {
    this.#wraps = new Wraps(torus);
    this.#randomState = seed | 0;
  }

  setMovePrice(price: number): void {
    this.#movePrice = (price * UNIT) | 0;
    this.#insertionPrice = (price * INSERTION_SURCHARGE * UNIT) | 0;
  }

  /** Perhaps inserts a move, and then drops, wraps or passes one of the next moves. */
  step(draft: Draft): void {
    this.#tryInsertion(draft);
    const { ahead } = draft;
    if (ahead.length === 0) return;
    const layer = ahead.layerStart(ahead.moves[ahead.length - 1]);
    const move = ahead.take(layer + this.#randomBelow(ahead.length - layer));
    if (draft.fates.prices[move ^ 1] + parityPrice(draft, move) - this.#movePrice < this.#allowance()) {
      draft.drop(move);
      return;
    }
    const rests = this.#randomBelow(RESTING_ODDS) === 0;
    const crossing = rests ? -1 : this.#wraps.cheapest(draft, move, this.#movePrice, this.#allowance());
    if (crossing < 0) draft.pass(move);
    else draft.wrap(move, crossing);
  }

  #tryInsertion(draft: Draft): void {
    const { prices } = draft.fates;
    const allowed = this.#allowance() - this.#insertionPrice;
    let lowest = allowed + PARITY_PRICE;
    let best = -1;
    for (let move = 0; move < prices.length; move++) {
      if (prices[move] >= lowest) continue;
      lowest = prices[move];
      best = move;
    }
    if (best >= 0 && lowest + parityPrice(draft, best) < allowed) draft.insert(best);
  }

  #allowance(): number {
    return ALLOWANCES[this.#randomBelow(ALLOWANCES.length)];
  }

  /** A linear congruential generator: all in whole numbers, because it runs four times a step. */
  #randomBelow(limit: number): number {
    this.#randomState = (Math.imul(this.#randomState, 1664525) + 1013904223) | 0;
    return ((this.#randomState >>> 16) * limit) >>> 16;
  }
}

function parityPrice(draft: Draft, move: number): number {
  if (!draft.changesParity(move)) return 0;
  return draft.isOdd ? -PARITY_PRICE : PARITY_PRICE;
}
