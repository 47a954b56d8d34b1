import { InputError, orInputError, quote } from '../model/input-error.ts';
import { boardOfRows } from '../model/rotation/board-text.ts';
import { allDiffer, charactersOf } from '../model/rotation/label.ts';
import { type Pattern, patternOf } from '../model/rotation/pattern.ts';
import { plural } from '../model/words.ts';
import { labelsOf, unquoted, wordsOf } from './cells.ts';
import { isProse } from './line-kind.ts';

/** Four dots in a line are more often a row, or a word, than a board. */
const SMALLEST_SQUARE = 3;

/** Reads a line that marks no row breaks, if its shape is clear without them. */
export function boardOfUnbroken(text: string): Pattern {
  const board = squareOf(text);
  if (board) return board;
  if (isEachWordARow(text)) return boardOfRows(wordsOf(text).map(charactersOf));
  if (isProse(text) || wordsOf(text).length === 0) {
    throw new InputError(`${quote(text)} is not a board. To make it a comment, start it with "#".`);
  }
  const dots = plural(labelsOf(text).length, 'dot');
  throw new InputError(
    `${quote(text)} is only one row, of ${dots}. Join 2 to 20 rows with "/", as in BOB/OBO/OOB.`,
  );
}

/** The board of a line whose dots fill a square, unless it reads like language. */
export function squareOf(text: string): Pattern | undefined {
  const labels = labelsOf(unquoted(text).replace(/^[[(](.*)[\])]$/, '$1'));
  const side = Math.sqrt(labels.length);
  if (!Number.isInteger(side) || side < SMALLEST_SQUARE || isProse(text) || isEachWordARow(text))
    return undefined;
  // A word such as "gibberish" repeats a few letters. A board repeats many, or none.
  const isWord = /\p{Ll}/u.test(text) && !allDiffer(labels) && new Set(labels).size > labels.length / 2;
  const board = orInputError(() => patternOf({ rows: side, columns: side }, labels));
  return isWord || board instanceof InputError ? undefined : board;
}

/** Three or more words of one length, as in "BCA DEF GHI". Two could be a start and a goal. */
function isEachWordARow(text: string): boolean {
  const words = wordsOf(text);
  return words.length > 2 && charactersOf(words[0]).length > 2 && looksLikeRows(text, 0);
}

/** Groups of dots that differ in length by `slip` at most. Only a sentence has both capitals and small letters. */
export function looksLikeRows(text: string, slip: number): boolean {
  const lengths = wordsOf(text).map((word) => charactersOf(word).length);
  return !/\p{Lu}.*\p{Ll}|\p{Ll}.*\p{Lu}/u.test(text) && Math.max(...lengths) - Math.min(...lengths) <= slip;
}
