import type { Shape } from '../../model/grid.ts';
import type { Move } from '../../model/rotation/move.ts';
import { lift, lower, rowAndColumn, slideRow } from './cells.ts';
import { nameAt, type Part, type Position, type Recipe } from './step.ts';

/** Takes the place down to the dot and back, so that the only row to slide is an unfinished one. */
export function fetchDot(position: Position, dot: number, home: number): Recipe {
  return { trick: 'fetch', dot, home, parts: fetchParts(position.board, dot, home, nameAt(position, dot)) };
}

export function fetchParts(shape: Shape, dot: number, home: number, name: string): Part[] {
  const [homeRow, homeColumn] = rowAndColumn(shape, home);
  const [dotRow, dotColumn] = rowAndColumn(shape, dot);
  const dip = dotRow === homeRow ? 1 : 0;
  const aside = dotColumn === homeColumn ? sideways(shape, dotColumn) : 0;
  const row = dotRow + dip;
  const liftBack: Move[] = [...lift(homeColumn, row - homeRow), ...lift(dotColumn, dip)];
  return [
    {
      label: 'Dot down',
      say: `Lower ${name} out of its row`,
      aim: `to free ${name}`,
      moves: lower(dotColumn, dip),
    },
    {
      label: 'Dot aside',
      say: `Slide ${name} out of the column`,
      aim: `to move ${name} aside`,
      moves: slideRow(shape, row, aside),
    },
    {
      label: 'Place down',
      say: 'Lower its place to meet it',
      aim: `to meet ${name}`,
      moves: lower(homeColumn, row - homeRow),
    },
    {
      label: 'Dot in',
      say: `Slide ${name} into the column`,
      aim: `to put ${name} in its place`,
      moves: slideRow(shape, row, homeColumn - dotColumn - aside),
    },
    dip
      ? { label: 'Both up', say: 'Lift both columns back', aim: 'to put both columns back', moves: liftBack }
      : { label: 'Back up', say: 'Lift the column back', aim: `to lift ${name} home`, moves: liftBack },
  ];
}

/** A shift of one cell that keeps a dot from going round the edge. */
export function sideways({ columns }: Shape, column: number): number {
  return column === columns - 1 ? -1 : 1;
}
