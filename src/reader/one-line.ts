import { InputError, orInputError } from '../model/input-error.ts';
import { inGoal, readBoard } from '../model/rotation/board-text.ts';
import type { Pattern } from '../model/rotation/pattern.ts';
import { isSixteenId } from '../model/rotation/sixteen-id.ts';
import { boardOfLines } from './cells.ts';
import { areAlike, type Entry, type Line, type LinkReader, tooManyBoards } from './entry.ts';
import { ARROW, ROW_BREAK, withDashesAsSlashes } from './line-kind.ts';
import { boardTextsOfList } from './lists.ts';
import { halvesOf } from './side-by-side.ts';
import { boardOfUnbroken, looksLikeRows } from './unbroken.ts';

export function entryOfLine({ number, text, first }: Line): Entry {
  const boards = orInputError(() => boardsOfLine(text));
  if (boards instanceof InputError) return { line: number, form: isWords(text) ? 'words' : 'line', boards };
  const isGoalFirst = first === 'goal' && !ARROW.test(text);
  return { line: number, form: 'line', boards: isGoalFirst ? boards.toReversed() : boards };
}

/** Whether a line that cannot be read looks more like a title than like a mistyped board. */
function isWords(text: string): boolean {
  const hasWords = /\p{L}{3}/u.test(text) && /\p{Ll}{2}| /u.test(text.trim());
  return hasWords && !text.includes('=') && !looksLikeRows(text, 1);
}

export function entryOfLink({ number, text }: Line, readLink: LinkReader): Entry {
  return { line: number, form: 'link', boards: orInputError(() => readLink(text)) };
}

/** Reads a text that is a board, or a start and a goal, by itself. */
function boardsOfLine(line: string): Pattern[] {
  // A spreadsheet or a sentence may leave punctuation at either end.
  const text = line.trim().replace(/^[,;]+|([^\s,;.])[\s,;.]+$/g, '$1');
  const texts = text.split(ARROW).flatMap((part) => splitBoards(part.trim()));
  if (texts.length > 2) throw tooManyBoards(texts.length);
  if (texts.length === 2) return [boardOfText(texts[0]), inGoal(() => boardOfText(texts[1]))];
  const board = orInputError(() => boardOfText(texts[0] ?? ''));
  const boards = board instanceof InputError ? boardsAroundMiddleGap(text) : [board];
  if (boards) return boards;
  throw board;
}

/** Spaces, tabs or a blank line separate two boards only if there is a whole board on either side. */
function splitBoards(text: string): string[] {
  if (/^[[({]/.test(text)) return boardTextsOfList(text);
  const blocks = text.split(/\n\s*\n/);
  const [first, second] = blocks.map((block) => block.split('\n').length);
  if (blocks.length === 2 && first > 1 && first === second) return blocks;
  // The spaces that lie inside a board are closed up first.
  const words = text
    .replace(/\s+/g, ' ')
    .replace(/ ?([,;:]) ?/g, '$1')
    .replaceAll(' / ', '/')
    .replace(/"[,;](?=")/g, '" ')
    .split(' ');
  const isBoard = (word: string): boolean =>
    /[^\s/,;]\/[^\s/,;]/.test(word) || isSixteenId(word.replace(/^\W/, ''));
  return [words, text.split(/\t+/)].find((parts) => parts.length > 1 && parts.every(isBoard)) ?? [text];
}

/** Splits a line at its middle gap, if that gives a start and a goal that are written alike. */
function boardsAroundMiddleGap(text: string): Pattern[] | undefined {
  const halves = halvesOf(text);
  if (!halves || /[\r\n]/.test(text)) return undefined;
  const { left, right } = halves;
  if (left.endsWith('/') || right.startsWith('/')) return undefined;
  const boards = orInputError(() => [left, right].map(boardOfText));
  return Array.isArray(boards) && areAlike(boards[0], boards[1]) ? boards : undefined;
}

function boardOfText(given: string): Pattern {
  const text = given.trim().replace(/^["'`“‘]([^"]*)["'`”’]$/, '$1');
  if (text === '' || isSixteenId(text.replace(/^\W/, ''))) return readBoard(text);
  const rows = splitIntoRows(withDashesAsSlashes(text)).filter((row) => row.trim() !== '');
  if (rows.length < 2) return boardOfUnbroken(rows[0] ?? text);
  const hasCells = /[\t|]|["'].*["']/.test(rows.join(''));
  return hasCells ? boardOfLines(rows) : readBoard(rows.join('/'));
}

/** Bars end rows if nothing else does. So do semicolons, if commas or spaces separate the labels. */
function splitIntoRows(text: string): string[] {
  if (ROW_BREAK.test(text)) return text.split(ROW_BREAK);
  if (text.includes('|')) return text.split('|');
  return /\w[ ,]+\w/.test(text) ? text.split(';') : [text];
}
