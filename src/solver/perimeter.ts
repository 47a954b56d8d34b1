import { seededRandom } from '../model/random.ts';
import type { Budget, Pausing } from './budget.ts';
import { PositionKey } from './position-key.ts';
import type { Task } from './task.ts';
import { type Guide, TreeWalk } from './tree-walk.ts';

const LARGEST_TABLE = 2 ** 24;
const SLOTS_PER_POSITION = 16;

/**
 * The positions within a few moves of the goal, so that a search from the start need only meet them.
 * They are filed by a hash. Where two share a slot the nearer counts, so a clash can make a position
 * seem too near, which costs time, but never too far, which would spoil a proof.
 */
export class Perimeter implements Guide {
  radius = 0;
  readonly #task: Task;
  readonly #hash: PositionKey;
  /** The hash at each depth of the walk in progress. */
  readonly #hashes: Int32Array = new Int32Array(256);
  /** For each slot, the radius plus one, less the distance: 0 is outside. */
  #nearness = new Uint8Array(1).fill(1);
  #positions = 1;

  constructor(task: Task) {
    const random = seededRandom(1);
    this.#task = task;
    this.#hash = new PositionKey(task.torus, task.colours, () => (random() * 2 ** 32) | 0);
    this.#hashes[0] = this.#hash.of(task.start);
  }

  get canGrow(): boolean {
    return this.#positions * this.#task.torus.moveCount * 4 < LARGEST_TABLE;
  }

  admits(board: Int32Array, move: number, depth: number, left: number): boolean {
    const hash = this.#hash.after(this.#hashes[depth], board, move);
    this.#hashes[depth + 1] = hash;
    return left > this.radius || this.#nearness[hash & (this.#nearness.length - 1)] > this.radius - left;
  }

  /** Reaches one move further, unless it is stopped first. */
  *grow(budget: Budget, mayGoOn: () => boolean): Pausing<void> {
    const { torus, goal } = this.#task;
    const radius = this.radius + 1;
    const wanted = this.#positions * torus.moveCount * SLOTS_PER_POSITION;
    const filler = new Filler(
      this.#hash,
      goal,
      radius,
      Math.min(LARGEST_TABLE, 2 ** Math.ceil(Math.log2(wanted))),
    );
    if ((yield* new TreeWalk(torus, goal, radius, filler).find(goal, budget, mayGoOn)) === 'unknown') return;
    this.radius = radius;
    this.#nearness = filler.nearness;
    this.#positions = filler.positions;
  }
}

/** Guides a walk out from the goal, and files every position on the way. */
class Filler implements Guide {
  readonly nearness: Uint8Array<ArrayBuffer>;
  positions = 1;
  readonly #hash: PositionKey;
  readonly #hashes: Int32Array;

  constructor(hash: PositionKey, goal: Int32Array, radius: number, slots: number) {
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
