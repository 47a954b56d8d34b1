import { InputError } from '../model/input-error.ts';
import type { PuzzleBoards } from '../model/rotation/board-text.ts';
import { dailyPuzzle } from '../model/rotation/daily.ts';
import type { Pattern } from '../model/rotation/pattern.ts';
import { addressIn, fieldsOf } from '../reader/link.ts';
import { boardsIn } from './board/addresses.ts';
import { dateIn } from './daily/address.ts';
import { riddleIn } from './riddles/address.ts';
import { readRiddle } from './riddles/riddle.ts';

/** The start and the goal that a link stands for, wherever boards are read as text. Throws if it has none. */
export function boardsOfLink(link: string): [start: Pattern, goal: Pattern] {
  const boards = boardsAt(addressIn(link));
  if (boards) return [boards.start, boards.goal];
  throw new InputError('The link has no board of dots to solve. Use "Copy link" in Gradual Insanity.');
}

function boardsAt(address: string): PuzzleBoards | undefined {
  const fields = fieldsOf(address);
  const riddle = riddleIn(fields);
  if (!['', 'own', 'endless'].includes(riddle)) return readRiddle(riddle, Date.now());
  // A start that is one word has no rows, so it belongs to another puzzle.
  if (/^\w+$/.test(fields.get('start') ?? '')) return undefined;
  const date = dateIn(fields, Date.now());
  return boardsIn(address, fields) ?? (date ? dailyPuzzle(date) : undefined);
}
