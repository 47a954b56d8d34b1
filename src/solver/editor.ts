import { type Costs, UNIT } from './costs.ts';
import type { Draft } from './draft.ts';
import type { Torus } from './torus.ts';
import { P } from './tuning.ts';

/** Evenly likely samples of -ln(x): how far uphill an edit may go, at temperature 1. */
const LUCK = Float64Array.from({ length: 4096 }, (_, index) => -Math.log((index + 0.5) / 4096));

/** Tries edits at the cursor of a draft, and makes those that the rule of annealing accepts. */
export class Editor {
  /** The energy of one move. */
  movePrice = 0;
  readonly #torus: Torus;
  readonly #costs: Int32Array;
  readonly #draft: Draft;
  readonly #allowances: Int32Array;
  #state: number;

  constructor(torus: Torus, costs: Costs, draft: Draft, temperature: number, seed: number) {
    this.#torus = torus;
    this.#costs = costs.table;
    this.#draft = draft;
    this.#allowances = new Int32Array(LUCK.map((luck) => luck * temperature * UNIT));
    this.#state = seed | 1;
  }

  /** Edits at the cursor and moves it on by one. */
  step(): void {
    const draft = this.#draft;
    for (let tries = 0; tries < P.ins; tries++) {
      const move = this.#below(this.#torus.moveCount);
      if (this.#insertionCost(move) + this.movePrice < this.#allowance()) draft.insert(move);
    }
    const { ahead } = draft;
    if (ahead.length === 0) return;
    const layer = ahead.layerStart(ahead.moves[ahead.length - 1]);
    const move = ahead.take(layer + this.#below(ahead.length - layer));
    if (this.#insertionCost(move ^ 1) - this.movePrice < this.#allowance()) return draft.drop(move);
    const crossing = this.#below(8) === 0 ? -1 : this.#chooseWrap(move);
    if (crossing < 0) draft.pass(move);
    else draft.wrap(move, crossing);
  }

  #insertionCost(move: number): number {
    const { fates, behindBits } = this.#draft;
    const costs = this.#costs;
    const ring = this.#torus.rings[move];
    let previous = fates[ring[ring.length - 1]];
    let change = 0;
    for (let index = 0; index < ring.length; index++) {
      const fate = fates[ring[index]];
      change += costs[(previous & behindBits) | (fate & ~behindBits)] - costs[fate];
      previous = fate;
    }
    return change;
  }

  #chooseWrap(move: number): number {
    const torus = this.#torus;
    const { fates, behindBits, behind, ahead } = this.#draft;
    const costs = this.#costs;
    const ring = torus.rings[move];
    let best = -1;
    let limit = this.#allowance();
    let previous = fates[ring[ring.length - 1]];
    for (let index = 0; index < ring.length; index++) {
      const cell = ring[index];
      const fate = fates[cell];
      const first = torus.isRowMove(move) ? torus.columnMove(cell) : torus.rowMove(cell);
      const shared = costs[(fate & behindBits) | (previous & ~behindBits)] - costs[fate] - costs[previous];
      for (let crossing = first; crossing < first + 2; crossing++) {
        const side = fates[torus.destinations[crossing ^ 1][cell]];
        const change =
          shared +
          costs[(side & behindBits) | (fate & ~behindBits)] +
          costs[(previous & behindBits) | (side & ~behindBits)] -
          costs[side] +
          this.movePrice * (behind.growth(crossing) + ahead.growth(crossing ^ 1));
        if (change < limit) {
          limit = change;
          best = crossing;
        }
      }
      previous = fate;
    }
    return best;
  }

  #allowance(): number {
    return this.#allowances[this.#below(4096)];
  }

  #below(limit: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) | 0;
    return ((this.#state >>> 16) * limit) >>> 16;
  }
}
