import type { Shape } from '../../model/grid.ts';
import { lift, lower, repeat } from './cells.ts';
import type { Part, Position, Recipe } from './step.ts';
import { borrowTwin, tradeTwins } from './twins.ts';

/**
 * For the last two dots. No cycles of three add up to one swap, so it takes either a second swap that
 * nobody sees, between twins, or a line of even length that ends up turned by one cell.
 */
export function swapTwo(position: Position): Recipe[] {
  const { board } = position;
  const borrowings = borrowTwin(position);
  if (board.rows % 2 === 1 && board.columns % 2 === 1)
    return borrowings.length > 0 ? borrowings : [tradeTwins(position)];
  const dot = board.cells.length - 2;
  const home = board.cells.length - 1;
  const parts = board.columns % 2 === 0 ? turnLastRow(board) : turnLastColumn(board);
  return [
    ...borrowings,
    { trick: 'swap-two', dot, home, parts, why: 'Only the last two dots are wrong, so this is Swap two.' },
  ];
}

/** Puts the last dot after its neighbour, and then every other dot of the row one place on. */
function turnLastRow({ rows, columns }: Shape): Part[] {
  const up: Part = { label: 'Up', moves: lift(columns - 2) };
  const down: Part = { label: 'Down', moves: lower(columns - 2) };
  const left: Part = { label: 'Left', moves: [`L${rows - 1}`] };
  const leftTwice: Part = { label: 'Left 2', moves: repeat(left.moves, 2) };
  return [up, leftTwice, down, ...repeat([left, up, left, down], columns / 2 - 1), left];
}

/** Passes every dot of the last column through the last row, which moves each one place on. */
function turnLastColumn({ rows, columns }: Shape): Part[] {
  const down: Part = { label: 'Down', moves: lower(columns - 1) };
  const left: Part = { label: 'Left', moves: [`L${rows - 1}`] };
  const right: Part = { label: 'Right', moves: [`R${rows - 1}`] };
  return [...repeat([down, right, down, left], rows / 2), down];
}
