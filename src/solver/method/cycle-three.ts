import { cellsBetween, lift, lower, rowAndColumn, runLength, slideRow } from './cells.ts';
import { type MethodStep, movesOf, nameAt, type Part, type Position, type Recipe } from './step.ts';

/** Brings a dot to `home` in the last row, with the spare that leaves the most dots finished. */
export function cycleThree(position: Position, home: number): Recipe {
  const { cells } = position.board;
  const goalCells = position.goal.cells;
  const later = cellsBetween(home + 1, cells.length);
  const isWrong = (cell: number): boolean => cells[cell] !== goalCells[cell];
  const choices = later
    .filter((dot) => cells[dot] === goalCells[home] && isWrong(dot))
    .flatMap((dot) => later.filter((spare) => spare !== dot).map((spare) => ({ dot, spare })))
    .map(({ dot, spare }) => {
      const after = [...cells];
      [after[home], after[spare], after[dot]] = [cells[dot], cells[home], cells[spare]];
      const inPlace = later.filter((cell) => after[cell] === goalCells[cell]).length;
      return { dot, spare, inPlace, run: runLength(after, goalCells) };
    });
  const [{ dot, spare }] = choices.sort((a, b) => b.run - a.run || b.inPlace - a.inPlace);
  return { trick: 'cycle-three', dot, home, parts: cycleParts(position, dot, home, spare) };
}

/** The same step with each spare that would do. Other tricks have none, nor does the borrowing of a twin. */
export function withEachSpare(position: Position, step: MethodStep): MethodStep[] {
  const { trick, dot, home } = step;
  if (trick !== 'cycle-three' || dot < home) return [];
  return cellsBetween(home + 1, position.board.cells.length)
    .filter((spare) => spare !== dot)
    .map((spare) => cycleParts(position, dot, home, spare))
    .map((parts) => ({ ...step, parts, moves: movesOf(parts) }));
}

/**
 * In the last row, `dot` goes to `home`, the dot there to `spare`, and the spare to where `dot` was.
 * The first lift brings a stray round from the top row. Sliding it back also puts the row straight.
 */
export function cycleParts(position: Position, dot: number, home: number, spare: number): Part[] {
  const { board } = position;
  const [row, column] = rowAndColumn(board, dot);
  const name = nameAt(position, dot, dot < home ? 'finished' : undefined);
  const stray = nameAt(position, column, 'stray');
  return [
    { label: 'Dot up', say: `Lift ${name} out of the row`, aim: `to take ${name} out`, moves: lift(column) },
    {
      label: 'Dot down',
      say: 'Slide its place under it, and lower it',
      aim: `to put ${name} in its place`,
      moves: [...slideRow(board, row, dot - home), ...lower(column)],
    },
    {
      label: 'Spare up',
      say: `Slide ${nameAt(position, spare, 'spare')} there, and lift it`,
      aim: 'to take out a spare, any unfinished dot',
      other: { dot: spare, to: dot },
      moves: [...slideRow(board, row, home - spare), ...lift(column)],
    },
    {
      label: 'Stray down',
      say: `Slide ${stray} back, and lower it`,
      aim: `to send ${stray} back to the top`,
      other: { dot: column, to: dot },
      moves: [...slideRow(board, row, spare - dot), ...lower(column)],
    },
  ];
}
