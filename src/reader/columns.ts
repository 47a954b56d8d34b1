import { unquoted } from './cells.ts';
import { isWholeBoard } from './line-kind.ts';
import { squareOf } from './unbroken.ts';

/** Where a spreadsheet keeps its puzzles, one in each row, as its header says. */
export interface Columns {
  readonly delimiter: string;
  readonly start: number;
  /** -1 if there is none. */
  readonly goal: number;
}

/** Names for the start's column, best first. Beside a column "Start", one called "Puzzle" only holds names. */
const START_NAMES = [/^start/i, /^(scramble|from$)/i, /^board/i, /^(puzzle|link|game id)s?$/i];
const GOAL_NAME = /^(goal|target|solved|to$)/i;
/** A column "Solved" may say only whether the puzzle has been solved, in a word or a single mark. */
const TICK = /^(yes|no|true|false|.)$/i;

/** The columns that a line names, if it is a spreadsheet's header. */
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
  const startText = cells[start] ?? '';
  const goalText = cells[goal] ?? '';
  // A goal without a start is passed on, so that the empty start is reported.
  if (startText === '' && isWholeBoard(goalText)) return `"" -> ${goalText}`;
  if (!isWholeBoard(startText) && !startText.includes('\n') && !squareOf(startText)) return undefined;
  return goalText === '' || TICK.test(goalText) ? startText : `${startText} -> ${goalText}`;
}

/** Splits a row into cells. A delimiter between quotation marks is part of its cell. */
function cellsOf(line: string, delimiter: string): string[] {
  const cells = [''];
  for (const [piece] of line.matchAll(/"[^"]*"|[^"]/g)) {
    if (piece === delimiter) cells.push('');
    else cells[cells.length - 1] += piece;
  }
  return cells.map((cell) => unquoted(cell).trim());
}
