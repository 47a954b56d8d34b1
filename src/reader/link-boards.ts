import { calendarDate, readDate } from '../model/calendar.ts';
import { InputError } from '../model/input-error.ts';
import { type PuzzleBoards, readPuzzle } from '../model/rotation/board-text.ts';
import { dailyPuzzle } from '../model/rotation/daily.ts';
import type { Pattern } from '../model/rotation/pattern.ts';
import { isSixteenId } from '../model/rotation/sixteen-id.ts';
import { addressIn, CHALLENGE_FIELD, type Fields, fieldsOf } from './link.ts';
import { hasStamp } from './link-stamp.ts';
import { withLinksRejoined } from './wrapped-link.ts';

export function looksLikeLink(text: string): boolean {
  if (/^\W{0,3}(#|%23|(https?|file):|(start|goal)=|daily\b|traffic-jam\b)/i.test(text.trim())) return true;
  // Fewer fields than `linkIn` knows, as "#race" or "#learn" after a board is a comment.
  return /(#|%23)(name|start|goal|daily|traffic-jam|\d+[x:]\d)/i.test(text) && !isSixteenId(text.trim());
}

const LINK_AMONG_WORDS =
  /(#|%23)((name|start|goal|riddle|race|learn|pattern|numbered|daily|traffic-jam)\b|[\dxm]+:\d)\S*/gi;

/**
 * The one link in a message, from its `#` on; or the first challenge, as an answer may quote another.
 * Among several lines, a bare `#` starts a comment.
 */
export function linkIn(pasted: string): string | undefined {
  const message = withLinksRejoined(pasted);
  const isOneLine = !/[\r\n]/.test(message.trim());
  const links = [...message.matchAll(LINK_AMONG_WORDS)].filter(
    ({ 0: link, index }) => isOneLine || isStamped(link) || /\S/.test(message.charAt(index - 1)),
  );
  const isAlone = new Set(links.map(([link]) => link)).size === 1;
  const found = isAlone ? links[0] : links.find(([link]) => link.includes(`&${CHALLENGE_FIELD}=`));
  // A stamp tells where its link ends, however that was broken up.
  return found && (isStamped(found[0]) ? message.slice(found.index) : found[0]);
}

function isStamped(link: string): boolean {
  return hasStamp(link.replace(/^(#|%23)/, ''));
}

export function boardsOfLink(link: string): [start: Pattern, goal: Pattern] {
  const address = addressIn(link);
  const fields = fieldsOf(address);
  const boards = fields.has('traffic-jam') ? undefined : boardsIn(address, fields);
  const date = boards ? undefined : dateIn(fields, Date.now());
  const puzzle = date ? dailyPuzzle(date) : boards;
  if (puzzle) return [puzzle.start, puzzle.goal];
  throw new InputError('The link has no board of dots to solve. Use "Copy link" in Gradual Insanity.');
}

/** The boards that an address spells out, as a Sixteen ID or as a start and a goal. */
export function boardsIn(address: string, fields: Fields): PuzzleBoards | undefined {
  const start = isSixteenId(address) ? address.split('&')[0] : fields.get('start');
  return start === undefined ? undefined : readPuzzle(start, fields.get('goal'));
}

/** The date of the daily that an address asks for. `now` decides which is today's. */
export function dateIn(fields: Fields, now: number): string | undefined {
  const date = fields.get('daily');
  if (date === undefined) return undefined;
  return date ? readDate(date) : calendarDate(now);
}
