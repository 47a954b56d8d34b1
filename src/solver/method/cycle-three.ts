import { rowAndColumn } from '../../model/grid.ts';
import { cellsBetween, lift, lower, runLength, slideRow } from './cells.ts';
import { slideIn } from './slide.ts';
import { nameAt, type Part, type Position, type Recipe, untilInPlace } from './step.ts';

const AFTER_FINISHED = 'The dashed ring comes straight after this row’s finished dots.';

/** Brings a dot to `home` in the last row. Best is a wrong dot, with the helper that leaves most dots finished. */
export function cycleThree(position: Position, home: number): Recipe[] {
  const { cells } = position.board;
  const goalCells = position.goal.cells;
  const later = cellsBetween(home + 1, cells.length);
  return later
    .filter((dot) => cells[dot] === goalCells[home])
    .flatMap((dot) => later.filter((helper) => helper !== dot).map((helper) => ({ dot, helper })))
    .map(({ dot, helper }) => {
      const after = [...cells];
      after[home] = cells[dot];
      after[helper] = cells[home];
      after[dot] = cells[helper];
      const inPlace = later.filter((cell) => after[cell] === goalCells[cell]).length;
      const wrong = Number(cells[dot] !== goalCells[dot]);
      return { dot, helper, wrong, inPlace, run: runLength(after, goalCells) };
    })
    .sort((a, b) => b.wrong - a.wrong || b.run - a.run || b.inPlace - a.inPlace)
    .map(({ dot, helper }) => ({
      trick: 'cycle-three',
      dot,
      home,
      parts: cycleParts(position, dot, home, helper),
    }));
}

/** In the last row, `dot` goes to `home`, the dot there to `helper`, and the helper to where `dot` was. */
export function cycleParts(position: Position, dot: number, home: number, helper: number): Part[] {
  const { board } = position;
  const [row, column] = rowAndColumn(board, dot);
  // Twins that are finished already can take part too, and then the place is elsewhere.
  const isNextPlace = dot > home && home === runLength(board.cells, position.goal.cells);
  return [
    { label: 'Up', moves: lift(column), aim: ({ dot }, by) => `${by}, to take ${dot} out of the last row` },
    { ...placeUnder(position, dot, home), ...(isNextPlace && { reason: () => AFTER_FINISHED }) },
    { label: 'Down', moves: lower(column), aim: untilInPlace },
    {
      ...slideToColumn(position, helper, column, home - helper),
      reason: () => 'Now comes a helper: a round dot of this row with no ring, never a square.',
    },
    { label: 'Up', moves: lift(column), aim: (_, by) => `${by}, to take the helper out of the last row` },
    slideIn('Slide', board, row, helper - dot),
    { label: 'Down', moves: lower(column), aim: (_, by) => `${by}, to mend the rows above` },
  ];
}

/** The part that slides a place in the last row to the column of its dot. */
export function placeUnder({ board }: Position, dot: number, home: number): Part {
  const [, column] = rowAndColumn(board, dot);
  const [row, homeColumn] = rowAndColumn(board, home);
  return {
    label: 'Slide',
    moves: slideRow(board, row, column - homeColumn),
    aim: ({ dot, place }) => `until ${place} is under ${dot}`,
    isEitherWay: true,
    carriesPlace: true,
  };
}

/** The part that slides the last row by `shift`, for the dot that began the step in `cell` to reach a column. */
export function slideToColumn(position: Position, cell: number, column: number, shift: number): Part {
  return {
    label: 'Slide',
    moves: slideRow(position.board, position.board.rows - 1, shift),
    aim: (_, by) => `${by}, to bring ${nameAt(position, cell, 'a round')} into column ${column + 1}`,
    isEitherWay: true,
  };
}
