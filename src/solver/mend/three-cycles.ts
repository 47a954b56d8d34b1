import { wrap } from '../../model/grid.ts';
import type { Pausing } from '../../model/pausing.ts';
import type { Budget } from '../base/budget.ts';
import { ringDistance, type Torus, undoing } from '../base/torus.ts';

/** Only the moves through one of three cells matter to them: four for each. */
const MOVES_THROUGH = 12;

/**
 * Short ways to pass three dots round and leave all others alone.
 *
 * Turning a row, turning a column and taking both back does it for three cells that form an L. Any other
 * three are first set up as an L, and the set-up is taken back afterwards. Only the places of the cells
 * relative to each other matter, which keeps the table at size² entries.
 */
export class ThreeCycles {
  readonly #torus: Torus;
  /** For two cells, where the second lies when the board is slid to put the first at cell 0. */
  readonly #offsets: Uint16Array;
  readonly #lengths: Uint8Array;

  private constructor(torus: Torus) {
    this.#torus = torus;
    this.#offsets = new Uint16Array(torus.size * torus.size);
    this.#lengths = new Uint8Array(torus.size * torus.size);
  }

  /** Searches breadth first, outward from the Ls. */
  static *build(torus: Torus, budget: Budget): Pausing<ThreeCycles> {
    const table = new ThreeCycles(torus);
    for (let cell = 0; cell < torus.size; cell++) {
      table.#fillOffsets(cell);
      if (budget.spend(torus.size)) yield;
    }
    const longestL = 2 * (torus.rows + torus.columns);
    let frontier: number[] = [];
    for (let length = 4; length <= longestL || frontier.length > 0; length += 2) {
      const reached: number[] = [];
      table.#reachLs(length, reached);
      for (const entry of frontier) {
        table.#reachNeighbours(entry, length, reached);
        if (budget.spend(100)) yield;
      }
      frontier = reached;
    }
    return table;
  }

  /** The length of `moves(a, b, c)`. */
  length(a: number, b: number, c: number): number {
    return this.#lengths[this.#entry(a, b, c)];
  }

  /** Moves that take the dot on cell a to b, that on b to c, and that on c to a. */
  moves(a: number, b: number, c: number): number[] {
    const length = this.length(a, b, c);
    for (let choice = 0; choice < MOVES_THROUGH; choice++) {
      const move = this.#moveThrough(a, b, c, choice);
      const to = this.#torus.destinations[move];
      if (this.length(to[a], to[b], to[c]) === length - 2) {
        return [move, ...this.moves(to[a], to[b], to[c]), move ^ 1];
      }
    }
    return commutator(this.#torus, a, b, c);
  }

  /** One of the twelve moves that go through the three cells. */
  #moveThrough(a: number, b: number, c: number, choice: number): number {
    const cell = choice < 4 ? a : choice < 8 ? b : c;
    return (choice & 2 ? this.#torus.rowMove(cell) : this.#torus.columnMove(cell)) + (choice & 1);
  }

  #entry(a: number, b: number, c: number): number {
    const { size } = this.#torus;
    return this.#offsets[a * size + b] * size + this.#offsets[a * size + c];
  }

  #fillOffsets(origin: number): void {
    const { rows, columns, size } = this.#torus;
    let cell = 0;
    for (let row = 0; row < rows; row++) {
      const down = wrap(row - this.#torus.rowOf(origin), rows);
      let across = wrap(-origin, columns);
      for (let column = 0; column < columns; column++) {
        this.#offsets[origin * size + cell++] = down * columns + across;
        if (++across === columns) across = 0;
      }
    }
  }

  #reachLs(length: number, reached: number[]): void {
    const { rows, columns } = this.#torus;
    for (let row = 1; row < rows; row++) {
      for (let column = 1; column < columns; column++) {
        const arms = ringDistance(0, row, rows) + ringDistance(0, column, columns);
        if (2 * arms === length) this.#reach(0, column, row * columns, length, reached);
      }
    }
  }

  #reachNeighbours(entry: number, length: number, reached: number[]): void {
    const torus = this.#torus;
    const b = (entry / torus.size) | 0;
    const c = entry % torus.size;
    for (let choice = 0; choice < MOVES_THROUGH; choice++) {
      const to = torus.destinations[this.#moveThrough(0, b, c, choice)];
      this.#reach(to[0], to[b], to[c], length, reached);
    }
  }

  /** All six orders of three cells take equally long, so one of them stands for all in the search. */
  #reach(a: number, b: number, c: number, length: number, reached: number[]): void {
    const lengths = this.#lengths;
    const entry = this.#entry(a, b, c);
    if (lengths[entry] !== 0) return;
    reached.push(entry);
    lengths[entry] = lengths[this.#entry(b, c, a)] = lengths[this.#entry(c, a, b)] = length;
    lengths[this.#entry(a, c, b)] = lengths[this.#entry(c, b, a)] = lengths[this.#entry(b, a, c)] = length;
  }
}

/**
 * Passes the dots of three cells that form an L round, a to b to c: slide one end to the corner, then the
 * other end, then take back the first slide, and then the second.
 */
function commutator(torus: Torus, a: number, b: number, c: number): number[] {
  const first = slide(torus, a, b);
  const second = slide(torus, c, b);
  if (!first || !second) return commutator(torus, b, c, a);
  return [...first, ...second, ...undoing(first), ...undoing(second)];
}

/** The moves that take a dot along one line to a cell, if the two share a line. */
function slide(torus: Torus, from: number, to: number): number[] | undefined {
  const move = [torus.rowMove(from), torus.columnMove(from)].find((each) => torus.rings[each].includes(to));
  if (move === undefined) return undefined;
  const ring = torus.rings[move];
  const forward = wrap(ring.indexOf(to) - ring.indexOf(from), ring.length);
  const backward = ring.length - forward;
  return new Array(Math.min(forward, backward)).fill(forward <= backward ? move : move ^ 1);
}
