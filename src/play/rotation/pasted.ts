import { InputError } from '../../model/input-error.ts';
import { checkLength, type PuzzleBoards, readPuzzle, writeBoard } from '../../model/rotation/board-text.ts';
import { isSixteenId } from '../../model/rotation/sixteen-id.ts';
import { boardsOfLink, isLink } from './link-boards.ts';

/** The boards of whatever was pasted. A goal that is given beside a link replaces the link's. */
export function readPuzzleText(text: string, goal?: string): PuzzleBoards {
  if (!isLink(text)) return goal === undefined ? readBoards(text) : readPuzzle(text, goal);
  const boards = boardsOfLink(text);
  return goal === undefined ? boards : readPuzzle(writeBoard(boards.start), goal);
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
