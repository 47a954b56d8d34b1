import type { Pausing } from '../../model/pausing.ts';
import type { Budget } from '../base/budget.ts';
import { isSameBoard } from '../base/task.ts';
import type { Torus } from '../base/torus.ts';

/** The moves of a solution; 'none' if it is proven that there is none; 'unknown' if the search was stopped. */
export type WalkResult = number[] | 'none' | 'unknown';

/** Tells a walk which branches are worth following. */
export interface Pruner {
  /** `board` is `depth` moves from the root, and `left` more moves may follow `move`. */
  admits(board: Int32Array, move: number, depth: number, left: number): boolean;
}

const MOVES_PER_STRETCH = 1000;

/** Goes depth first through the lists of moves of one length, as far as a pruner admits them. */
export class TreeWalk {
  readonly #torus: Torus;
  readonly #pruner: Pruner;
  readonly #board: Int32Array;
  /** The moves made, and after them the next move to try. */
  readonly #path: Int32Array;
  #depth = 0;

  constructor(torus: Torus, root: Int32Array, length: number, pruner: Pruner) {
    this.#torus = torus;
    this.#pruner = pruner;
    this.#board = root.slice();
    this.#path = new Int32Array(length);
  }

  *find(target: Int32Array, budget: Budget, mayGoOn: () => boolean): Pausing<WalkResult> {
    while (mayGoOn()) {
      const tried = this.#stretch(target);
      if (budget.spend(tried * (8 + (this.#torus.moveCount >> 2)))) yield;
      if (this.#depth < 0) return 'none';
      if (this.#depth === this.#path.length) return [...this.#path];
    }
    return 'unknown';
  }

  /** Walks on until it finds the target, runs out of lists or is due a pause. Returns how many moves it tried. */
  #stretch(target: Int32Array): number {
    const torus = this.#torus;
    const board = this.#board;
    const path = this.#path;
    let depth = this.#depth;
    let tried = 0;
    while (tried < MOVES_PER_STRETCH) {
      let move = path[depth];
      for (; move < torus.moveCount; move++) {
        if (this.#isRedundant(move, depth)) continue;
        tried++;
        if (this.#pruner.admits(board, move, depth, path.length - depth - 1)) break;
      }
      if (move < torus.moveCount) {
        torus.rotate(board, move);
        path[depth++] = move;
        if (depth < path.length) {
          // Parallel moves commute, so they are tried in ascending order only.
          path[depth] = torus.isRowMove(move) ? move : 0;
          continue;
        }
        if (isSameBoard(board, target)) break;
      }
      if (--depth < 0) break;
      torus.rotate(board, path[depth]++ ^ 1);
    }
    this.#depth = depth;
    return tried;
  }

  /** Whether another list, no longer than this one, does the same. */
  #isRedundant(move: number, depth: number): boolean {
    const torus = this.#torus;
    const path = this.#path;
    const last = depth > 0 ? path[depth - 1] : move;
    // Parallel moves come in ascending order, and a line never goes back.
    if (last !== move && torus.areParallel(last, move) && move <= (last | 1)) return true;
    let steps = 1;
    while (steps <= depth && path[depth - steps] === move) steps++;
    // A line goes at most half way round, and exactly half way only forward.
    const ring = torus.rings[move];
    if (2 * steps + (move & 1) > ring.length) return true;
    // Turning a line of one colour changes nothing.
    const colour = this.#board[ring[0]];
    for (let index = 1; index < ring.length; index++) if (this.#board[ring[index]] !== colour) return false;
    return true;
  }
}
