import { cellAfter, lift, lower, rowAndColumn, slideRow } from './cells.ts';
import { cycleParts } from './cycle-three.ts';
import { fetchParts, sideways } from './fetch.ts';
import { movesOf, nameAt, type Part, type Position, type Recipe } from './step.ts';

/** If one of the last two dots has a finished twin, sends the twin home instead and takes its place. */
export function borrowTwin(position: Position): Recipe | undefined {
  const { cells, columns } = position.board;
  const [first, last] = [cells.length - 2, cells.length - 1];
  const dot = cells.slice(0, first).findLastIndex((label) => label === cells[first] || label === cells[last]);
  if (dot < 0) return undefined;
  const [home, twin] = cells[dot] === cells[last] ? [first, last] : [last, first];
  // A twin in the last row makes a third dot there, so no new trick is needed.
  return dot >= cells.length - columns
    ? { trick: 'cycle-three', dot, home, parts: cycleParts(position, dot, home, twin) }
    : { trick: 'swap-two', dot, home, parts: lowerTwinParts(position, dot, home, twin) };
}

function lowerTwinParts(position: Position, dot: number, home: number, twin: number): Part[] {
  const { board } = position;
  const [dotRow, column] = rowAndColumn(board, dot);
  const [row, homeColumn] = rowAndColumn(board, home);
  const [finished, other] = [nameAt(position, dot, 'finished'), nameAt(position, twin, 'other')];
  return [
    {
      label: 'Place under',
      say: `Slide its place under ${finished}`,
      aim: `to line up with ${finished}`,
      moves: slideRow(board, row, column - homeColumn),
    },
    {
      label: 'Dot down',
      say: 'Lower the dot into that place',
      aim: `to borrow ${finished}`,
      moves: lower(column, row - dotRow),
    },
    {
      label: 'Twin in',
      say: 'Slide its twin into the column',
      aim: `to replace it with ${other}`,
      moves: slideRow(board, row, home - twin),
    },
    {
      label: 'Back up',
      say: 'Lift the column back',
      aim: 'to mend the rows above',
      moves: lift(column, row - dotRow),
    },
    {
      label: 'Slide along',
      say: 'Slide the row into place',
      aim: 'to finish the last row',
      moves: slideRow(board, row, homeColumn - column + twin - home),
    },
  ];
}

/** Makes two twins of another colour trade places. That upsets the last row, but then it comes out. */
export function tradeTwins(position: Position): Recipe {
  const { cells, columns } = position.board;
  const lastRow = cells.length - columns;
  const twinBefore = (cell: number): number => cells.slice(0, cell).lastIndexOf(cells[cell]);
  // Twins within the last row come first: with those there, a trade higher up might change nothing.
  const inRow = cells.findLastIndex((_, cell) => twinBefore(cell) >= lastRow);
  const dot = inRow >= 0 ? inRow : cells.findLastIndex((_, cell) => twinBefore(cell) >= 0);
  const home = twinBefore(dot);
  const why = 'Two dots cannot swap alone here, so two twins swap too. That may upset the last row.';
  const step = { trick: 'swap-two', dot, home, why } as const;
  if (home >= lastRow) return { ...step, parts: cycleParts(position, dot, home, cells.length - 2) };
  if (dot >= lastRow) return { ...step, parts: fetchParts(position.board, dot, home, nameAt(position, dot)) };
  return { ...step, parts: threeFetches(position, dot, home) };
}

function threeFetches(position: Position, dot: number, twin: number): Part[] {
  const { board } = position;
  const name = nameAt(position, dot);
  const [row, column] = rowAndColumn(board, dot);
  const last = board.rows - 1;
  const out = [
    ...lower(column, last - row),
    ...slideRow(board, last, sideways(board, column)),
    ...lift(column, last - row),
  ];
  const across = movesOf(fetchParts(board, cellAfter(board, dot, out), twin, name));
  const back = movesOf(fetchParts(board, cellAfter(board, twin, [...out, ...across]), dot, name));
  return [
    {
      label: 'Dot out',
      say: `Fetch any last-row dot to where ${name} is`,
      aim: `to leave ${name} in the last row`,
      moves: out,
    },
    {
      label: 'Dot across',
      say: `Fetch ${name} to its twin's place`,
      aim: `to put ${name} in its twin's place`,
      moves: across,
    },
    {
      label: 'Twin back',
      say: `Fetch the twin to where ${name} was`,
      aim: `to put the twin where ${name} was`,
      moves: back,
    },
  ];
}
