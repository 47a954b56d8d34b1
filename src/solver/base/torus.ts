import { type Shape, wrap } from '../../model/grid.ts';
import { axisOf, lineOf, type Move, moveOf, stepOf } from '../../model/rotation/move.ts';

/**
 * The geometry of a board, in numbers. Cells count row by row, and lines count the rows and then the
 * columns. Move `2 * line` turns a line right or down, and `move ^ 1` is the inverse of any move.
 */
export class Torus implements Shape {
  readonly rows: number;
  readonly columns: number;
  readonly size: number;
  readonly moveCount: number;
  /** For each move, the cells of its line: each passes its dot to the next, and the last to the first. */
  readonly rings: readonly Int32Array[];
  /** For each move, where it takes the dot of each cell. */
  readonly destinations: readonly Int32Array[];

  constructor({ rows, columns }: Shape) {
    this.rows = rows;
    this.columns = columns;
    this.size = rows * columns;
    this.moveCount = 2 * (rows + columns);
    this.rings = Array.from({ length: this.moveCount }, (_, move) => this.#ringOf(move));
    this.destinations = this.rings.map((_, move) => {
      const cells = this.cells();
      this.rotate(cells, move ^ 1);
      return cells;
    });
  }

  /** A new board on which each cell holds its own number. */
  cells(): Int32Array {
    return new Int32Array(this.size).map((_, cell) => cell);
  }

  isRowMove(move: number): boolean {
    return move < 2 * this.rows;
  }

  areParallel(first: number, second: number): boolean {
    return this.isRowMove(first) === this.isRowMove(second);
  }

  rowOf(cell: number): number {
    return (cell / this.columns) | 0;
  }

  columnOf(cell: number): number {
    return cell % this.columns;
  }

  /** The move that takes the cell's row right. */
  rowMove(cell: number): number {
    return 2 * this.rowOf(cell);
  }

  /** The move that takes the cell's column down. */
  columnMove(cell: number): number {
    return 2 * (this.rows + this.columnOf(cell));
  }

  rotate(board: Int32Array, move: number): void {
    const ring = this.rings[move];
    let carried = board[ring[ring.length - 1]];
    for (let index = 0; index < ring.length; index++) {
      const cell = ring[index];
      const displaced = board[cell];
      board[cell] = carried;
      carried = displaced;
    }
  }

  /** A copy of the board with the moves made. */
  after(board: Int32Array, moves: readonly number[]): Int32Array {
    const copy = board.slice();
    for (const move of moves) this.rotate(copy, move);
    return copy;
  }

  encode(move: Move): number {
    const line = lineOf(move) + (axisOf(move) === 'row' ? 0 : this.rows);
    return 2 * line + (stepOf(move) > 0 ? 0 : 1);
  }

  decode(move: number): Move {
    const step = move & 1 ? -1 : 1;
    const line = move >> 1;
    return this.isRowMove(move) ? moveOf('row', line, step) : moveOf('column', line - this.rows, step);
  }

  #ringOf(move: number): Int32Array {
    const { rows, columns } = this;
    const line = move >> 1;
    const ring = this.isRowMove(move)
      ? new Int32Array(columns).map((_, column) => line * columns + column)
      : new Int32Array(rows).map((_, row) => row * columns + line - rows);
    return move & 1 ? ring.reverse() : ring;
  }
}

let latest: Torus | undefined;

/**
 * Keeps the last torus. Puzzles mostly come in runs of one shape, and building a torus takes longer than solving an
 * easy one.
 */
export function torusOf(shape: Shape): Torus {
  if (latest?.rows !== shape.rows || latest.columns !== shape.columns) latest = new Torus(shape);
  return latest;
}

/** The steps between two places on a ring of `length` cells, the shorter way round. */
export function ringDistance(from: number, to: number, length: number): number {
  const forward = wrap(to - from, length);
  return Math.min(forward, length - forward);
}

/** The moves that take back a list of moves. */
export function undoing(moves: readonly number[]): number[] {
  return moves.map((move) => move ^ 1).reverse();
}
