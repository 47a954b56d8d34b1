import { isOdd } from '../../model/rotation/reachable.ts';
import { MoveStack } from '../move-stack.ts';
import type { Task } from '../task.ts';
import { type Torus, undoing } from '../torus.ts';
import type { Costs } from './costs.ts';
import { Fates } from './fates.ts';

/** A list of moves that need not yet solve the puzzle, with a cursor that travels along it and back. */
export class Draft {
  readonly fates: Fates;
  /** The moves on each side of the cursor, nearest on top, as seen in the direction of travel. */
  behind: MoveStack;
  ahead: MoveStack;
  /** Whether the dots are distinct and end an odd number of swaps from the goal. */
  isOdd: boolean;
  readonly #task: Task;
  readonly #torus: Torus;
  #isBackward = false;

  constructor(task: Task, costs: Costs, moves: readonly number[]) {
    const { torus, start } = task;
    this.#task = task;
    this.#torus = torus;
    this.behind = new MoveStack(torus);
    this.ahead = new MoveStack(torus, moves.toReversed());
    this.fates = new Fates(torus, costs, start, torus.after(torus.cells(), undoing(moves)));
    this.isOdd = task.distinct && isOdd(torus.after(start, moves));
  }

  get length(): number {
    return this.behind.length + this.ahead.length;
  }

  /** The list, in the order in which it is played. */
  moves(): number[] {
    const travelled = [...this.behind.toArray(), ...this.ahead.toArray().reverse()];
    return this.#isBackward ? undoing(travelled) : travelled;
  }

  turnRound(): void {
    const { behind, ahead } = this;
    behind.invertEach();
    ahead.invertEach();
    this.behind = ahead;
    this.ahead = behind;
    this.fates.turnRound();
    this.#isBackward = !this.#isBackward;
  }

  changesParity(move: number): boolean {
    return this.#task.distinct && this.#torus.courses[move].length % 2 === 0;
  }

  /** Takes the cursor past a move that was just taken from `ahead`. */
  pass(move: number): void {
    this.fates.pass(move);
    this.behind.push(move);
  }

  insert(move: number): void {
    this.fates.insert(move);
    this.behind.push(move);
    if (this.changesParity(move)) this.isOdd = !this.isOdd;
  }

  /** Leaves out a move that was just taken from `ahead`, by inserting its inverse. */
  drop(move: number): void {
    this.insert(move ^ 1);
    this.pass(move);
  }

  /** Passes a move that was just taken from `ahead`, with a crossing move before it and undone after it. */
  wrap(move: number, crossing: number): void {
    const torus = this.#torus;
    const corner = torus.corner(move, crossing);
    this.fates.cycle(torus.destinations[crossing ^ 1][corner], corner, torus.destinations[move ^ 1][corner]);
    this.behind.push(crossing);
    this.pass(move);
    this.behind.push(crossing ^ 1);
    const cancelled = this.ahead.find(crossing);
    if (cancelled >= 0) this.pass(this.ahead.take(cancelled));
  }
}
