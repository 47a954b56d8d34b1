// The annealer's innermost loops work on arrays that are constants of their modules. An engine then knows
// each array's address and length, which saves about a third of the time.
// That holds only while the bundler leaves them `const`.
// All searches share these arrays, so a search loads them afresh after every pause.

import { LONGEST_SIDE } from '../../model/rotation/pattern.ts';
import type { Torus } from '../torus.ts';

export const MOST_CELLS: number = LONGEST_SIDE * LONGEST_SIDE;
export const MOST_MOVES: number = 4 * LONGEST_SIDE;
/** The room for one move in `rings` and `crossings`. */
export const RING_ROOM = 32;

/** For each move, the last cell of its line and then all of them: each passes its dot to the next. */
export const rings: Int32Array = new Int32Array(MOST_MOVES * RING_ROOM);
/** The line that crosses each of those cells. */
export const crossings: Int32Array = new Int32Array(MOST_MOVES * RING_ROOM);
export const ringLengths: Int32Array = new Int32Array(MOST_MOVES);
/** For each move, 0 for a row and 1 for a column. The entry after the last is neither. */
export const axes: Int32Array = new Int32Array(MOST_MOVES + 1).fill(2);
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
    ringLengths[move] = ring.length;
    offsets[move] = Math.min(ring[0], previous);
    rings[move * RING_ROOM] = previous;
    for (let place = 1; place <= ring.length; place++) {
      const cell = ring[place - 1];
      rings[move * RING_ROOM + place] = cell;
      crossings[move * RING_ROOM + place] = (axis === 0 ? torus.columnMove(cell) : torus.rowMove(cell)) >> 1;
      sources[4 * cell + 2 * axis + (move & 1)] = previous;
      linesThrough[2 * cell + axis] = move >> 1;
      previous = cell;
    }
  }
}

/** The cell from which a move brings a dot to a cell of its line. */
export function sourceOf(cell: number, move: number): number {
  return sources[(cell << 2) | (axes[move] << 1) | (move & 1)];
}
