import type { Pausing } from '../../model/pausing.ts';
import { isOdd } from '../../model/rotation/reachable.ts';
import { power } from '../base/arithmetic.ts';
import type { Budget } from '../base/budget.ts';
import type { Shortest } from '../base/shortest.ts';
import { type Task, wrongCells } from '../base/task.ts';
import { ringDistance } from '../base/torus.ts';
import { Perimeter } from './perimeter.ts';
import { SixteenWalk } from './sixteen-walk.ts';
import type { WalkResult } from './tree-walk.ts';
import { TABLE_WORK, walkingDistances } from './walking-distance.ts';

/** Lengths up to this are always searched, whatever the budget: it takes a moment on any board. */
const ALWAYS_SEARCHED = 4;
/** Up to this length a perimeter is quicker than building the table of the walking distance. */
const LONGEST_WITHOUT_TABLE = 6;
/** With that table, each further move multiplies the work by about this. */
const GROWTH_WITH_TABLE = 13;
/** A move mends one line at most. A board with more lines' worth of wrong dots is both large and far. */
const MOST_WRONG_LINES = 8;
/** A search that takes less work than this is always tried. */
const ALWAYS_AFFORDABLE = 200_000;
/**
 * A proof is attempted while its estimated work is under this many times the work that is left. The estimate is
 * rough.
 */
const OPTIMISM = 4;
/** No estimate looks further ahead than this many moves, whose work is already beyond any budget. */
const LONGEST_GUESS = 200;

/** Rules out one length after another. A solution that it meets on the way is a shortest one. */
export class Prover {
  /** No solution is shorter than this. It begins at 1, since the start is not the goal. */
  #bound = 1;
  /** 2 where every move changes the parity, so that every other length is impossible. */
  readonly #stride: number = 1;
  /** A second bound, which needs no search. It is worked out once there is a solution to compare it with. */
  #distanceBound: number | undefined;
  readonly #task: Task;
  readonly #shortest: Shortest;
  readonly #budget: Budget;
  readonly #isOutOfReach: boolean;
  #perimeter: Perimeter | undefined;
  #distances: Uint8Array | undefined;
  /** The work that each length took to rule out. */
  readonly #workByLength = new Map<number, number>();

  constructor(task: Task, shortest: Shortest, budget: Budget) {
    this.#task = task;
    this.#shortest = shortest;
    this.#budget = budget;
    const longestLine = Math.max(task.torus.rows, task.torus.columns);
    this.#isOutOfReach = wrongCells(task, task.start).length > MOST_WRONG_LINES * longestLine;
    if (task.distinct && task.torus.rows % 2 === 0 && task.torus.columns % 2 === 0) {
      this.#stride = 2;
      this.#bound = isOdd(task.start) ? 1 : 2;
    }
  }

  get hasProof(): boolean {
    const { length } = this.#shortest;
    if (length === Infinity) return false;
    if (length <= this.#bound) return true;
    this.#distanceBound ??= distanceBound(this.#task);
    return length < this.#distanceBound + this.#stride;
  }

  /** Rules out as many lengths as seem worth their work for now. */
  *advance(): Pausing<void> {
    while (!this.hasProof && this.#isWorthTrying()) {
      const found = yield* this.#searchAtBound();
      if (found === 'unknown') return;
      if (found === 'none') this.#bound += this.#stride;
      else this.#shortest.offer(found);
    }
  }

  get #needsTable(): boolean {
    return !this.#distances && this.#bound > LONGEST_WITHOUT_TABLE && SixteenWalk.suits(this.#task);
  }

  #mayGoOn = (): boolean => this.#bound <= ALWAYS_SEARCHED || this.#budget.used < 1;

  /**
   * A length must have a hope of leading to a proof, and cost no more than all the work so far:
   * annealing may well find a solution of that length sooner, and then there is nothing to search.
   */
  #isWorthTrying(): boolean {
    if (this.#isOutOfReach || !this.#mayGoOn()) return false;
    const next = this.#guessWorkAt(this.#bound);
    if (this.#bound <= ALWAYS_SEARCHED || next < ALWAYS_AFFORDABLE) return true;
    const { left, spent } = this.#budget;
    if (this.#needsTable && left < TABLE_WORK) return false;
    const last = this.#guessWorkAt(this.#shortest.length - this.#stride);
    const hasHope = last < OPTIMISM * left || SixteenWalk.suits(this.#task);
    return hasHope && next < Math.min(left, 2 * spent);
  }

  /**
   * Guesses the work that a length would take, from the lengths so far. The perimeter grows only at every other
   * length, so the growth is measured over two.
   */
  #guessWorkAt(length: number): number {
    const latest = this.#workByLength.get(this.#bound - this.#stride) ?? 1;
    const earlier = this.#workByLength.get(this.#bound - this.#stride - 2) ?? latest;
    const measured = Math.min(this.#task.torus.moveCount, Math.max(1.5, latest / earlier));
    const growth = this.#distances ? GROWTH_WITH_TABLE : Math.sqrt(measured);
    return latest * power(growth, Math.min(LONGEST_GUESS, length - this.#bound + this.#stride));
  }

  *#searchAtBound(): Pausing<WalkResult> {
    const budget = this.#budget;
    if (this.#needsTable) this.#distances = yield* walkingDistances(budget);
    this.#perimeter ??= new Perimeter(this.#task);
    const before = budget.spent;
    const found = yield* this.#distances
      ? new SixteenWalk(this.#distances, this.#task.start, this.#bound).find(budget, this.#mayGoOn)
      : this.#perimeter.find(this.#task.start, this.#bound, budget, this.#mayGoOn);
    this.#workByLength.set(this.#bound, budget.spent - before + 1);
    return found;
  }
}

/**
 * A number of moves that no solution can beat. A row move takes one row's dots a single cell sideways, and
 * each dot has to reach a column where the goal has its colour. The same goes for column moves and rows.
 */
export function distanceBound(task: Task): number {
  const { torus } = task;
  const sideways = totalDistance(task, (cell) => torus.columnOf(cell), torus.columns);
  const vertical = totalDistance(task, (cell) => torus.rowOf(cell), torus.rows);
  return Math.ceil(sideways / torus.columns) + Math.ceil(vertical / torus.rows);
}

function totalDistance(
  { start, goal, colours }: Task,
  placeOf: (cell: number) => number,
  side: number,
): number {
  const homes = Array.from({ length: colours }, () => new Set<number>());
  goal.forEach((colour, cell) => {
    homes[colour].add(placeOf(cell));
  });
  return start.reduce((total, colour, cell) => {
    let nearest = side;
    for (const home of homes[colour]) nearest = Math.min(nearest, ringDistance(placeOf(cell), home, side));
    return total + nearest;
  }, 0);
}
