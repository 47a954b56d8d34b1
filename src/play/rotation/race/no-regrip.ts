import type { Shape } from '../../../model/grid.ts';
import { type Axis, axisOf, lineOf, type Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import type { Race } from './race.ts';

/** The home of the dot that is held: the middle cell, or the nearest above and to the left of the middle. */
export function heldHome({ rows, columns }: Shape): number {
  return Math.floor((rows - 1) / 2) * columns + Math.floor((columns - 1) / 2);
}

/** Where the held dot is on a numbered board. */
export function heldCell(board: Pattern): Record<Axis, number> {
  const index = board.cells.indexOf(String(heldHome(board) + 1));
  return { row: Math.floor(index / board.columns), column: index % board.columns };
}

/** In no-regrip only the held dot's row and column move. The other events allow every move. */
export function isAllowed({ event }: Race, board: Pattern, move: Move): boolean {
  return event !== 'no-regrip' || heldCell(board)[axisOf(move)] === lineOf(move);
}
