import type { Costs } from './costs.ts';
import { MoveStack } from './move-stack.ts';
import type { Task } from './task.ts';
import { type Torus, undoing } from './torus.ts';

/**
 * A list of moves that need not yet solve the puzzle, with a cursor that travels along it and back.
 *
 * Each cell holds the fate of the dot that is there at the cursor: its colour, which the earlier moves
 * decide, and its final cell, which the later moves decide. An edit at the cursor only deals these halves
 * out anew on one line, so its price is known without replaying the list.
 */
export class Draft {
  readonly fates: Int32Array;
  /** The moves on each side of the cursor, nearest on top, as seen in the direction of travel. */
  behind: MoveStack;
  ahead: MoveStack;
  /** The bits of a fate that the moves behind the cursor decide. */
  behindBits: number;
  /** How many dots end on a cell of another colour. */
  wrong = 0;
  readonly #torus: Torus;
  readonly #costs: Int32Array;

  constructor({ torus, start }: Task, costs: Costs, moves: readonly number[]) {
    this.#torus = torus;
    this.#costs = costs.table;
    this.behind = new MoveStack(torus);
    this.ahead = new MoveStack(torus, moves.toReversed());
    this.behindBits = -1 << costs.cellBits;
    const finalCells = torus.after(torus.cells(), undoing(moves));
    this.fates = start.map((colour, cell) => (colour << costs.cellBits) | finalCells[cell]);
    for (const fate of this.fates) if (costs.table[fate] > 0) this.wrong++;
  }

  get length(): number {
    return this.behind.length + this.ahead.length;
  }

  /** The list, in the order in which it is played. */
  moves(): number[] {
    const travelled = [...this.behind.toArray(), ...this.ahead.toArray().reverse()];
    return this.behindBits < 0 ? travelled : undoing(travelled);
  }

  /** Seen backward, the list is a list of inverse moves, and colour and final cell change roles. */
  turnRound(): void {
    [this.behind, this.ahead] = [this.ahead, this.behind];
    this.behind.invertEach();
    this.ahead.invertEach();
    this.behindBits = ~this.behindBits;
  }

  /** Takes the cursor past a move that was just taken from `ahead`. */
  pass(move: number): void {
    this.#torus.rotate(this.fates, move);
    this.behind.push(move);
  }

  insert(move: number): void {
    this.#rotateHalves(move, this.behindBits);
    this.behind.push(move);
  }

  /** Leaves out a move that was just taken from `ahead`. */
  drop(move: number): void {
    this.#rotateHalves(move, ~this.behindBits);
  }

  /** Puts `crossing` before a move that was just taken from `ahead`, and its inverse after it. */
  wrap(move: number, crossing: number): void {
    this.insert(crossing);
    this.insert(move);
    this.drop(move);
    this.#rotateHalves(crossing, ~this.behindBits);
    this.ahead.push(crossing ^ 1);
  }

  #rotateHalves(move: number, bits: number): void {
    const { fates } = this;
    const ring = this.#torus.rings[move];
    let carried = fates[ring[ring.length - 1]];
    for (let index = 0; index < ring.length; index++) {
      const old = fates[ring[index]];
      const fresh = (carried & bits) | (old & ~bits);
      this.wrong += Math.min(1, this.#costs[fresh]) - Math.min(1, this.#costs[old]);
      fates[ring[index]] = fresh;
      carried = old;
    }
  }
}
