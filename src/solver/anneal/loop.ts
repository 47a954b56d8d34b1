// A solution and the scramble that it undoes make a loop, which leads from any position on it back to the
// same. With distinct dots, a draft may thus begin and end anywhere on that loop: it holds the last moves of
// the solution, then the scramble as one step, and then the first moves.
// A draft changes most easily near the place where its faults are measured. In a draft that is cut open like
// this, that place has moves on both sides of it.

import type { Task } from '../base/task.ts';
import { undoing } from '../base/torus.ts';
import { MOST_CELLS, SCRAMBLE } from './geometry.ts';

/** The draft that is cut open after the first `cut` of these moves. */
export function cutOpen(moves: readonly number[], cut: number): number[] {
  return [...moves.slice(cut), SCRAMBLE, ...moves.slice(0, cut)];
}

/** The moves of any draft, in the order in which they are played. */
export function played(list: readonly number[]): number[] {
  const index = list.indexOf(SCRAMBLE);
  return index < 0 ? [...list] : [...list.slice(index + 1), ...list.slice(0, index)];
}

/** For each cell, where the draft takes its dot. */
export function finalCells({ torus, start }: Task, list: readonly number[]): Int32Array {
  const cells = torus.cells();
  for (const move of undoing(list)) {
    if (move < SCRAMBLE) torus.rotate(cells, move);
    else unscramble(cells, start);
  }
  return cells;
}

/** A copy of the cells, kept here so that no array is made in the inner loops. */
const before = new Int32Array(MOST_CELLS);

/** Moves the contents of the cells as the scramble does, which turns the goal into `start`. */
export function scramble(cells: Int32Array, start: Int32Array): void {
  for (let cell = 0; cell < start.length; cell++) before[cell] = cells[cell];
  for (let cell = 0; cell < start.length; cell++) cells[cell] = before[start[cell]];
}

export function unscramble(cells: Int32Array, start: Int32Array): void {
  for (let cell = 0; cell < start.length; cell++) before[cell] = cells[cell];
  for (let cell = 0; cell < start.length; cell++) cells[start[cell]] = before[cell];
}
