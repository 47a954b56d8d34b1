import { InputError, orFault } from '../model/input-error.ts';
import { inGoal, readBoard } from '../model/rotation/board-text.ts';
import type { Pattern } from '../model/rotation/pattern.ts';
import { isSixteenId } from '../model/rotation/sixteen-id.ts';
import { boardOfLines, GAP } from './cells.ts';
import { areAlike, type Entry, type Line } from './entry.ts';
import { ARROW, ROW_BREAK } from './line-kind.ts';
import { boardsOfLink, looksLikeLink } from './link-boards.ts';
import { boardTextsOfList } from './lists.ts';
import { boardOfUnbroken } from './unbroken.ts';

const PLAIN_BOARD = /[a-z\d]+(,[a-z\d]+)*(\/[a-z\d]+(,[a-z\d]+)*)+/.source;
const PLAIN_LINE = new RegExp(`^${PLAIN_BOARD}( ${PLAIN_BOARD})?$`, 'i');

/** A faultless line that is written just as the manual has it. Long files are like that, and need no guessing. */
export function entryOfPlainLine({ number, text }: Line): Entry | undefined {
  if (!PLAIN_LINE.test(text) || looksLikeLink(text)) return undefined;
  const boards = orFault(() => text.split(' ').map(readBoard));
  return Array.isArray(boards) ? { line: number, form: 'line', boards } : undefined;
}

export function entryOfLine({ number, text }: Line): Entry {
  const boards = orFault(() => boardsOfLine(text));
  if (Array.isArray(boards)) return { line: number, form: 'line', boards };
  const isWords = /\p{L}{3}/u.test(text) && /\p{Ll}{2}| /u.test(text.trim()) && !text.includes('=');
  return { line: number, form: isWords && !looksLikeRows(text) ? 'words' : 'line', boards };
}

/** Letters in one case, in groups of about one length, are a board with a slip in it and not a title. */
function looksLikeRows(text: string): boolean {
  const lengths = text
    .trim()
    .split(/\s+/)
    .map((word) => word.length);
  return /^([\p{Lu}\s]+|[\p{Ll}\s]+)$/u.test(text) && Math.max(...lengths) - Math.min(...lengths) <= 1;
}

export function entryOfLink({ number, text }: Line): Entry {
  const boards = orFault(() => {
    const { start, goal } = boardsOfLink(text);
    return [start, goal];
  });
  return { line: number, form: 'link', boards };
}

/** Reads a text that is a board, or a start and a goal, by itself. */
function boardsOfLine(line: string): Pattern[] {
  const text = line.trim().replace(/^[,;]+|(?<![\s,;.])[\s,;.]+$/g, '');
  const texts = text.split(ARROW).flatMap((part) => splitBoards(part.trim()));
  if (texts.length > 2) {
    throw new InputError(`A puzzle is a start and a goal, but this has ${texts.length} boards.`);
  }
  if (texts.length === 2) return [boardOfText(texts[0]), inGoal(() => boardOfText(texts[1]))];
  const board = orFault(() => boardOfText(texts[0] ?? ''));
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
    .split(/ |(?<=")[,;](?=")/);
  const isBoard = (word: string): boolean =>
    /[^\s/,;]\/[^\s/,;]/.test(word) || isSixteenId(word.replace(/^\W/, ''));
  return [words, text.split(/\t+/)].find((parts) => parts.length > 1 && parts.every(isBoard)) ?? [text];
}

/** A start and its goal are written alike, so whatever separates them is the middle gap of the line. */
function meetingInTheMiddle(text: string): Pattern[] | undefined {
  const gaps = [...text.matchAll(new RegExp(GAP, 'g'))];
  const middle = gaps[(gaps.length - 1) / 2];
  if (!middle || /[\r\n]/.test(text)) return undefined;
  const halves = [text.slice(0, middle.index), text.slice(middle.index + middle[0].length)];
  if (halves[0].endsWith('/') || halves[1].startsWith('/')) return undefined;
  const boards = orFault(() => halves.map(boardOfText));
  return Array.isArray(boards) && areAlike(boards[0], boards[1]) ? boards : undefined;
}

function boardOfText(given: string): Pattern {
  const text = given
    .trim()
    .replace(/^["'`“‘]([^"]*)["'`”’]$/, '$1')
    .replace(/^(\d+)(?=\s*(m\d+\s*)?[:#])/, '$1x$1');
  if (text === '' || isSixteenId(text.replace(/^\W/, ''))) return readBoard(text);
  const rowBreak = [/[/\r\n]|\\[rn]/, ROW_BREAK, /\|/].find((sign) => sign.test(text));
  const rows = text.split(rowBreak ?? (/;/.test(text) && /\w[ ,]+\w/.test(text) ? ';' : '\n'));
  const filled = rows.filter((row) => row.trim() !== '');
  if (filled.length < 2) return boardOfUnbroken(filled[0] ?? text);
  return /[\t|]|["'].*["']/.test(filled.join('')) ? boardOfLines(filled) : readBoard(filled.join('/'));
}
