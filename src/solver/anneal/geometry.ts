// The annealer's inner loops use arrays that are module constants. A JavaScript engine then knows each array's
// address and length, which saves about a third of the time, as long as the bundler leaves them `const`. All
// searches share these arrays, so a search loads them again after every pause.

import { LONGEST_SIDE } from '../../model/rotation/pattern.ts';
import type { Torus } from '../base/torus.ts';

export const MOST_CELLS: number = LONGEST_SIDE * LONGEST_SIDE;
export const MOST_MOVES: number = 4 * LONGEST_SIDE;
/** Not a move, but a step in a draft (see `loop.ts`). As with a move, `SCRAMBLE ^ 1` takes it back. */
export const SCRAMBLE: number = MOST_MOVES + 2;

/** For each move, the first cell of its line, the last, and the step from each to the next, as the dots go. */
export const heads: Int32Array = new Int32Array(MOST_MOVES);
export const tails: Int32Array = new Int32Array(MOST_MOVES);
export const strides: Int32Array = new Int32Array(MOST_MOVES);
export const ringLengths: Int32Array = new Int32Array(MOST_MOVES);
/** For each move, 0 for a row and 1 for a column. The end of a draft has 2, and the scramble 4. */
export const axes: Int32Array = new Int32Array(SCRAMBLE + 2).fill(2).fill(4, SCRAMBLE);
/** For each move, its share in the number of a cell: those of two crossing moves add up to their corner. */
export const offsets: Int32Array = new Int32Array(MOST_MOVES);
/** For each cell, where its dot comes from in a move right, left, down and up. */
const sources = new Int32Array(4 * MOST_CELLS);
/** For each cell, its row's line and its column's line. */
export const linesThrough: Int32Array = new Int32Array(2 * MOST_CELLS);

/** Where the rows' lines begin, where the columns' begin, and where those end. */
export const firstLines: Int32Array = new Int32Array(3);

let loaded: Torus | undefined;

export function loadGeometry(torus: Torus): void {
  if (torus === loaded) return;
  loaded = torus;
  firstLines.set([0, torus.rows, torus.rows + torus.columns]);
  for (let move = 0; move < torus.moveCount; move++) {
    const ring = torus.rings[move];
    const axis = torus.isRowMove(move) ? 0 : 1;
    let previous = ring[ring.length - 1];
    axes[move] = axis;
    heads[move] = ring[0];
    tails[move] = previous;
    strides[move] = ring[1] - ring[0];
    ringLengths[move] = ring.length;
    offsets[move] = Math.min(ring[0], previous);
    for (const cell of ring) {
      sources[4 * cell + 2 * axis + (move & 1)] = previous;
      linesThrough[2 * cell + axis] = move >> 1;
      previous = cell;
    }
  }
}

/** The line that crosses a move's line at one of its cells. */
export function crossingAt(cell: number, move: number): number {
  return linesThrough[(cell << 1) | (axes[move] ^ 1)];
}

/** The cell from which a move brings a dot to a cell of its line. */
export function sourceOf(cell: number, move: number): number {
  return sources[(cell << 2) | (axes[move] << 1) | (move & 1)];
}
