import { rowAndColumn, type Shape } from '../../model/grid.ts';
import { lift, lower, slideRow } from './cells.ts';
import { dotDown, slideIn } from './slide.ts';
import type { Part, Recipe } from './step.ts';

/**
 * Takes the place down to the dot and back, so that the only row to slide is an unfinished one.
 * Where two columns go down, either may go back first.
 */
export function fetchDot(shape: Shape, dot: number, home: number): Recipe[] {
  const parts = fetchParts(shape, dot, home);
  const [placeUp, otherUp] = parts.slice(-2);
  const orders = otherUp.moves.length > 0 ? [parts, [...parts.slice(0, -2), otherUp, placeUp]] : [parts];
  return orders.map((each) => ({ trick: 'fetch', dot, home, parts: each }));
}

export function fetchParts(shape: Shape, dot: number, home: number): Part[] {
  const [homeRow, homeColumn] = rowAndColumn(shape, home);
  const [dotRow, dotColumn] = rowAndColumn(shape, dot);
  const dip = dotRow === homeRow ? 1 : 0;
  const aside = dotColumn === homeColumn ? sideways(shape, dotColumn) : 0;
  const row = dotRow + dip;
  return [
    dotDown(dotRow, dotColumn, dip),
    {
      label: 'Dot aside',
      moves: slideRow(shape, row, aside),
      reason: ({ dot, place }) => `In one column, ${dot} and ${place} can never meet.`,
    },
    {
      label: 'Column down',
      moves: lower(homeColumn, row - homeRow),
      aim: ({ dot, place }) => `until ${place} is in the same row as ${dot}`,
      reason: () => 'Fetch moves some squares, but only for a moment.',
      carriesPlace: true,
    },
    slideIn('Dot in', shape, row, homeColumn - dotColumn - aside),
    {
      label: 'Column up',
      moves: lift(homeColumn, row - homeRow),
      aim: ({ dot }, by) => `${by}, to bring ${dot} home`,
    },
    {
      label: 'Other column up',
      moves: lift(dotColumn, dip),
      reason: () => 'Two columns moved, so both must go back.',
    },
  ];
}

/** A shift of one cell that keeps a dot from going round the edge. */
export function sideways({ columns }: Shape, column: number): number {
  return column === columns - 1 ? -1 : 1;
}
