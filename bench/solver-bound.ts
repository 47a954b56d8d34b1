// A lower bound on the mean length of the shortest solutions of a goal's boards. Each list of moves solves only one
// board, so the boards that are left over once all the short lists are counted need longer ones.
//
// A list of counts, here, holds how many ways there are with no moves, with one move, with two, and so on.

import type { Pattern } from '../src/model/rotation/pattern.ts';

export function meanLowerBound(goal: Pattern): number {
  const boards = countBoards(goal);
  const rowRuns = countRuns(goal.rows, goal.columns);
  const columnRuns = countRuns(goal.columns, goal.rows);
  // Runs of row moves and of column moves take turns, and the empty list may be followed by either.
  const endingInRows = [1];
  const endingInColumns = [1];
  let lists = 1;
  let mean = 0;
  for (let length = 1; lists < boards; length++) {
    // This share of the boards needs at least `length` moves.
    mean += 1 - lists / boards;
    endingInRows.push(countJoined(endingInColumns, rowRuns, length));
    endingInColumns.push(countJoined(endingInRows, columnRuns, length));
    lists += endingInRows[length] + endingInColumns[length];
  }
  return mean;
}

/** How many arrangements of the dots can reach the goal. */
function countBoards({ cells, rows, columns }: Pattern): number {
  const seen = new Map<string, number>();
  let boards = 1;
  for (const [index, label] of cells.entries()) {
    const alike = (seen.get(label) ?? 0) + 1;
    seen.set(label, alike);
    boards *= (index + 1) / alike;
  }
  const keepsParity = seen.size === cells.length && rows % 2 === 1 && columns % 2 === 1;
  return keepsParity ? boards / 2 : boards;
}

/** The counts of the ways to turn at least one of some parallel lines, each the shorter way round. */
function countRuns(lines: number, lineLength: number): number[] {
  const turns = new Array(Math.floor(lineLength / 2) + 1).fill(0);
  for (let shift = 0; shift < lineLength; shift++) turns[Math.min(shift, lineLength - shift)]++;
  let runs = [1];
  for (let line = 0; line < lines; line++) {
    const lengths = runs.length + turns.length - 1;
    runs = Array.from({ length: lengths }, (_, length) => countJoined(runs, turns, length));
  }
  return runs.with(0, 0);
}

/** How many ways there are to make `length` moves by following one of `first` with one of `second`. */
function countJoined(first: readonly number[], second: readonly number[], length: number): number {
  return first.reduce((sum, count, moves) => sum + count * (second[length - moves] ?? 0), 0);
}
