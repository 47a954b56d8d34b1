import { createReadStream } from 'node:fs';
import { errorMessageOf } from '../src/model/input-error.ts';
import { pickSeveral, type Random, seededRandom } from '../src/model/random.ts';
import { LONGEST_TEXT, type PuzzleBoards, readBoard } from '../src/model/rotation/board-text.ts';
import { numberedPattern, type Pattern, patternOf } from '../src/model/rotation/pattern.ts';
import { checkReachable } from '../src/model/rotation/reachable.ts';
import { readPuzzleText } from '../src/rotation/pasted.ts';
import { decode, readLines } from '../src/terminal/lines.ts';

export interface Family {
  readonly name: string;
  readonly puzzles: PuzzleBoards[];
}

function painted(rows: number, columns: number, colour: (row: number, column: number) => number): Pattern {
  const labels = Array.from({ length: rows * columns }, (_, cell) =>
    String(colour(Math.floor(cell / columns), cell % columns)),
  );
  return patternOf({ rows, columns }, labels);
}

const distinct = (rows: number, columns: number): Pattern => numberedPattern({ rows, columns });
const stripes = (rows: number, columns: number): Pattern => painted(rows, columns, (row) => row);
const checker = (side: number): Pattern => painted(side, side, (row, column) => (row + column) % 2);
const rings = (side: number): Pattern =>
  painted(side, side, (row, column) => Math.min(row, column, side - 1 - row, side - 1 - column));

export const STANDARD_GOALS: Record<string, Pattern> = {
  '3x3 distinct': distinct(3, 3),
  '4x4 centre': rings(4),
  '4x4 stripes': stripes(4, 4),
  '4x4 distinct': distinct(4, 4),
  '5x5 X': readBoard('10001/01010/00100/01010/10001'),
  '5x5 stripes': stripes(5, 5),
  '5x5 distinct': distinct(5, 5),
  '6x6 quadrants': painted(6, 6, (row, column) => 2 * Math.floor(row / 3) + Math.floor(column / 3)),
  '6x6 stripes': stripes(6, 6),
  '6x6 distinct': distinct(6, 6),
  '8x8 checker': checker(8),
  '8x8 stripes': stripes(8, 8),
  '10x10 rings': rings(10),
};

/** Large, thin and nearly blank boards, where a budget is hardest to keep. */
export const EXTREME_GOALS: Record<string, Pattern> = {
  '2x20 distinct': distinct(2, 20),
  '20x2 stripes': stripes(20, 2),
  '3x17 distinct': distinct(3, 17),
  '8x8 distinct': distinct(8, 8),
  '12x12 distinct': distinct(12, 12),
  '12x12 stripes': stripes(12, 12),
  '11x19 distinct': distinct(11, 19),
  '20x20 four dots': painted(20, 20, (row, column) => Number(row < 2 && column < 2)),
  '20x20 checker': checker(20),
  '20x20 rings': rings(20),
  '20x20 distinct': distinct(20, 20),
};

/** Puzzles whose starts are drawn evenly from all arrangements of the last `loose` dots that can reach the goal. */
export function randomPuzzles(goal: Pattern, count: number, loose = goal.cells.length): PuzzleBoards[] {
  const random = seededRandom(goal.cells.length);
  const puzzles: PuzzleBoards[] = [];
  while (puzzles.length < count) {
    const start = shuffled(goal, loose, random);
    const fault = errorMessageOf(() => checkReachable(start, goal));
    if (!fault) puzzles.push({ start, goal });
  }
  return puzzles;
}

function shuffled(board: Pattern, loose: number, random: Random): Pattern {
  const drawn = pickSeveral(board.cells.slice(-loose), loose, random);
  return patternOf(board, [...board.cells.slice(0, -loose), ...drawn]);
}

/** The puzzles of a file that has one on each line. A comment line starts a new family, and names it. */
export async function readFamilies(file: string): Promise<Family[]> {
  const families: Family[] = [{ name: 'puzzles', puzzles: [] }];
  for await (const line of readLines(decode(createReadStream(file)), LONGEST_TEXT)) {
    if (line.startsWith('# ')) families.push({ name: line.slice(2), puzzles: [] });
    else if (line.trim() !== '') families.at(-1)?.puzzles.push(readPuzzleText(line));
  }
  return families.filter(({ puzzles }) => puzzles.length > 0);
}
