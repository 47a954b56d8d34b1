import { InputError, orInputError } from '../model/input-error.ts';
import { allDiffer, isNumber } from '../model/rotation/label.ts';
import { LONGEST_SIDE } from '../model/rotation/pattern.ts';
import { labelsOf, withoutOuterQuotes, wordsOf } from './cells.ts';
import { areAlike, type Entry, type Line, twoReadings } from './entry.ts';
import { ARROW, isProse, isWholeBoard } from './line-kind.ts';
import { entryOfLine } from './one-line.ts';
import { boardsOfRows, isSplitInTwo } from './side-by-side.ts';
import { squareOf } from './unbroken.ts';

/** Decides what a run of lines without row breaks holds: titles, the rows of a board, or a board on each. */
export function entriesOfParagraph(paragraph: readonly Line[]): Entry[] {
  if (paragraph.length < 2) return paragraph.map(entryOfLine);
  const lines = withoutSizeAndHeadings(paragraph);
  const texts = withoutOuterQuotes(lines.map(({ text }) => text).join('\n')).split('\n');
  const apart = texts.findIndex((_, index) => standsApart(index, texts));
  if (apart >= 0) {
    const above = lines.slice(0, apart);
    const below = lines.slice(apart + 1);
    return [...entriesOfParagraph(above), entryOfLine(lines[apart]), ...entriesOfParagraph(below)];
  }
  const boards = orInputError(() => boardsOfRows(texts.map(withoutBrackets), lines[0].first));
  const squares = lines.filter(({ text }) => squareOf(text.split(ARROW)[0]));
  const isList = squares.length > lines.length / 2;
  const isText =
    texts.every(isWholeBoard) ||
    (texts.every(isProse) && new Set(texts.map((text) => wordsOf(text).length)).size > 1);
  if (boards instanceof InputError && (isList || isText)) return lines.map(entryOfLine);
  const isUnclear = isList && texts.every((text) => areRearranged(text, texts[0]));
  return [
    { line: paragraph[0].number, form: 'rows', boards: isUnclear ? rowsOrSquares(lines.length) : boards },
  ];
}

function rowsOrSquares(count: number): InputError {
  const readings = `These ${count} lines could be the rows of one board, or a square board each`;
  return twoReadings(`${readings}. Put blank lines between boards`);
}

/** Whether a blank line between two runs of lines only spaces out the rows of one board. */
export function areOneBoard(above: readonly Line[], below: readonly Line[]): boolean {
  if (Math.min(above.length, below.length) !== 1) return false;
  const last = above[above.length - 1].text;
  const next = below[0].text;
  const isAsWide = labelsOf(last).length === labelsOf(next).length;
  const looksAlike = [hasSmallLetters, isSpaced].every((trait) => trait(last) === trait(next));
  return isAsWide && looksAlike && !areRearranged(last, next);
}

/** Whether a line is a board at once, because it has too many dots to be a row. */
export function isLargeSquare(text: string): boolean {
  return (squareOf(text.split(ARROW)[0])?.cells.length ?? 0) > LONGEST_SIDE && !isSplitInTwo(text);
}

/** Whether two lines each fill a square with the same distinct dots. */
function areRearranged(first: string, second: string): boolean {
  return allDiffer(labelsOf(first)) && areAlike(squareOf(first), squareOf(second));
}

/** Drops what only describes a grid: its size on one or two lines, or headings that count its columns and rows. */
function withoutSizeAndHeadings(lines: readonly Line[]): readonly Line[] {
  if (hasSizeOnTwoLines(lines)) return lines.slice(2);
  const [top, ...rows] = lines;
  if (rows.length < 2) return lines;
  const names = wordsOf(top.text);
  const table = rows.map(({ text }) => labelsOf(text));
  if (isSizeOf(table, names)) return rows;
  if (names.length < 2 || !isCounting(names)) return lines;
  const hasRowHeadings =
    names.length === table[0].length - 1 && isCounting(table.map(([first = '']) => first));
  if (hasRowHeadings) return rows.map((row) => ({ ...row, text: row.text.replace(FIRST_CELL, '') }));
  // Names such as "col1" above a grid of numbers cannot be dots.
  return /^\p{L}+\d/u.test(names[0]) && table.flat().every(isNumber) ? rows : lines;
}

const FIRST_CELL = /^[\s|]*[^\s,;|]+\s*[,;|]?/;

/** Whether the words of a line give the size of the table below it: its two sides, or one side of a square. */
function isSizeOf(table: string[][], words: string[]): boolean {
  const width = table[0].length;
  if (words.length > 2 || !areSides([words[0], words.at(-1)], table.length, width)) return false;
  // On a board two wide, a size such as "3 2" looks like a row. It is taken for a row if its numbers fit the other
  // dots.
  const dots = table.flat();
  const fitsIn = dots.every(isNumber) && allDiffer(dots) === allDiffer([...dots, ...words]);
  return words.length !== width || !fitsIn;
}

/** Whether two words are a height and a width, in either order. */
function areSides(words: (string | undefined)[], height: number, width: number): boolean {
  return words.toSorted().join() === [height, width].sort().join();
}

/** As programming courses write a board: its height on one line and its width on the next, or the other way round. */
function hasSizeOnTwoLines([first, second, ...rows]: readonly Line[]): boolean {
  if (rows.length < 2) return false;
  return areSides([first.text.trim(), second.text.trim()], rows.length, labelsOf(rows[0].text).length);
}

/** Whether the labels count up one at a time, as "A B C" and "R1 R2 R3" do. */
function isCounting(labels: string[]): boolean {
  const ranks = labels.map((label) => Number(/\d+$/.exec(label) ?? label.charCodeAt(0)));
  return ranks.every((rank, index) => rank === ranks[0] + index);
}

function withoutBrackets(row: string): string {
  return row.replace(/^\s*[[(](.*)[\])][\s,]*$/, '$1').replaceAll('│', '|');
}

/**
 * Whether a line stands apart from the rows near it, as a title or a whole board does. A row of the wrong length must
 * not pass for one.
 */
function standsApart(index: number, texts: string[]): boolean {
  const text = texts[index];
  const others = texts.filter((_, other) => other !== index);
  const isAsWideAsAnother = others.some((row) => labelsOf(row).length === labelsOf(text).length);
  if (!/\p{L}{3}/u.test(text)) return !isAsWideAsAnother && isWholeBoard(text);
  if (isRowWithWord(text, others)) return false;
  if (isProse(text)) return !isAsWideAsAnother || (index === 0 && !others.some(isProse));
  if (isAsWideAsAnother || index > 0) return false;
  if (isSpaced(text)) return !others.some((row) => isSpaced(row) && /\p{L}{2}/u.test(row));
  return others.every(isSpaced) || (hasSmallLetters(text) && !others.some(hasSmallLetters));
}

/** A line that is laid out like the rows and is mostly plain labels is a row, whatever else got into it. */
function isRowWithWord(text: string, rows: string[]): boolean {
  const hasDelimiter = /[,;\t]/.test(text);
  const cells = (row: string): string[] => row.trim().split(hasDelimiter ? /[,;\t]/ : /\s+/);
  const own = cells(text);
  const words = own.filter((cell) => /\p{L}{2}/u.test(cell));
  const hasLabels = hasDelimiter
    ? own.some((cell) => /^\s*\w\d*\s*$/.test(cell))
    : words.length < own.length / 2;
  return hasLabels && rows.some((row) => cells(row).length === own.length);
}

function isSpaced(text: string): boolean {
  return wordsOf(text).length > 1;
}

function hasSmallLetters(text: string): boolean {
  return /\p{Ll}{2}/u.test(text);
}
