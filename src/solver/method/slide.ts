import { rowAndColumn, type Shape } from '../../model/grid.ts';
import { lift, lower, slideRow } from './cells.ts';
import { type Part, type Recipe, untilInPlace } from './step.ts';

/** For a dot in the row of its place, when the whole row is free to move. */
export function slideAlong(shape: Shape, dot: number, home: number): Recipe {
  const [row] = rowAndColumn(shape, home);
  const part = {
    ...slideIn('Slide home', shape, row, home - dot),
    reason: () => 'One plain slide is enough here.',
  };
  return { trick: 'slide', dot, home, parts: [part] };
}

/** For a place in the top row, whose column holds nothing finished yet. */
export function slideUp(shape: Shape, dot: number, home: number): Recipe {
  const [dotRow, dotColumn] = rowAndColumn(shape, dot);
  const row = Math.max(dotRow, 1);
  const parts: Part[] = [
    dotDown(dotRow, dotColumn, row - dotRow),
    {
      label: 'Slide under',
      moves: slideRow(shape, row, home - dotColumn),
      aim: ({ dot, place }) => `until ${dot} is under ${place}`,
      isEitherWay: true,
    },
    { label: 'Column up', moves: lift(home, row), aim: untilInPlace },
  ];
  return { trick: 'slide', dot, home, parts };
}

/** The part that takes a dot out of a row that has finished dots. */
export function dotDown(row: number, column: number, distance: number): Part {
  return {
    label: 'Dot down',
    moves: lower(column, distance),
    reason: ({ dot }) =>
      `Sliding row ${row + 1} would move finished dots, so ${dot} must get out of that row.`,
  };
}

/** A part that slides a step's dot into its place. */
export function slideIn(label: string, shape: Shape, row: number, shift: number): Part {
  return { label, moves: slideRow(shape, row, shift), aim: untilInPlace, isEitherWay: true };
}
