import type { Torus } from './torus.ts';

/**
 * A list of moves that changes only at its top, and never holds a move that plainly could be saved.
 * Parallel moves commute, so all those at the top, its "layer", are as good as on top.
 */
export class MoveStack {
  moves = new Int32Array(64);
  length = 0;
  readonly #torus: Torus;

  constructor(torus: Torus, moves: readonly number[] = []) {
    this.#torus = torus;
    for (const move of moves) this.push(move);
  }

  /** Where the moves at the top that are parallel to `move` begin. */
  layerStart(move: number): number {
    let start = this.length;
    while (start > 0 && this.#torus.areParallel(this.moves[start - 1], move)) start--;
    return start;
  }

  /** Where a move is in the top layer, or -1. */
  find(move: number): number {
    for (let index = this.length - 1; index >= 0; index--) {
      if (this.moves[index] === move) return index;
      if (!this.#torus.areParallel(this.moves[index], move)) break;
    }
    return -1;
  }

  push(move: number): void {
    const growth = this.#growth(move);
    if (growth === 1) {
      this.#append(move);
      return;
    }
    // The line either steps back, or is past half way, from where the other way round is shorter.
    for (let index = this.layerStart(move); index < this.length; index++) {
      if (this.moves[index] === move) this.moves[index] = move ^ 1;
    }
    if (growth === -1) this.take(this.find(move ^ 1));
  }

  /** Removes and returns a move of the top layer. */
  take(index: number): number {
    const move = this.moves[index];
    this.moves[index] = this.moves[--this.length];
    return move;
  }

  invertEach(): void {
    for (let index = 0; index < this.length; index++) this.moves[index] ^= 1;
  }

  toArray(): number[] {
    return Array.from(this.moves.subarray(0, this.length));
  }

  /** How much longer pushing a move would make the list: 1, 0 or -1. */
  #growth(move: number): number {
    let steps = 1;
    for (let index = this.layerStart(move); index < this.length; index++) {
      if (this.moves[index] === (move ^ 1)) return -1;
      if (this.moves[index] === move) steps++;
    }
    return Math.min(1, this.#torus.rings[move].length - 2 * steps + 1);
  }

  #append(move: number): void {
    if (this.length === this.moves.length) {
      const roomier = new Int32Array(2 * this.length);
      roomier.set(this.moves);
      this.moves = roomier;
    }
    this.moves[this.length++] = move;
  }
}

/** The same rotation without the moves that cancel or go the long way round. */
export function tidy(torus: Torus, moves: readonly number[]): number[] {
  return new MoveStack(torus, moves).toArray();
}
