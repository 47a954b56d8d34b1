import type { Task } from './task.ts';
import { ringDistance } from './torus.ts';
import { P } from './tuning.ts';

/** Energies are whole numbers, for speed. This is the cost of a dot that ends one step from home. */
export const UNIT = 1 << 16;

/**
 * What it costs for a dot of some colour to end on some cell. The table's index, a "fate", has the
 * colour in its high bits and the cell in its low bits.
 */
export class Costs {
  readonly cellBits: number;
  /** 0 on a right cell; else more with the distance from one, plus what has been learned. */
  readonly table: Int32Array;
  readonly #plain: Int32Array;
  /** The fates that cost more than their plain cost. */
  readonly #raised: number[] = [];

  constructor({ torus, goal, colours }: Task) {
    const { rows, columns, size } = torus;
    this.cellBits = 32 - Math.clz32(size - 1);
    this.#plain = new Int32Array(colours << this.cellBits).fill(2 ** 29);
    const [down, across] = [rows, columns].map((side) =>
      new Int32Array(2 * side).map((_, offset) => (1 - P.c0) * UNIT * ringDistance(0, offset, side) ** P.pw),
    );
    const base = Math.round(P.c0 * UNIT);
    for (let home = 0; home < size; home++) {
      const [top, left] = [rows - torus.rowOf(home), columns - torus.columnOf(home)];
      let fate = goal[home] << this.cellBits;
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++, fate++) {
          this.#plain[fate] = Math.min(this.#plain[fate], base + down[top + row] + across[left + column]);
        }
      }
      this.#plain[(goal[home] << this.cellBits) | home] = 0;
    }
    this.table = this.#plain.slice();
  }

  /** Makes the present faults dearer, which in time drives the search out of any dead end. */
  penalise(fates: Int32Array, penalty: number): void {
    for (let cell = 0; cell < fates.length; cell++) {
      const fate = fates[cell];
      if (this.table[fate] === 0) continue;
      if (this.table[fate] === this.#plain[fate]) this.#raised.push(fate);
      this.table[fate] += penalty;
    }
  }

  /** Keeps only a share of each penalty. */
  fade(share: number): void {
    let kept = 0;
    for (const fate of this.#raised) {
      const penalty = ((this.table[fate] - this.#plain[fate]) * share) | 0;
      this.table[fate] = this.#plain[fate] + penalty;
      if (penalty > 0) this.#raised[kept++] = fate;
    }
    this.#raised.length = kept;
  }
}
