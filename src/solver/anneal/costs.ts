import { power } from '../arithmetic.ts';
import type { Task } from '../task.ts';
import { ringDistance } from '../torus.ts';

/** Energies are whole numbers, for speed. This is the cost of a dot that ends one step from home. */
export const UNIT = 1 << 16;

/** The part of that cost which is for being wrong at all. The rest grows with the distance. */
const FLAT_SHARE = 0.38;
const DISTANCE_POWER = 1.33;
/** What a fault adds to its own cost in a round trip, on a board of one cell. Large boards learn gently. */
const PENALTY = 1;
const ROUNDS_PER_FADE = 8;
const KEPT_PER_FADE = 0.85;

/**
 * What it costs for a dot of some colour to end on some cell. The table's index, a "fate", has the
 * colour in its high bits and the cell in its low bits.
 */
export class Costs {
  readonly cellBits: number;
  /** 0 on a right cell; else more with the distance from one, plus what has been learned. */
  readonly table: Int32Array;
  readonly #plain: Int32Array;
  readonly #penalty: number;
  /** The fates that cost more than their plain cost. */
  readonly #raised: number[] = [];
  #rounds = 0;

  constructor(task: Task) {
    this.cellBits = 32 - Math.clz32(task.torus.size - 1);
    this.#plain = plainCosts(task, this.cellBits);
    this.table = this.#plain.slice();
    this.#penalty = Math.round((PENALTY * UNIT) / Math.sqrt(task.torus.size));
  }

  /** Makes the present faults dearer, which in time drives the search out of any dead end. */
  learn(fates: Int32Array): void {
    for (let cell = 0; cell < fates.length; cell++) {
      const fate = fates[cell];
      if (this.table[fate] === 0) continue;
      if (this.table[fate] === this.#plain[fate]) this.#raised.push(fate);
      this.table[fate] += this.#penalty;
    }
    if (++this.#rounds % ROUNDS_PER_FADE === 0) this.#fade();
  }

  #fade(): void {
    let kept = 0;
    for (const fate of this.#raised) {
      const penalty = ((this.table[fate] - this.#plain[fate]) * KEPT_PER_FADE) | 0;
      this.table[fate] = this.#plain[fate] + penalty;
      if (penalty > 0) this.#raised[kept++] = fate;
    }
    this.#raised.length = kept;
  }
}

function plainCosts({ torus, goal, colours }: Task, cellBits: number): Int32Array {
  const { rows, columns } = torus;
  const costs = new Int32Array(colours << cellBits).fill(1 << 29);
  const flat = Math.round(FLAT_SHARE * UNIT);
  // Twice round the ring, so that an offset needs no remainder.
  const [down, across] = [rows, columns].map((side) =>
    new Int32Array(2 * side).map(
      (_, offset) => (UNIT - flat) * power(ringDistance(0, offset, side), DISTANCE_POWER),
    ),
  );
  goal.forEach((colour, home) => {
    const top = rows - torus.rowOf(home);
    const left = columns - torus.columnOf(home);
    let fate = colour << cellBits;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++, fate++) {
        costs[fate] = Math.min(costs[fate], flat + down[top + row] + across[left + column]);
      }
    }
    costs[(colour << cellBits) | home] = 0;
  });
  return costs;
}
