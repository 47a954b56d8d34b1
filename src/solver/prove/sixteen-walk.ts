import type { Pausing } from '../../model/pausing.ts';
import type { Budget } from '../base/budget.ts';
import type { Task } from '../base/task.ts';
import type { WalkResult } from './tree-walk.ts';
import { SIDE, WEIGHTS } from './walking-distance.ts';

/** The three ways to turn a line, in steps forward: one forward, one back, and two. */
const TURNS = [1, 3, 2];
/** A search of this many moves is over before a pause is due. */
const SHORT_SEARCH = 11;

/** What a line adds to the key of a tally, by its byte: two bits for the home of each dot. */
const LINE_KEYS = new Int32Array(256).map((_, byte) =>
  [0, 1, 2, 3].reduce((key, place) => key + WEIGHTS[place * SIDE + ((byte >> (2 * place)) & 3)], 0),
);

/**
 * Goes depth first through the lists of moves of one length on a 4x4 board of distinct dots, as far as
 * the walking distance allows. The board fits in two integers, which makes it several times quicker than
 * `TreeWalk`: a byte for each row with its dots' home columns, and a byte for each column with home rows.
 */
export class SixteenWalk {
  readonly #distances: Uint8Array;
  /** The moves made, each at the index of how many were left after it. */
  #path: number[] = [];
  /** Branches with this many moves left, or fewer, are postponed until after a pause. */
  #postponeAt = -1;
  readonly #postponed: (() => boolean)[] = [];
  #tried = 0;

  constructor(distances: Uint8Array, start: Int32Array, length: number) {
    this.#distances = distances;
    let rows = 0;
    let columns = 0;
    start.forEach((home, cell) => {
      rows |= (home % SIDE) << (2 * cell);
      columns |= (home >> 2) << (2 * (SIDE * (cell % SIDE) + (cell >> 2)));
    });
    this.#postpone(rows, columns, keyOf(rows), keyOf(columns), 0, 0, length);
    this.#postpone(columns, rows, keyOf(columns), keyOf(rows), SIDE, 0, length);
  }

  static suits({ torus, distinct }: Task): boolean {
    return distinct && torus.rows === SIDE && torus.columns === SIDE;
  }

  *find(budget: Budget, mayGoOn: () => boolean): Pausing<WalkResult> {
    for (let branch = this.#postponed.pop(); branch; branch = this.#postponed.pop()) {
      if (!mayGoOn()) return 'unknown';
      this.#tried = 0;
      if (branch()) return this.#path.toReversed();
      if (budget.spend(20 + 2 * this.#tried)) yield;
    }
    return 'none';
  }

  /**
   * Whether a solution of exactly `left` moves begins with a move on one axis. `own` has that axis's bytes, and
   * `other` has those of the crossing axis. `axisStart` is the number of its first line: 0 for rows, 4 for columns.
   * Parallel moves commute, so only the lines from `first` on are turned.
   */
  #turn(
    own: number,
    other: number,
    ownKey: number,
    otherKey: number,
    axisStart: number,
    first: number,
    left: number,
  ): boolean {
    if (left <= this.#postponeAt) return this.#postpone(own, other, ownKey, otherKey, axisStart, first, left);
    const distances = this.#distances;
    const spare = left - distances[otherKey];
    this.#tried += 3 * (SIDE - first);
    for (let line = first; line < SIDE; line++) {
      const byte = (own >> (8 * line)) & 255;
      const rest = ownKey - LINE_KEYS[byte];
      for (let way = 0; way < 3; way++) {
        // Times 257 puts two copies of the byte side by side, so that a shift rotates it.
        const turned = ((byte * 257) >> (8 - 2 * TURNS[way])) & 255;
        const key = rest + LINE_KEYS[turned];
        const steps = 1 + (way >> 1);
        if (steps + distances[key] > spare) continue;
        const leftAfter = left - steps;
        // A turn by two steps fills two places of the path, and a single step fills one.
        this.#path[left - 1] = this.#path[leftAfter] = 2 * (axisStart + line) + (way & 1);
        if (leftAfter === 0) return true;
        const ownAfter = own ^ ((byte ^ turned) << (8 * line));
        const otherAfter = turnedAcross(other, line, TURNS[way]);
        if (this.#turn(otherAfter, ownAfter, otherKey, key, SIDE - axisStart, 0, leftAfter)) return true;
        if (line + 1 === SIDE) continue;
        if (this.#turn(ownAfter, otherAfter, key, otherKey, axisStart, line + 1, leftAfter)) return true;
      }
    }
    return false;
  }

  /** Keeps a branch for `find` to search after a pause. Nothing is found yet, so it returns false. */
  #postpone(
    own: number,
    other: number,
    ownKey: number,
    otherKey: number,
    axisStart: number,
    first: number,
    left: number,
  ): false {
    const path = Array.from(
      { length: Math.max(left, this.#path.length) },
      (_, index) => this.#path[index] ?? 0,
    );
    this.#postponed.push(() => {
      this.#path = path;
      this.#postponeAt = left > SHORT_SEARCH ? left - 1 : -1;
      return this.#turn(own, other, ownKey, otherKey, axisStart, first, left);
    });
    return false;
  }
}

function keyOf(bytes: number): number {
  return [0, 8, 16, 24].reduce((key, shift) => key + LINE_KEYS[(bytes >> shift) & 255], 0);
}

/** Turns a line that has two bits in each of the four bytes. */
function turnedAcross(bytes: number, line: number, steps: number): number {
  const mask = 0x03030303 << (2 * line);
  const dots = bytes & mask;
  return (bytes & ~mask) | (dots << (8 * steps)) | (dots >>> (32 - 8 * steps));
}
