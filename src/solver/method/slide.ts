import { lift, lower, rowAndColumn, slideRow } from './cells.ts';
import { nameAt, type Position, type Recipe } from './step.ts';

/** For a dot in the row of its place, when the whole row is free to move. */
export function slideAlong(position: Position, dot: number, home: number): Recipe {
  const { board } = position;
  const [row] = rowAndColumn(board, home);
  const name = nameAt(position, dot);
  const moves = slideRow(board, row, home - dot);
  const parts = [
    { label: 'Slide along', say: `Slide ${name} along to its place`, aim: `to bring ${name} home`, moves },
  ];
  return { trick: 'slide', dot, home, parts };
}

/** For a place in the top row, whose column holds nothing finished yet. */
export function slideUp(position: Position, dot: number, home: number): Recipe {
  const { board } = position;
  const [dotRow, dotColumn] = rowAndColumn(board, dot);
  const row = Math.max(dotRow, 1);
  const name = nameAt(position, dot);
  const parts = [
    {
      label: 'Dot down',
      say: `Lower ${name} out of the top row`,
      aim: `to free ${name}`,
      moves: lower(dotColumn, row - dotRow),
    },
    {
      label: 'Under its place',
      say: `Slide ${name} under its place`,
      aim: `to bring ${name} under its place`,
      moves: slideRow(board, row, home - dotColumn),
    },
    { label: 'Up', say: `Lift ${name} into its place`, aim: `to lift ${name} home`, moves: lift(home, row) },
  ];
  return { trick: 'slide', dot, home, parts };
}
