import { attempt } from '../model/input-error.ts';
import { isSixteenId } from '../model/rotation/sixteen-id.ts';
import { unquoted } from './cells.ts';
import type { LinkReader, Role } from './entry.ts';
import { looksLikeLink } from './find-link.ts';

export const ARROW = /--?>|=>|→/;
export const ROW_BREAK = /[/\r\n]|\\[rn]/;
/**
 * Matches the end of a label and a dash after it. A dash after a space and before a digit is a minus sign, and does
 * not match.
 */
const DASH = /([^\s,;|-](?: (?!-\d))?)-(?= ?[^\s,;|>-])/g;

interface ClassifiedLine {
  /**
   * A `border` is drawn between a table's rows, and a `heading` or comment between boards.
   * A `whole` line is a board or a puzzle by itself. A `row` may be one of a board's rows, or a title.
   */
  readonly kind: 'blank' | 'border' | 'heading' | 'link' | 'whole' | 'row';
  /** Without the name before it and the comment after it. */
  readonly text: string;
  readonly role?: Role;
}

/** A "#" starts a comment, unless it starts the address of a game or a spreadsheet's error cell. */
const COMMENT = /^(#|\/\/\s|```|sep=.$)/;
/** A field with more after it, or a Sixteen ID. */
const ADDRESS = /^#([\w-]+( *=|[&%])|[&%]|\d+ *[x×] *\d+ *(m\d+ *)?([:#]|%3a)|\d+:\d+,)/i;
/** Such as "#REF!" or "#DIV/0!", at the start of a row. */
const ERROR_CELL = /^#[A-Z/0]+[!?]?[,;\t]/;
const HEADING = /^(start|scrambled?|goal|target|solved|puzzle|board)( \d+| board| state| position)?$/i;
/** The "goal:" in a line such as "Start: BA/CD, goal: AB/CD". */
const SECOND_NAME = /([^\s,;:])[\s,;]+(goal|target) *:/i;
/** What may stand before a board: "Game ID:", "Puzzle 3:", "board =", "3." or a bullet. */
const NAME =
  /^(\p{L}[\p{L}\d #'-]{0,40}:(?!\/\/)|[\w ]{1,40}= *(?=[[("'])|\d+[.)] |\d+: (?=.*\/)|[-*•] )\s*/iu;
/** Such as "4x3". */
const SIZE = /^([2-9]|[12]\d) ?[x×] ?([2-9]|[12]\d)$/;
/** A line that is only drawn, such as "-----" or a table's border. */
const RULE = /^[\s|+:=_*\u2500-\u257f-]+$/;

/** Decides what a line is, as far as it can be told without the lines around it. */
export function classifyLine(line: string, readLink: LinkReader): ClassifiedLine {
  const bare = line.trim();
  if (/^[\s,;"]*$/.test(bare)) return { kind: 'blank', text: '' };
  if (RULE.test(bare) && /[|+\u250c-\u257f]/.test(bare)) return { kind: 'border', text: '' };
  const opening = bare.replace(/^"/, '');
  // A single word after a "#" is an address only if it stands for a puzzle.
  const isAddress =
    ADDRESS.test(opening) || (/^#[\w-]+\W*$/.test(opening) && attempt(() => readLink(opening)));
  if (ERROR_CELL.test(opening) && !isAddress) return { kind: 'row', text: line };
  if (RULE.test(bare) || (COMMENT.test(opening) && !isAddress)) {
    return { kind: 'heading', text: '', role: 'titled' };
  }
  const text = line.replace(/\s#(\s.*|$)/s, '');
  if (looksLikeLink(text) && (/[#%=]/.test(text) || !isProse(text))) return { kind: 'link', text };
  // In a Sixteen ID, "#" and a number are a seed.
  return classifyNamed(text.replace(isSixteenId(bare) ? /\s#\D.*/s : /\s#.*/s, ''));
}

/** The same for a line that is not a link and has lost its comment. It may be a heading, or begin with a name. */
function classifyNamed(line: string): ClassifiedLine {
  const bare = line.trim();
  if (HEADING.test(unquoted(bare.replace(/[,;]+$/, ''))))
    return { kind: 'heading', text: '', role: roleOf(unquoted(bare)) };
  const [name] = NAME.exec(bare) ?? new RegExp(`^(${ARROW.source})`).exec(bare) ?? [];
  const rest = name ? bare.slice(name.length) : line;
  const text = tidied(rest).replace(SECOND_NAME, '$1 ->');
  // If the goal is on the same line, this start does not wait for one.
  const role = name && !SECOND_NAME.test(rest) ? roleOf(name) : undefined;
  if (text === '' || SIZE.test(text.trim())) return { kind: 'heading', text: '', role: role ?? 'titled' };
  return { kind: isWholeBoard(text) ? 'whole' : 'row', text, role };
}

/** Undoes what programs and keyboards do to labels: "2.0", a quoted empty cell, full-width characters. */
function tidied(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (character) => character.normalize('NFKC'))
    .replace(/(\d)\.0*(?=[\s,;\])]|$)/g, '$1')
    .replace(/(^|[,;\t])""(?=$|[,;\t])/g, '$1');
}

/** What a name says about the board after it. "Row 2:" says nothing. */
function roleOf(name: string): Role | undefined {
  if (/^row\b/i.test(name)) return undefined;
  if (/^(goal|target|solved|to\b)/i.test(name) || ARROW.test(name)) return 'goal';
  return /^(start|scrambl|from\b)/i.test(name) ? 'start' : 'titled';
}

/** For a line with just two headings, a start's and a goal's, returns which of them comes first. */
export function firstHeadingOf(line: string): Role | undefined {
  const words = line.replace(/ (board|state|position)\b/gi, '').match(/[\p{L}\d]+/gu) ?? [];
  // In a JSON object, the two words name fields.
  if (words.length !== 2 || line.trimStart().startsWith('{')) return undefined;
  const roles = words.map(roleOf);
  return roles.toSorted().join() === 'goal,start' ? roles[0] : undefined;
}

/** Turns dashes into row breaks, if the text has no other row breaks. */
export function withDashesAsSlashes(text: string): string {
  return ROW_BREAK.test(text) ? text : text.replace(DASH, '$1/');
}

/** A bracket, and then another bracket, a quoted row or the end of the line. */
const LIST_OF_ROWS = /^[[({]\s*([[({]|["'][^"']{2}|$)/;
/** A quoted number may be a single label. */
const LIST_OF_NUMBERS = /^[[(]\s*["']\d+["']/;

/** Whether the text is a whole board by itself: it has row breaks, or is a list of rows, or is a Sixteen ID. */
export function isWholeBoard(text: string): boolean {
  const [first] = unquoted(text).split(ARROW);
  const isList = LIST_OF_ROWS.test(first) && !LIST_OF_NUMBERS.test(first);
  return isList || ROW_BREAK.test(withDashesAsSlashes(first)) || isSixteenId(first.replace(/^\W/, ''));
}

/** Whether the text has several words, of which one is in small letters, as in a sentence. */
export function isProse(text: string): boolean {
  return /\p{L}\p{Ll}{2}/u.test(text) && /[^\s,;][\s,;]+[^\s,;]/.test(text);
}
