import { type Random, seededRandom } from '../../model/random.ts';
import type { Budget, Pausing } from '../budget.ts';
import type { Shortest } from '../shortest.ts';
import type { Task } from '../task.ts';
import { Costs } from './costs.ts';
import { Draft } from './draft.ts';
import { Editor } from './editor.ts';
import { Schedule } from './schedule.ts';

/** How often a descent that failed is followed by one from the best solution. */
const RETURN_CHANCE = 0.3;
/** A near miss is worth mending if its estimate is within this factor of the best solution. */
const HOPE = 1.3;

/** Finds short solutions by annealing a list of moves, in one descent after another. */
export class Annealer {
  readonly #task: Task;
  readonly #shortest: Shortest;
  readonly #budget: Budget;
  readonly #random: Random;
  readonly #costs: Costs;
  readonly #editor: Editor;
  readonly #schedule: Schedule;
  #draft: Draft;
  /** The length of the best solution that has been the draft. */
  #familiar = Infinity;
  #hasFailed = false;

  constructor(task: Task, shortest: Shortest, budget: Budget, seed: number) {
    this.#task = task;
    this.#shortest = shortest;
    this.#budget = budget;
    this.#random = seededRandom(seed);
    this.#costs = new Costs(task);
    this.#editor = new Editor(task.torus, this.#random() * 0x1_0000_0000);
    this.#schedule = new Schedule(task.torus, budget);
    this.#draft = new Draft(task, this.#costs, []);
  }

  /**
   * Lowers the price of a move until the draft solves the puzzle or has no more hope of beating the best
   * solution. Returns the nearest miss on the way, if it is worth mending.
   */
  *descend(): Pausing<number[] | undefined> {
    const draft = this.#chooseDraft();
    let miss: number[] | undefined;
    let lowestEstimate = HOPE * this.#shortest.length;
    do {
      const work = this.#roundTrip(draft);
      const estimate = this.#estimate(draft);
      if (draft.fates.wrong > 0 && estimate < lowestEstimate)
        [miss, lowestEstimate] = [draft.moves(), estimate];
      if (this.#budget.spend(work)) yield;
    } while (this.#hasHope(draft));
    this.#hasFailed = draft.fates.wrong > 0;
    this.#schedule.rebound();
    return miss;
  }

  #chooseDraft(): Draft {
    const { moves, length } = this.#shortest;
    if (this.#hasFailed && length < Infinity && (length < this.#familiar || this.#random() < RETURN_CHANCE)) {
      this.#draft = new Draft(this.#task, this.#costs, moves);
      this.#familiar = length;
    }
    return this.#draft;
  }

  #hasHope({ fates, length }: Draft): boolean {
    return (
      fates.wrong > 0 && length < this.#shortest.length && !this.#schedule.isAtBottom && this.#budget.used < 1
    );
  }

  /** Takes the cursor to the end of the draft and back, and returns the work done. */
  #roundTrip(draft: Draft): number {
    const work = 6 * (draft.length + 4) * this.#task.torus.moveCount;
    this.#editor.setMovePrice(this.#schedule.fall(work));
    this.#sweep(draft);
    this.#sweep(draft);
    this.#costs.learn(draft.fates.cells);
    draft.fates.reprice();
    return work;
  }

  #sweep(draft: Draft): void {
    do {
      this.#editor.step(draft);
      if (draft.fates.wrong === 0 && draft.length < this.#familiar) {
        this.#familiar = draft.length;
        this.#shortest.offer(draft.moves());
      }
    } while (draft.ahead.length > 0);
    draft.turnRound();
  }

  /** About how long the draft would be once mended. Bad parity spoils one more whole line. */
  #estimate({ length, fates, isOdd }: Draft): number {
    const { rows, columns } = this.#task.torus;
    return length + (fates.wrong + (isOdd ? Math.min(rows, columns) : 0)) * (2 + (rows + columns) / 8);
  }
}
