import { InputError } from '../model/input-error.ts';
import { boardOfRows, readBoard } from '../model/rotation/board-text.ts';
import { charactersOf } from '../model/rotation/label.ts';
import type { Pattern } from '../model/rotation/pattern.ts';

/** Whatever may stand between two labels of a row. */
export const GAP = /[\s,;|]+/;

export function unquoted(text: string): string {
  return text.trim().replace(/^["'`“‘](.*)["'`”’]$/s, '$1');
}

/** Drops quotation marks that stand around all the rows, and leaves every line and tab in its place. */
export function withoutOuterQuotes(text: string): string {
  return text.replace(/^(\s*)["'`“‘]([^"'`]*)["'`”’](\s*)$/, '$1$2$3');
}

export function wordsOf(row: string): string[] {
  return row.split(GAP).filter(Boolean).map(unquoted);
}

/** The labels of a row that is read by itself: its words, or the characters of its only word. */
export function labelsOf(row: string): string[] {
  const words = wordsOf(row);
  return words.length === 1 ? charactersOf(words[0]) : words;
}

/** Reads one board from its rows. Commas, semicolons, bars and tabs mark out cells, which may not be empty. */
export function boardOfLines(rows: readonly string[]): Pattern {
  const delimiter = [/[,;|]/, /\t/].find((sign) => rows.some((row) => sign.test(row)));
  if (!delimiter) return readBoard(rows.map((row) => wordsOf(row).join(' ')).join('/'));

  const table = rows.map((row) => row.split(delimiter).map((cell) => unquoted(cell).trim()));
  const width = Math.max(...table.map((cells) => cells.length));
  const columns = Array.from({ length: width }, (_, column) => column);
  const used = columns.filter((column) => table.some((cells) => cells[column]));
  const cells = table.map((row) => used.map((column) => row[column] ?? ''));
  const hasSpaces = cells.flat().some((cell) => /\s/.test(cell));
  // Tabs among spaces only line the labels up, and a single column holds whole rows.
  if (used.length === 1 || (hasSpaces && delimiter.test('\t'))) {
    return readBoard(cells.map((row) => row.join(' ')).join('/'));
  }
  checkFilled(cells, used);
  return boardOfRows(cells);
}

/**
 * Throws if a cell is empty. `used` lists the columns that hold anything. If they are evenly spaced, the gaps are
 * only layout.
 */
function checkFilled(cells: string[][], used: number[]): void {
  cells.forEach((row, index) => {
    const column = row.indexOf('');
    if (column >= 0) throw new InputError(`The cell in row ${index + 1}, column ${column + 1} is empty.`);
  });
  const steps = used.slice(1).map((column, index) => column - used[index]);
  if (new Set(steps).size <= 1) return;
  // Messages count from 1, and the empty column comes after the one that was found.
  const gap = steps.findIndex((step) => step > 1) + 2;
  throw new InputError(`Column ${gap} is empty, but the boards beside it are not a start and its goal.`);
}
