import { checkLength, type PuzzleBoards, readPuzzle, writeBoard } from '../model/board-text.ts';
import { InputError } from '../model/input-error.ts';
import { isSixteenId } from '../model/sixteen-id.ts';
import { dailyPuzzle } from './daily.ts';
import { type Place, readAddress, sharedPlace } from './place.ts';

/** What a sentence, a chat or a mail program leaves on the end of a link. */
const STRAY_ENDINGS = '.,;!?)]}>"\'”’ \t\r\n';

/** Reads a whole link, or the part after its `#`, however it was encoded on its way here. */
export function readLink(link: string): Place {
  checkLength(link, 'The link');
  // Only a link that was encoded whole has its "#" hidden.
  const whole = link.includes('#') ? link : percentDecoded(link);
  const text = percentDecoded(percentDecoded(whole.slice(whole.indexOf('#') + 1)));
  let end = text.length;
  while (end > 0 && STRAY_ENDINGS.includes(text[end - 1])) end--;
  return readAddress(text.slice(0, end).trim());
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new InputError('The link is damaged or cut off: it has a "%" that stands for no character.');
  }
}

/** Reads whatever a person may paste: a link, a Sixteen ID, a board, or a start and a goal. */
export function readPasted(text: string): Place {
  return isLink(text) ? readLink(text) : sharedPlace(readBoards(text));
}

/** The boards of whatever was pasted, for the solver. A goal that is given beside a link replaces the link's. */
export function readPuzzleText(text: string, goal?: string): PuzzleBoards {
  if (!isLink(text)) return goal === undefined ? readBoards(text) : readPuzzle(text, goal);
  const place = readLink(text);
  if (place.kind !== 'shared' && place.kind !== 'daily') {
    throw new InputError('The link has no board of dots to solve. Use "Copy link" in Gradual Insanity.');
  }
  const boards = place.kind === 'daily' ? dailyPuzzle(place.date) : place;
  return goal === undefined ? boards : readPuzzle(writeBoard(boards.start), goal);
}

function isLink(text: string): boolean {
  const startsAsOne = /^\W{0,3}(#|%23|(https?|file):|(start|goal)=|daily\b|traffic-jam\b)/i.test(text.trim());
  return (
    startsAsOne || (/(#|%23)(start|goal|daily|traffic-jam|\d+x\d)/i.test(text) && !isSixteenId(text.trim()))
  );
}

function readBoards(text: string): PuzzleBoards {
  checkLength(text, 'The text');
  const boards = splitBoards(text.trim());
  if (boards.length <= 2) return readPuzzle(boards[0], boards[1]);
  throw new InputError(`A puzzle is a start and a goal, but this has ${boards.length} boards.`);
}

/** Spaces or a blank line part two boards only if there is a whole board on either side. */
function splitBoards(text: string): string[] {
  if (/->|→/.test(text)) return text.split(/->|→/);
  const blocks = text.split(/\n\s*\n/);
  const [first, second] = blocks.map((block) => block.split('\n').length);
  if (blocks.length === 2 && first > 1 && first === second) return blocks;
  const words = text
    .replace(/\s+/g, ' ')
    .replace(/ ?([,;:]) ?/g, '$1')
    .replaceAll(' / ', '/')
    .split(/ |(?<=")[,;](?=")/);
  const isBoard = (word: string): boolean => /\w\/\w/.test(word) || isSixteenId(word.replace(/^\W/, ''));
  return words.length > 1 && words.every(isBoard) ? words : [text];
}
