import { rowAndColumn, type Shape } from '../../model/grid.ts';
import { axisOf, directionOf } from '../../model/rotation/move.ts';
import { cellAfter, cellsBetween, lift, lower, slideRow } from './cells.ts';
import { cycleParts, placeUnder, slideToColumn } from './cycle-three.ts';
import { fetchParts, sideways } from './fetch.ts';
import { slideIn } from './slide.ts';
import { movesOf, nameAt, type Part, type Position, type Recipe, untilInPlace } from './step.ts';

// Twins are dots with the same label. The screen says that they look alike.

/**
 * A recipe for each finished twin of one of the last two dots, the latest first. The finished twin goes to the place
 * that needs its colour, and the wrong dot of that colour takes its old place.
 */
export function borrowTwin(position: Position): Recipe[] {
  const { cells, columns } = position.board;
  const first = cells.length - 2;
  const last = cells.length - 1;
  const why = 'Only two dots are wrong, so a finished dot that looks the same joins in.';
  return cellsBetween(0, first)
    .filter((dot) => cells[dot] === cells[first] || cells[dot] === cells[last])
    .reverse()
    .map((dot) => {
      const [home, twin] = cells[dot] === cells[last] ? [first, last] : [last, first];
      // A twin in the last row makes a third dot there, so no new trick is needed.
      return dot >= cells.length - columns
        ? { trick: 'cycle-three', dot, home, why, parts: cycleParts(position, dot, home, twin) }
        : { trick: 'swap-two', dot, home, why, parts: lowerTwinParts(position, dot, home, twin) };
    });
}

function lowerTwinParts(position: Position, dot: number, home: number, twin: number): Part[] {
  const { board } = position;
  const [dotRow, column] = rowAndColumn(board, dot);
  const [row, homeColumn] = rowAndColumn(board, home);
  return [
    placeUnder(position, dot, home),
    { label: 'Down', moves: lower(column, row - dotRow), aim: untilInPlace },
    slideToColumn(position, twin, column, home - twin),
    { label: 'Up', moves: lift(column, row - dotRow), aim: (_, by) => `${by}, to mend the rows above` },
    slideIn('Slide', board, row, homeColumn - column + twin - home),
  ];
}

/** Makes two twins of another colour trade places. That mixes the last row again, but it can then be finished. */
export function tradeTwins(position: Position): Recipe {
  const { board } = position;
  const { cells } = board;
  const lastRow = cells.length - board.columns;
  const twinBefore = (cell: number): number => cells.slice(0, cell).lastIndexOf(cells[cell]);
  // Twins within the last row come first: with those there, a trade higher up might change nothing.
  const inRow = cells.findLastIndex((_, cell) => twinBefore(cell) >= lastRow);
  const dot = inRow >= 0 ? inRow : cells.findLastIndex((_, cell) => twinBefore(cell) >= 0);
  const home = twinBefore(dot);
  const title = `Trade ${nameAt(position, dot)} for another`;
  const why = 'The last two cannot swap alone, so two that look the same swap too.';
  const step = { trick: 'swap-two', dot, home, title, why } as const;
  if (home >= lastRow) return { ...step, parts: cycleParts(position, dot, home, cells.length - 2) };
  return { ...step, parts: (dot >= lastRow ? fetchParts : threeFetches)(board, dot, home) };
}

/** Takes the dot down to the last row, fetches it to its twin's place, and fetches the twin to where it was. */
function threeFetches(shape: Shape, dot: number, twin: number): Part[] {
  const [row, column] = rowAndColumn(shape, dot);
  const last = shape.rows - 1;
  const out = [
    lower(column, last - row),
    slideRow(shape, last, sideways(shape, column)),
    lift(column, last - row),
  ];
  const across = fetchParts(shape, cellAfter(shape, dot, out.flat()), twin);
  const back = fetchParts(shape, cellAfter(shape, twin, [...out.flat(), ...movesOf(across)]), dot);
  return [...out, ...[...across, ...back].map((part) => part.moves)]
    .filter((moves) => moves.length > 0)
    .map((moves) => {
      if (axisOf(moves[0]) === 'row') return { label: 'Slide', moves };
      return { label: directionOf(moves[0]) === 'U' ? 'Up' : 'Down', moves };
    });
}
