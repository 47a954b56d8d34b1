import type { Budget, Pausing } from './budget.ts';
import { Perimeter } from './perimeter.ts';
import { isOdd, type Task } from './task.ts';
import { TreeWalk } from './tree-walk.ts';
import { WalkingDistance } from './walking-distance.ts';

/** Up to here a perimeter is quicker than building the tables of the walking distance. */
const LONGEST_WITHOUT_TABLES = 6;

/** Rules out one length after another, until it meets a solution, which is then a shortest one. */
export class Prover {
  /** No solution is shorter than this. The start is not the goal. */
  bound = 1;
  readonly #task: Task;
  readonly #budget: Budget;
  readonly #perimeter: Perimeter;
  /** 2 where every move changes the parity, so that every other length is impossible. */
  readonly #stride: number = 1;
  /** The work that each length took to rule out. */
  readonly #efforts: number[] = [];

  constructor(task: Task, budget: Budget) {
    this.#task = task;
    this.#budget = budget;
    this.#perimeter = new Perimeter(task);
    if (task.distinct && task.torus.rows % 2 === 0 && task.torus.columns % 2 === 0) {
      this.#stride = 2;
      this.bound = isOdd(task.start) ? 1 : 2;
    }
  }

  /** A guess at the work that it takes to rule out everything shorter than `length`. */
  effortToProve(length: number): number {
    const last = this.#efforts.at(-1) ?? 1;
    const growth = Math.sqrt(last / (this.#efforts.at(-3) ?? 1));
    return last * Math.max(1.2, growth) ** ((length - this.bound) / this.#stride);
  }

  /** Looks for a solution shorter than `length`, raising the bound for as long as it may go on. */
  *search(length: number, mayGoOn: () => boolean): Pausing<number[] | undefined> {
    while (this.bound < length && mayGoOn()) {
      const before = this.#budget.spent;
      const found = yield* this.#searchAtBound(mayGoOn);
      if (found === 'unknown') return undefined;
      if (found !== 'none') return found;
      this.#efforts.push(this.#budget.spent - before + 1);
      this.bound += this.#stride;
    }
    return undefined;
  }

  *#searchAtBound(mayGoOn: () => boolean): Pausing<number[] | 'none' | 'unknown'> {
    const task = this.#task;
    const perimeter = this.#perimeter;
    const useTables = this.bound > LONGEST_WITHOUT_TABLES && WalkingDistance.suits(task);
    while (!useTables && perimeter.radius < this.bound >> 1 && perimeter.canGrow && mayGoOn()) {
      yield* perimeter.grow(this.#budget, mayGoOn);
    }
    const guide = useTables ? yield* WalkingDistance.build(task, this.#budget) : perimeter;
    return yield* new TreeWalk(task.torus, task.start, this.bound, guide).find(
      task.goal,
      this.#budget,
      mayGoOn,
    );
  }
}
