import type { Pausing } from '../../model/pausing.ts';
import { type Random, seededRandom } from '../../model/random.ts';
import { exp } from '../base/arithmetic.ts';
import type { Budget } from '../base/budget.ts';
import type { Shortest } from '../base/shortest.ts';
import type { Task } from '../base/task.ts';
import { tidy } from '../base/tidy.ts';
import type { Torus } from '../base/torus.ts';
import * as draft from './draft.ts';
import { advance, prepareEdits, tryInsertion } from './edits.ts';
import { cutOpen, played } from './loop.ts';
import { Penalties } from './penalties.ts';
import * as placements from './placements.ts';

/** How often a descent that failed is followed by one from the best solution. */
const RETURN_CHANCE = 0.2;
/** The share of the moves, in their middle, among which the loop is cut open. */
const CUT_SPREAD = 0.4;
/**
 * A draft that nearly solves the puzzle is mended only if its estimated length is within this factor of the best
 * solution.
 */
const MENDING_MARGIN = 1.25;

/** Finds short solutions by annealing a list of moves, in one descent after another. */
export class Annealer {
  readonly #task: Task;
  readonly #penalties: Penalties;
  readonly #shortest: Shortest;
  readonly #budget: Budget;
  readonly #random: Random;
  readonly #schedule: Schedule;
  /** The draft, while other searches may use the shared arrays. */
  #saved: readonly number[];
  /** The length of the best solution that has been the draft. */
  #bestDraftLength = draft.LONGEST_DRAFT;
  #hasFailed = false;

  constructor(task: Task, shortest: Shortest, budget: Budget, seed: number) {
    this.#task = task;
    this.#shortest = shortest;
    this.#budget = budget;
    this.#random = seededRandom(seed);
    this.#penalties = new Penalties(task);
    this.#schedule = new Schedule(task.torus, budget);
    this.#saved = this.#draftOf([]);
  }

  /**
   * Lowers the price of a move until the draft solves the puzzle or has no more hope of beating the best
   * solution. Returns the nearest miss on the way, if it is worth mending.
   */
  *descend(): Pausing<number[] | undefined> {
    this.#load();
    let miss: number[] | undefined;
    let lowestEstimate = MENDING_MARGIN * this.#shortest.length;
    do {
      const work = this.#roundTrip();
      const estimate = this.#estimate();
      if (placements.wrong > 0 && estimate < lowestEstimate) {
        miss = this.#movesOf(draft.steps());
        lowestEstimate = estimate;
      }
      if (this.#budget.spend(work)) {
        this.#save();
        yield;
        this.#load();
      }
    } while (this.#hasHope());
    this.#save();
    this.#hasFailed = placements.wrong > 0;
    this.#schedule.rebound(this.#hasFailed);
    return miss;
  }

  /** Decides whether the next descent goes on from the draft, or begins from the best solution. */
  chooseDraft(): void {
    const { moves, length } = this.#shortest;
    const returns = this.#hasFailed && (length < this.#bestDraftLength || this.#random() < RETURN_CHANCE);
    if (returns && length < draft.LONGEST_DRAFT) {
      this.#saved = this.#draftOf(moves);
      this.#bestDraftLength = length;
    } else this.#saved = this.#draftOf(this.#movesOf(this.#saved));
  }

  /**
   * Cuts the loop open near its middle (see `loop.ts`). That is not done if some dots have the same colour, as a
   * dot's distance from its home then means little except at the goal.
   */
  #draftOf(moves: readonly number[]): readonly number[] {
    if (!this.#task.distinct) return moves;
    return cutOpen(moves, Math.round(moves.length * (0.5 + CUT_SPREAD * (this.#random() - 0.5))));
  }

  /** Moves on either side of the cut may cancel once they meet. */
  #movesOf(steps: readonly number[]): number[] {
    return tidy(this.#task.torus, played(steps));
  }

  #save(): void {
    this.#saved = draft.steps();
    this.#penalties.save();
  }

  #load(): void {
    this.#penalties.load();
    draft.load(this.#task, this.#saved);
  }

  #hasHope(): boolean {
    const mayWin = placements.wrong > 0 && draft.length() < this.#shortest.length;
    return mayWin && !this.#schedule.isAtBottom && this.#budget.used < 1;
  }

  /** Takes the cursor to the end of the draft and back, and returns the work done. */
  #roundTrip(): number {
    const { moveCount, size } = this.#task.torus;
    const work = (draft.length() + 3) * (30 + 3 * moveCount) + 2 * size;
    prepareEdits(this.#schedule.fall(work), this.#random() * 0x4000_0000);
    this.#sweep();
    this.#sweep();
    this.#penalties.learn();
    return work;
  }

  /** Takes the cursor from one end of the draft to the other, and offers each better solution on the way. */
  #sweep(): void {
    tryInsertion(0);
    tryInsertion(1);
    do {
      advance(this.#bestDraftLength);
      if (placements.wrong === 0 && draft.length() < this.#bestDraftLength) {
        this.#bestDraftLength = draft.length();
        this.#shortest.offer(this.#movesOf(draft.steps()));
      }
    } while (!draft.isAtEnd());
    draft.turnRound();
  }

  /** About how long the draft would be once mended. Bad parity costs as much as one more line of faults. */
  #estimate(): number {
    const { rows, columns } = this.#task.torus;
    const faults = placements.wrong + (draft.oddness > 0 ? Math.min(rows, columns) : 0);
    return draft.length() + faults * (2 + (rows + columns) / 8);
  }
}

const HIGHEST_PRICE = 10;
const LOWEST_PRICE = 0.85;
/** Above this price only obviously good moves survive, so the price is lowered faster. */
const HURRY_ABOVE = 2.2;
const HURRY = 5;
/** The share by which the price jumps after a descent that failed, and after one that solved the puzzle. */
const FAILED_REBOUND = 0.16;
const SOLVED_REBOUND = 0.22;
/** The price falls by a factor of e in this much work, times the square of the number of cells. */
const PATIENCE = 8000;
/** It also falls by e to this power over the rest of the budget, so that even a huge board reaches the lowest. */
const LEAST_FALL = 2.8;

/** The price of a move over time. It falls slowly, so the draft grows, and jumps up, so it sheds moves. */
class Schedule {
  #price = HIGHEST_PRICE;
  #usedAtLastFall: number;
  readonly #pace: number;
  readonly #patience: number;
  readonly #budget: Budget;

  constructor({ size }: Torus, budget: Budget) {
    this.#patience = PATIENCE * size * size;
    this.#budget = budget;
    this.#usedAtLastFall = budget.used;
    this.#pace = LEAST_FALL / Math.max(0.01, 1 - budget.used);
  }

  get isAtBottom(): boolean {
    return this.#price < LOWEST_PRICE;
  }

  /** Lowers the price by as much as the work done calls for, and returns it. */
  fall(work: number): number {
    const { used } = this.#budget;
    const fall = work / this.#patience + this.#pace * (used - this.#usedAtLastFall);
    this.#usedAtLastFall = used;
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
