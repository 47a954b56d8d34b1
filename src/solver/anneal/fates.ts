import type { Torus } from '../torus.ts';
import type { Costs } from './costs.ts';

/**
 * The board as it lies at a cursor in a list of moves. Each cell holds the fate of its dot: its colour,
 * which the earlier moves decide, and its final cell, which the later moves decide. An edit at the cursor
 * only pairs these halves anew on a few cells, so its price is known without replaying the list.
 */
export class Fates {
  readonly cells: Int32Array;
  /** For each move, how the total cost would change if it were inserted at the cursor. */
  readonly prices: Int32Array;
  /** How many dots end on a cell of another colour. */
  wrong = 0;
  readonly #torus: Torus;
  readonly #costs: Int32Array;
  /** The bits of a fate that the moves behind the cursor decide. */
  #behind: number;

  constructor(torus: Torus, costs: Costs, colours: Int32Array, finalCells: Int32Array) {
    this.#torus = torus;
    this.#costs = costs.table;
    this.#behind = -1 << costs.cellBits;
    this.cells = colours.map((colour, cell) => (colour << costs.cellBits) | finalCells[cell]);
    this.prices = new Int32Array(torus.moveCount);
    for (const fate of this.cells) if (costs.table[fate] > 0) this.wrong++;
    this.reprice();
  }

  /** Works out all prices afresh, as is needed when the costs have changed. */
  reprice(): void {
    const { cells } = this;
    for (let move = 0; move < this.prices.length; move += 2) {
      const { length, first, step, last } = this.#torus.courses[move];
      let forward = 0;
      let backward = 0;
      let previous = cells[last];
      for (let left = length, cell = first; left > 0; left--, cell += step) {
        const fate = cells[cell];
        forward += this.#cost(previous, fate) - this.#costs[fate];
        backward += this.#cost(fate, previous) - this.#costs[fate];
        previous = fate;
      }
      this.prices[move] = forward;
      this.prices[move + 1] = backward;
    }
  }

  /** Seen backward, colour and final cell change roles, and so do each move and its inverse. */
  turnRound(): void {
    const { prices } = this;
    this.#behind = ~this.#behind;
    for (let move = 0; move < prices.length; move += 2) {
      const forward = prices[move];
      prices[move] = prices[move + 1];
      prices[move + 1] = forward;
    }
  }

  /** The cursor passes a move. No fate changes, and only the prices of the crossing lines do. */
  pass(move: number): void {
    const { cells } = this;
    const { length, first, step, last, before, after, firstCrossing, crossingStep } =
      this.#torus.courses[move];
    let arriving = cells[last];
    for (let left = length, cell = first, crossing = firstCrossing; left > 0; left--) {
      const leaving = cells[cell];
      this.#exchange(crossing, cells[cell + before], cells[cell + after], leaving, arriving);
      cells[cell] = arriving;
      arriving = leaving;
      cell += step;
      crossing += crossingStep;
    }
  }

  /** A move is inserted at the cursor, which ends up past it. */
  insert(move: number): void {
    const ring = this.#torus.rings[move];
    let previous = this.cells[ring[ring.length - 1]];
    for (let index = 0; index < ring.length; index++) {
      const fate = this.cells[ring[index]];
      this.#put(ring[index], previous, fate);
      previous = fate;
    }
  }

  /** How the total cost would change if the dots on three cells were passed round, a to b to c. */
  cyclePrice(a: number, b: number, c: number): number {
    const costs = this.#costs;
    const first = this.cells[a];
    const second = this.cells[b];
    const third = this.cells[c];
    const fresh = this.#cost(first, second) + this.#cost(second, third) + this.#cost(third, first);
    return fresh - costs[first] - costs[second] - costs[third];
  }

  cycle(a: number, b: number, c: number): void {
    const first = this.cells[a];
    const second = this.cells[b];
    const third = this.cells[c];
    this.#put(b, first, second);
    this.#put(c, second, third);
    this.#put(a, third, first);
  }

  areRight(a: number, b: number): boolean {
    return this.#costs[this.cells[a]] + this.#costs[this.cells[b]] === 0;
  }

  /** The cost if a dot with the past of one fate had the future of another. */
  #cost(past: number, future: number): number {
    return this.#costs[(past & this.#behind) | (future & ~this.#behind)];
  }

  /** Gives a cell the past of one fate and the future of another. */
  #put(cell: number, past: number, future: number): void {
    const { cells } = this;
    const torus = this.#torus;
    const old = cells[cell];
    const fresh = (past & this.#behind) | (future & ~this.#behind);
    if (fresh === old) return;
    const rowMove = torus.rowMove(cell);
    const columnMove = torus.columnMove(cell);
    const row = torus.courses[rowMove];
    const column = torus.courses[columnMove];
    this.#exchange(columnMove, cells[cell + row.before], cells[cell + row.after], old, fresh);
    this.#exchange(rowMove, cells[cell + column.before], cells[cell + column.after], old, fresh);
    this.wrong += Math.min(1, this.#costs[fresh]) - Math.min(1, this.#costs[old]);
    cells[cell] = fresh;
  }

  /** Updates the two prices of a line on which, between two neighbours, one fate replaces another. */
  #exchange(forward: number, before: number, after: number, old: number, fresh: number): void {
    const own = this.#costs[old] - this.#costs[fresh];
    this.prices[forward] +=
      own +
      this.#cost(before, fresh) +
      this.#cost(fresh, after) -
      this.#cost(before, old) -
      this.#cost(old, after);
    this.prices[forward + 1] +=
      own +
      this.#cost(after, fresh) +
      this.#cost(fresh, before) -
      this.#cost(after, old) -
      this.#cost(old, before);
  }
}
