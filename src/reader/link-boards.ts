import { InputError } from '../model/input-error.ts';
import type { PuzzleBoards } from '../model/rotation/board-text.ts';
import { dailyPuzzle } from '../model/rotation/daily.ts';
import { isSixteenId } from '../model/rotation/sixteen-id.ts';
import { boardsIn, dateIn } from '../rotation/board/addresses.ts';
import { addressIn, fieldsOf } from './link.ts';

export function looksLikeLink(text: string): boolean {
  const startsAsOne = /^\W{0,3}(#|%23|(https?|file):|(start|goal)=|daily\b|traffic-jam\b)/i.test(text.trim());
  return (
    startsAsOne ||
    (/(#|%23)(name|start|goal|daily|traffic-jam|\d+x\d)/i.test(text) && !isSixteenId(text.trim()))
  );
}

export function boardsOfLink(link: string): PuzzleBoards {
  const address = addressIn(link);
  const fields = fieldsOf(address);
  const boards = fields.has('traffic-jam') ? undefined : boardsIn(address, fields);
  if (boards) return boards;
  const date = dateIn(fields, Date.now());
  if (date) return dailyPuzzle(date);
  throw new InputError('The link has no board of dots to solve. Use "Copy link" in Gradual Insanity.');
}
