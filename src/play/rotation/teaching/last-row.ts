import type { Pattern } from '../../../model/rotation/pattern.ts';

/** Where most players get stuck. It stands apart from the method, so that asking does not load it. */
export function hasOnlyLastRowWrong(board: Pattern, goal: Pattern): boolean {
  const firstWrong = board.cells.findIndex((label, cell) => label !== goal.cells[cell]);
  return firstWrong >= board.cells.length - board.columns;
}
