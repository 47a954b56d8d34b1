import { rowAndColumn, type Shape, wrap } from '../../model/grid.ts';
import { axisOf, lineOf, type Move, moveOf, stepOf, stepsOf } from '../../model/rotation/move.ts';

/** How many dots are in place from the top left, in reading order. These are the finished dots. */
export function runLength(cells: readonly string[], goalCells: readonly string[]): number {
  const firstWrong = cells.findIndex((label, cell) => label !== goalCells[cell]);
  return firstWrong < 0 ? cells.length : firstWrong;
}

/** The cells from `first` up to but not including `end`. */
export function cellsBetween(first: number, end: number): number[] {
  return Array.from({ length: end - first }, (_, index) => first + index);
}

/** Where the moves take the dot in a cell. */
export function cellAfter(shape: Shape, cell: number, moves: readonly Move[]): number {
  let [row, column] = rowAndColumn(shape, cell);
  for (const move of moves) {
    if (axisOf(move) === 'row') {
      if (lineOf(move) === row) column = wrap(column + stepOf(move), shape.columns);
    } else if (lineOf(move) === column) row = wrap(row + stepOf(move), shape.rows);
  }
  return row * shape.columns + column;
}

/** Slides a row to the right by `shift`, round the edge only if that is shorter. */
export function slideRow(shape: Shape, row: number, shift: number): Move[] {
  if (2 * Math.abs(shift) > shape.columns) return stepsOf(shape, 'row', row, shift);
  return repeat([moveOf('row', row, shift)], Math.abs(shift));
}

/** A column never takes the short way round, so that "down" and "up" mean what they say. */
export function lower(column: number, distance = 1): Move[] {
  return repeat<Move>([`D${column}`], distance);
}

export function lift(column: number, distance = 1): Move[] {
  return repeat<Move>([`U${column}`], distance);
}

export function repeat<Item>(items: readonly Item[], times: number): Item[] {
  const all: Item[] = [];
  for (let time = 0; time < times; time++) all.push(...items);
  return all;
}
