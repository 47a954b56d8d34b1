import { unquoted } from './cells.ts';
import { isWhole } from './line-kind.ts';
import { squareOf } from './unbroken.ts';

/** Where a spreadsheet keeps its puzzles, one in each row, as its header says. */
export interface Columns {
  readonly delimiter: string;
  readonly start: number;
  /** -1 if there is none. */
  readonly goal: number;
}

/** In order of preference: beside "Start", a column "Puzzle" holds names. */
const START_NAMES = [/^start/i, /^(scramble|from$)/i, /^board/i, /^(puzzle|link|game id)s?$/i];
const GOAL_NAME = /^(goal|target|to$)/i;

export function readHeader(line: string): Columns | undefined {
  const delimiter = ['\t', ';', ',', '|'].find((sign) => line.includes(sign));
  if (!delimiter || /[/:[(]/.test(line)) return undefined;
  const names = cellsOf(line, delimiter);
  const start = START_NAMES.map((name) => names.findIndex((cell) => name.test(cell))).find((at) => at >= 0);
  if (start === undefined) return undefined;
  return { delimiter, start, goal: names.findIndex((cell) => GOAL_NAME.test(cell)) };
}

/** The puzzle in a row, as "START -> GOAL"; undefined if the row has no board where the header says. */
export function puzzleInRow(line: string, { delimiter, start, goal }: Columns): string | undefined {
  const cells = cellsOf(line, delimiter);
  const board = cells[start] ?? '';
  if (board === '' && isWhole(cells[goal] ?? '')) return `"" -> ${cells[goal]}`;
  if (!isWhole(board) && !board.includes('\n') && !squareOf(board)) return undefined;
  return cells[goal] ? `${board} -> ${cells[goal]}` : board;
}

/** Under "Start" and "Goal", the delimiter stands between two boards, as a tab does, and not just two labels. */
export function rowOfGrid(line: string, columns: Columns | undefined): string {
  return columns && columns.goal >= 0 ? line.replaceAll(columns.delimiter, '\t') : line;
}

function cellsOf(line: string, delimiter: string): string[] {
  const cells = [''];
  for (const [piece] of line.matchAll(/"[^"]*"|[^"]/g)) {
    if (piece === delimiter) cells.push('');
    else cells[cells.length - 1] += piece;
  }
  return cells.map((cell) => unquoted(cell).trim());
}
