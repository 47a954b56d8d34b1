import { InputError, orInputError } from '../model/input-error.ts';
import { inGoal, readBoard } from '../model/rotation/board-text.ts';
import type { Pattern } from '../model/rotation/pattern.ts';
import { isSixteenId } from '../model/rotation/sixteen-id.ts';
import { boardOfLines } from './cells.ts';
import { areAlike, type Entry, type Line, type LinkReader, tooManyBoards } from './entry.ts';
import { ARROW, ROW_BREAK, slashed } from './line-kind.ts';
import { boardTextsOfList } from './lists.ts';
import { halve } from './side-by-side.ts';
import { boardOfUnbroken, looksLikeRows } from './unbroken.ts';

export function entryOfLine({ number, text, first }: Line): Entry {
  const boards = orInputError(() => boardsOfLine(text));
  if (Array.isArray(boards) && first === 'goal' && !ARROW.test(text)) boards.reverse();
  if (Array.isArray(boards)) return { line: number, form: 'line', boards };
  const isWords = /\p{L}{3}/u.test(text) && /\p{Ll}{2}| /u.test(text.trim()) && !text.includes('=');
  return { line: number, form: isWords && !looksLikeRows(text, 1) ? 'words' : 'line', boards };
}

export function entryOfLink({ number, text }: Line, readLink: LinkReader): Entry {
  return { line: number, form: 'link', boards: orInputError(() => readLink(text)) };
}

/** Reads a text that is a board, or a start and a goal, by itself. */
function boardsOfLine(line: string): Pattern[] {
  const text = line.trim().replace(/^[,;]+|([^\s,;.])[\s,;.]+$/g, '$1');
  const texts = text.split(ARROW).flatMap((part) => splitBoards(part.trim()));
  if (texts.length > 2) throw tooManyBoards(texts.length);
  if (texts.length === 2) return [boardOfText(texts[0]), inGoal(() => boardOfText(texts[1]))];
  const board = orInputError(() => boardOfText(texts[0] ?? ''));
  const boards = board instanceof InputError ? meetingInTheMiddle(text) : [board];
  if (boards) return boards;
  throw board;
}

/** Spaces, tabs or a blank line separate two boards only if there is a whole board on either side. */
function splitBoards(text: string): string[] {
  if (/^[[({]/.test(text)) return boardTextsOfList(text);
  const blocks = text.split(/\n\s*\n/);
  const [first, second] = blocks.map((block) => block.split('\n').length);
  if (blocks.length === 2 && first > 1 && first === second) return blocks;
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
function meetingInTheMiddle(text: string): Pattern[] | undefined {
  const { left = '/', right = '' } = halve(text) ?? {};
  if (/[\r\n]/.test(text) || left.endsWith('/') || right.startsWith('/')) return undefined;
  const boards = orInputError(() => [left, right].map(boardOfText));
  return Array.isArray(boards) && areAlike(boards[0], boards[1]) ? boards : undefined;
}

function boardOfText(given: string): Pattern {
  const text = given.trim().replace(/^["'`“‘]([^"]*)["'`”’]$/, '$1');
  if (text === '' || isSixteenId(text.replace(/^\W/, ''))) return readBoard(text);
  const broken = slashed(text);
  const rowBreak = [ROW_BREAK, /\|/].find((sign) => sign.test(broken));
  const rows = broken.split(rowBreak ?? (/;/.test(text) && /\w[ ,]+\w/.test(text) ? ';' : '\n'));
  const filled = rows.filter((row) => row.trim() !== '');
  if (filled.length < 2) return boardOfUnbroken(filled[0] ?? text);
  return /[\t|]|["'].*["']/.test(filled.join('')) ? boardOfLines(filled) : readBoard(filled.join('/'));
}
