import type { Move } from '../../model/rotation/move.ts';
import { lift, lower, repeat } from './cells.ts';
import { nameAt, type Position, type Recipe } from './step.ts';
import { borrowTwin, tradeTwins } from './twins.ts';

/**
 * For the last two dots. No cycles of three add up to one swap, so it takes either a second swap that
 * nobody sees, between twins, or a line of even length that ends up turned by one cell.
 */
export function swapTwo(position: Position): Recipe {
  const { rows, columns } = position.board;
  const withTwin = borrowTwin(position);
  if (withTwin) return withTwin;
  if (columns % 2 === 0) return turnLastRow(position);
  return rows % 2 === 0 ? turnLastColumn(position) : tradeTwins(position);
}

/** Puts the last dot after its neighbour, and then every other dot of the row one place on. */
function turnLastRow(position: Position): Recipe {
  const { rows, columns, cells } = position.board;
  const [dot, home] = [cells.length - 2, cells.length - 1];
  const [name, other] = [nameAt(position, dot), nameAt(position, home)];
  const left: Move = `L${rows - 1}`;
  const [up, down] = [lift(columns - 2), lower(columns - 2)];
  const parts = [
    { label: 'Up', say: `Lift ${name} out of the row`, aim: `to take ${name} out`, moves: up },
    {
      label: 'Left left down',
      say: 'Slide the row left twice, and lower',
      aim: `to put ${name} after ${other}`,
      moves: [left, left, ...down],
    },
    {
      label: 'Left up left down',
      say: `Left, up, left, down, until ${other} is at the far right`,
      aim: `to work ${other} to the far right`,
      moves: repeat([left, ...up, left, ...down], columns / 2 - 1),
    },
    { label: 'Left', say: 'Slide the row into place', aim: `to bring ${name} home`, moves: [left] },
  ];
  return { trick: 'swap-two', dot, home, parts };
}

/** Passes every dot of the last column through the last row, which moves each one place on. */
function turnLastColumn(position: Position): Recipe {
  const { rows, columns, cells } = position.board;
  const [dot, home] = [cells.length - 2, cells.length - 1];
  const down = lower(columns - 1);
  const round: Move[] = [...down, `R${rows - 1}`, ...down, `L${rows - 1}`];
  const aim = 'repeating down, right, down, left';
  const parts = [
    {
      label: 'Down right down left',
      say: 'Last column and last row: down, right, down, left',
      aim,
      moves: round,
    },
    {
      label: 'Repeat',
      say: `Repeat until ${nameAt(position, home)} is home`,
      aim,
      moves: repeat(round, rows / 2 - 1),
    },
    {
      label: 'Down',
      say: 'Lower the column into place',
      aim: `to bring ${nameAt(position, dot)} home`,
      moves: down,
    },
  ];
  return { trick: 'swap-two', dot, home, parts };
}
