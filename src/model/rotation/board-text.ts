import { errorMessageOf, InputError } from '../input-error.ts';
import { plural, shortened } from '../words.ts';
import { charactersOf } from './label.ts';
import { type Pattern, patternOf, sorted } from './pattern.ts';
import { checkReachable } from './reachable.ts';
import { isSixteenId, readSixteenId } from './sixteen-id.ts';

/** Room for two of the largest boards with the longest labels, percent-encoded in a link. */
export const LONGEST_TEXT = 20_000;

const LONGEST_SHOWN_GOAL = 100;

export interface PuzzleBoards {
  readonly start: Pattern;
  readonly goal: Pattern;
}

export function tooLong(what: string): InputError {
  return new InputError(`${what} is too long: the limit is ${LONGEST_TEXT} characters.`);
}

export function checkLength(text: string, what: string): void {
  if (text.length > LONGEST_TEXT) throw tooLong(what);
}

/** Reads `OXX/XXO/OXX`, `1,2,3/4,5,6` or a Sixteen ID. Throws an error that names what is wrong. */
export function readBoard(text: string): Pattern {
  checkLength(text, 'The board');
  const bare = text.trim().replace(/^["'`“‘]\s*|["'`”’]$/g, '');
  return isSixteenId(bare) ? readSixteenId(bare) : boardOfRows(splitIntoLabels(bare));
}

export function boardOfRows(rows: readonly string[][]): Pattern {
  if (rows.length === 0) throw new InputError('The board is empty.');
  const columns = rows[0].length;
  const ragged = rows.findIndex((row) => row.length !== columns);
  if (ragged >= 0) {
    const found = plural(rows[ragged].length, 'dot');
    throw new InputError(`Row ${ragged + 1} has ${found}, but row 1 has ${columns}.`);
  }
  if (rows.length === 1) {
    throw new InputError('A board needs 2 to 20 rows, joined by "/", as in BOB/OBO/OOB. This has one.');
  }
  return patternOf({ rows: rows.length, columns }, rows.flat());
}

function splitIntoLabels(text: string): string[][] {
  const rows = text
    .split(/[/\r\n]/)
    .map((row) => row.trim())
    .filter((row) => row !== '');
  if (/[,;]/.test(text)) return rows.map(splitAtCommas);
  return rows.every((row) => /\s/.test(row)) ? rows.map((row) => row.split(/\s+/)) : rows.map(charactersOf);
}

function splitAtCommas(row: string): string[] {
  return row
    .replace(/[,;]$/, '')
    .split(/[,;]/)
    .map((label) => label.trim());
}

/** Writes a board as `readBoard` reads it, with commas only where a label needs them. */
export function writeBoard({ cells, rows, columns }: Pattern): string {
  const areSingleCharacters = charactersOf(cells.join('')).join() === cells.join();
  const separator = areSingleCharacters ? '' : ',';
  return Array.from({ length: rows }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns).join(separator),
  ).join('/');
}

/** Reads a puzzle that can be solved, or throws. The goal defaults to the labels in ascending order. */
export function readPuzzle(startText: string, goalText?: string): PuzzleBoards {
  const start = readBoard(startText);
  return puzzleOf(start, goalText === undefined ? undefined : inGoal(() => readBoard(goalText)));
}

/** Throws if the puzzle cannot be solved. If no goal was given, the message shows the one that was assumed. */
export function puzzleOf(start: Pattern, given?: Pattern): PuzzleBoards {
  const goal = given ?? sorted(start);
  const fault = errorMessageOf(() => checkReachable(start, goal));
  if (!fault) return { start, goal };
  const text = writeBoard(goal);
  const shown = text.length > LONGEST_SHOWN_GOAL ? `${shortened(text, LONGEST_SHOWN_GOAL)}…` : text;
  throw new InputError(given ? fault : `${fault} No goal was given, so it was taken to be ${shown}.`);
}

/** Reads a goal, so that a fault in it says which board it is about. */
export function inGoal(read: () => Pattern): Pattern {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`In the goal: ${error.message}`) : error;
  }
}
