import { inverse, type Move } from '../../model/rotation/move.ts';
import { Pattern } from '../../model/rotation/pattern.ts';
import { cellAfter, cellsBetween, runLength } from '../../solver/method/cells.ts';

/** Swap two on the widest board, the longest trick that people make alone, takes 41 moves. */
const LONGEST_TRICK = 45;
/** A solution of up to this many moves is no longer than a Fetch, so it is not called a shortcut. */
const SHORT_WAY = 4;

export interface Finished {
  readonly count: number;
  /** Where those dots are now. */
  readonly cells: readonly number[];
  /** Whether all of them are home. */
  readonly isWhole: boolean;
}

/** The most dots that were finished during the last `span` moves. A trick disturbs them, but they still count. */
export function recentlyFinished(
  board: Pattern,
  goal: Pattern,
  played: readonly Move[],
  span = LONGEST_TRICK,
): Finished {
  const home = runLength(board.cells, goal.cells);
  const earlier = new Pattern(board);
  let count = home;
  let since = played.length;
  for (let index = played.length - 1; index >= Math.max(played.length - span, 0); index--) {
    earlier.move(inverse(played[index]));
    const run = runLength(earlier.cells, goal.cells);
    if (run > count) {
      count = run;
      since = index;
    }
  }
  const moves = played.slice(since);
  const cells = cellsBetween(0, count).map((cell) => (cell < home ? cell : cellAfter(board, cell, moves)));
  return { count, cells, isWhole: count === home };
}

/** Whether a way to the goal breaks a row that is finished now. */
export function breaksFinishedRows(board: Pattern, goal: Pattern, way: readonly Move[]): boolean {
  const rowsOf = ({ cells }: Pattern): number => Math.floor(runLength(cells, goal.cells) / goal.columns);
  const rows = rowsOf(board);
  const later = new Pattern(board);
  const breaks = (move: Move): boolean => {
    later.move(move);
    return rowsOf(later) < rows;
  };
  return way.length > SHORT_WAY && way.some(breaks);
}
