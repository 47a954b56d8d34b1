import { power } from '../base/arithmetic.ts';
import type { Task } from '../base/task.ts';
import { costs, plainCosts, UNIT } from './costs.ts';
import * as placements from './placements.ts';

/** What all the faults together gain in a round trip. The last few are thus pressed hardest. */
const PENALTY = 1.25;
const TWINS_POWER = 0.1;
/** The gain is shared as if there were a few more faults, but never so thinly that it is not felt. */
const EXTRA_SHARES = 3;
const MOST_SHARES = 24;
const ROUNDS_PER_FADE = 16;
const KEPT_PER_FADE = 0.62;
/** A penalty loses this much besides, so that it is soon forgotten altogether. */
const LOST_PER_FADE = 0.005 * UNIT;

/** What one search has learned about its faults. It fills the shared table of costs. */
export class Penalties {
  readonly #plain: Int32Array;
  readonly #size: number;
  readonly #gain: number;
  /** The placements that cost more than their plain cost, and what they cost when last saved. */
  readonly #raised: number[] = [];
  #saved: number[] = [];
  #rounds = 0;

  constructor(task: Task) {
    this.#size = task.torus.size;
    this.#plain = plainCosts(task);
    this.#gain = PENALTY * UNIT * power(this.#size / task.colours, TWINS_POWER);
  }

  save(): void {
    this.#saved = this.#raised.map((placement) => costs[placement]);
  }

  load(): void {
    costs.set(this.#plain);
    this.#saved.forEach((cost, index) => {
      costs[this.#raised[index]] = cost;
    });
  }

  /** Makes the present faults dearer, which in time drives the search out of any dead end. */
  learn(): void {
    const share = (this.#gain / Math.min(MOST_SHARES, placements.wrong + EXTRA_SHARES)) | 0;
    for (let cell = 0; cell < this.#size; cell++) {
      const placement = placements.cells[cell];
      if (costs[placement] === 0) continue;
      if (costs[placement] === this.#plain[placement]) this.#raised.push(placement);
      costs[placement] += share;
    }
    if (++this.#rounds % ROUNDS_PER_FADE === 0) this.#fade();
    placements.recount();
  }

  #fade(): void {
    const raised = this.#raised;
    let kept = 0;
    for (let index = 0; index < raised.length; index++) {
      const placement = raised[index];
      const plain = this.#plain[placement];
      const penalty = ((costs[placement] - plain) * KEPT_PER_FADE - LOST_PER_FADE) | 0;
      costs[placement] = plain + Math.max(0, penalty);
      if (penalty > 0) raised[kept++] = placement;
    }
    raised.length = kept;
  }
}
