import type { Torus } from '../torus.ts';

/** A number that sums up a position: one weight for each dot, by its cell and its colour. */
export class PositionKey {
  readonly #torus: Torus;
  readonly #colours: number;
  readonly #weights: Int32Array;

  constructor(torus: Torus, colours: number, weight: (cell: number, colour: number) => number) {
    this.#torus = torus;
    this.#colours = colours;
    this.#weights = new Int32Array(torus.size * colours);
    for (let cell = 0; cell < torus.size; cell++) {
      for (let colour = 0; colour < colours; colour++) {
        this.#weights[cell * colours + colour] = weight(cell, colour);
      }
    }
  }

  of(board: Int32Array): number {
    return board.reduce((key, colour, cell) => (key + this.#weights[cell * this.#colours + colour]) | 0, 0);
  }

  /** The key that the board would have after a move, given the key that it has. */
  after(key: number, board: Int32Array, move: number): number {
    const ring = this.#torus.rings[move];
    let arriving = board[ring[ring.length - 1]];
    for (let index = 0; index < ring.length; index++) {
      const leaving = board[ring[index]];
      const first = ring[index] * this.#colours;
      key = (key + this.#weights[first + arriving] - this.#weights[first + leaving]) | 0;
      arriving = leaving;
    }
    return key;
  }
}
