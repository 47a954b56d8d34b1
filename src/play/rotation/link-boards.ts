import { InputError } from '../../model/input-error.ts';
import type { PuzzleBoards } from '../../model/rotation/board-text.ts';
import { isSixteenId } from '../../model/rotation/sixteen-id.ts';
import { readLink } from '../links.ts';
import { dailyPuzzle } from './daily.ts';

export function isLink(text: string): boolean {
  const startsAsOne = /^\W{0,3}(#|%23|(https?|file):|(start|goal)=|daily\b|traffic-jam\b)/i.test(text.trim());
  return (
    startsAsOne || (/(#|%23)(start|goal|daily|traffic-jam|\d+x\d)/i.test(text) && !isSixteenId(text.trim()))
  );
}

export function boardsOfLink(text: string): PuzzleBoards {
  const place = readLink(text);
  if (place.kind !== 'shared' && place.kind !== 'daily') {
    throw new InputError('The link has no board of dots to solve. Use "Copy link" in Gradual Insanity.');
  }
  return place.kind === 'daily' ? dailyPuzzle(place.date) : place;
}
