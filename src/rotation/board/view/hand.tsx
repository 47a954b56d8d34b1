import './hand.css';
import type { VNode } from 'preact';
import { rowAndColumn, type Shape } from '../../../model/grid.ts';
import { axisOf, lineThrough, stepOf } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { classes } from '../../../shell/widgets/elements.tsx';
import type { ShownDrag } from './board-state.ts';

/** A pointing hand, with its fingertip at the origin. */
const FINGER =
  'M-7 2a7 7 0 0 1 14 0V28a7 7 0 0 1 13 2a7 7 0 0 1 13 3a6.5 6.5 0 0 1 13 3V54Q46 66 38 78H4Q-4 72-20 48a6 6 0 0 1 9-8L-7 45z' +
  'M7 28v12M20 30v10M33 33v9';
/** Arrows along a row, from the middle of a cell that is 100 wide. */
const ONE_WAY = 'M50 50h85m-18-16l18 16l-18 16';
const BOTH_WAYS = 'M-30 50h160m-18-16l18 16l-18 16M-12 34l-18 16l18 16';

/**
 * Shows a drag without making it. Without a `move` it is only an example, and a caption keeps it from being taken
 * for a hint. Screen readers are not told of it, as their users have the arrow buttons.
 */
export function Hand({ cell, move, shape }: ShownDrag & { readonly shape: Shape }): VNode {
  const [row, column] = rowAndColumn(shape, cell);
  const step = move ? stepOf(move) : 1;
  const isDown = move !== undefined && axisOf(move) === 'column';
  const style = {
    // The lines of a CSS grid count from 1, and the board's first row and column are its edges.
    gridArea: `${row + 2} / ${column + 2}`,
    '--across': isDown ? 0 : step,
    '--down': isDown ? step : 0,
    '--angle': `${(isDown ? 90 : 0) + (step > 0 ? 0 : 180)}deg`,
  };
  return (
    <div class={classes('hand', !move && 'passing')} style={style}>
      <svg class="way" viewBox="0 0 100 100" aria-hidden="true">
        <path d={move ? ONE_WAY : BOTH_WAYS} />
      </svg>
      <svg class="finger" viewBox="0 0 100 100" aria-hidden="true">
        <path d={FINGER} />
      </svg>
      {!move && <p aria-hidden="true">Drag any row or column</p>}
    </div>
  );
}

/**
 * A drag that gives nothing away: to and fro on the row that has the most dots in place. Anybody can see which row
 * that is, and the solution is not looked at.
 */
export function harmlessDrag(board: Pattern, goal: Pattern): ShownDrag {
  const { rows, columns } = board;
  const inPlace = new Array<number>(rows).fill(0);
  for (const [cell, label] of board.cells.entries())
    if (label === goal.cells[cell]) inPlace[lineThrough(board, 'row', cell)]++;
  return { cell: inPlace.indexOf(Math.max(...inPlace)) * columns + Math.floor((columns - 1) / 2) };
}
