import type { Pausing } from '../../model/pausing.ts';
import { seededRandom } from '../../model/random.ts';
import type { Budget } from '../base/budget.ts';
import type { Task } from '../base/task.ts';
import type { Torus } from '../base/torus.ts';
import { type Pruner, TreeWalk, type WalkResult } from './tree-walk.ts';

const LARGEST_TABLE = 1 << 24;
const SLOTS_PER_POSITION = 8;

/**
 * The positions within a few moves of the goal, so that a search from the start need only meet them.
 * They are filed by a hash. Where two share a slot the nearer counts, so a clash can make a position
 * seem too near, which costs time, but never too far, which would spoil a proof.
 */
export class Perimeter implements Pruner {
  readonly #task: Task;
  readonly #hash: PositionHash;
  /** The hash at each depth of the walk in progress. */
  #hashes = new Int32Array(1);
  /** For each slot, the radius plus one, less the distance from the goal. So 0 means outside the perimeter. */
  #nearness = new Uint8Array(1).fill(1);
  #radius = 0;
  #positions = 1;

  constructor(task: Task) {
    this.#task = task;
    this.#hash = new PositionHash(task);
  }

  /** Looks for a solution of a given length, when there is no shorter one. */
  *find(start: Int32Array, length: number, budget: Budget, mayGoOn: () => boolean): Pausing<WalkResult> {
    const { torus, goal } = this.#task;
    yield* this.#growTo(length >> 1, budget, mayGoOn);
    this.#hashes = new Int32Array(length + 1).fill(this.#hash.of(start));
    return yield* new TreeWalk(torus, start, length, this).find(goal, budget, mayGoOn);
  }

  admits(board: Int32Array, move: number, depth: number, left: number): boolean {
    const hash = this.#hash.after(this.#hashes[depth], board, move);
    this.#hashes[depth + 1] = hash;
    return left > this.#radius || this.#nearness[hash & (this.#nearness.length - 1)] > this.#radius - left;
  }

  /** Reaches out a move at a time, until it has the radius, the table is full, or it is stopped. */
  *#growTo(radius: number, budget: Budget, mayGoOn: () => boolean): Pausing<void> {
    const { torus, goal } = this.#task;
    while (this.#radius < radius) {
      const expected = this.#positions * torus.moveCount;
      if (4 * expected > LARGEST_TABLE) return;
      const slots = Math.min(LARGEST_TABLE, 1 << (32 - Math.clz32(expected * SLOTS_PER_POSITION - 1)));
      const filler = new Filler(this.#hash, goal, this.#radius + 1, slots);
      const walk = new TreeWalk(torus, goal, this.#radius + 1, filler);
      if ((yield* walk.find(goal, budget, mayGoOn)) === 'unknown') return;
      this.#radius++;
      this.#nearness = filler.nearness;
      this.#positions = filler.positions;
    }
  }
}

/** Lets a walk go everywhere from the goal, and files every position on the way. */
class Filler implements Pruner {
  readonly nearness: Uint8Array<ArrayBuffer>;
  positions = 1;
  readonly #hash: PositionHash;
  readonly #hashes: Int32Array;

  constructor(hash: PositionHash, goal: Int32Array, radius: number, slots: number) {
    this.#hash = hash;
    this.#hashes = new Int32Array(radius + 1).fill(hash.of(goal));
    this.nearness = new Uint8Array(slots);
    this.nearness[this.#hashes[0] & (slots - 1)] = radius + 1;
  }

  admits(board: Int32Array, move: number, depth: number, left: number): boolean {
    const hash = this.#hash.after(this.#hashes[depth], board, move);
    this.#hashes[depth + 1] = hash;
    const slot = hash & (this.nearness.length - 1);
    if (this.nearness[slot] === 0) this.positions++;
    this.nearness[slot] = Math.max(this.nearness[slot], left + 1);
    return left > 0;
  }
}

/** Hashes a position by adding up a random weight for each dot, by its cell and its colour. */
class PositionHash {
  readonly #torus: Torus;
  readonly #colours: number;
  readonly #weights: Int32Array;

  constructor({ torus, colours }: Task) {
    const random = seededRandom(1);
    this.#torus = torus;
    this.#colours = colours;
    this.#weights = new Int32Array(torus.size * colours);
    for (let index = 0; index < this.#weights.length; index++) {
      this.#weights[index] = (random() * 0x1_0000_0000) | 0;
    }
  }

  of(board: Int32Array): number {
    return board.reduce((hash, colour, cell) => (hash + this.#weights[cell * this.#colours + colour]) | 0, 0);
  }

  /** The hash that the board would have after a move, given the hash that it has. */
  after(hash: number, board: Int32Array, move: number): number {
    const ring = this.#torus.rings[move];
    let arriving = board[ring[ring.length - 1]];
    for (let index = 0; index < ring.length; index++) {
      const leaving = board[ring[index]];
      const first = ring[index] * this.#colours;
      hash = (hash + this.#weights[first + arriving] - this.#weights[first + leaving]) | 0;
      arriving = leaving;
    }
    return hash;
  }
}
