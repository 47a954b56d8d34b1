import type { Shape } from '../../model/grid.ts';
import { type Pattern, patternOf } from '../../model/rotation/pattern.ts';
import { isOdd } from '../../model/rotation/reachable.ts';

// A numbered board and its moves as plain numbers, because one import replays millions of moves.
// A tile is a dot's home cell, counted from 0. A move is its `codeOf`.

export function tilesOf(board: Pattern): number[] {
  return board.cells.map((label) => Number(label) - 1);
}

export function boardOf(shape: Shape, tiles: readonly number[]): Pattern {
  const labels = tiles.map((tile) => String(tile + 1));
  return patternOf(shape, labels);
}

export function isSolved(tiles: readonly number[]): boolean {
  return tiles.every((tile, cell) => tile === cell);
}

/** Whether these are the board's tiles, each once, in an order that rotations can reach. */
export function isSolvable({ rows, columns }: Shape, tiles: readonly number[]): boolean {
  const count = rows * columns;
  if (tiles.length !== count || new Set(tiles).size !== count) return false;
  return tiles.every((tile) => tile < count) && (count % 2 === 0 || !isOdd(tiles));
}

/** Makes a move, unless the board lacks its line or the line does not carry the `held` tile. */
export function tryMove({ rows, columns }: Shape, tiles: number[], code: number, held?: number): boolean {
  const isColumn = (code & 2) !== 0;
  if (code >= 4 * (isColumn ? columns : rows)) return false;
  const line = code >> 2;
  if (held !== undefined) {
    const cell = tiles.indexOf(held);
    if (line !== (isColumn ? cell % columns : Math.floor(cell / columns))) return false;
  }
  const stride = isColumn ? columns : 1;
  const first = isColumn ? line : line * columns;
  const last = first + stride * ((isColumn ? rows : columns) - 1);
  if (code & 1) rotate(tiles, last, first, -stride);
  else rotate(tiles, first, last, stride);
  return true;
}

/** Pulls a line toward the cell `front`, whose tile wraps round to `back`. */
function rotate(tiles: number[], front: number, back: number, stride: number): void {
  const wrapped = tiles[front];
  for (let cell = front; cell !== back; cell += stride) tiles[cell] = tiles[cell + stride];
  tiles[back] = wrapped;
}
