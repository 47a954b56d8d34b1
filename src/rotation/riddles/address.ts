import type { Fields } from '../../reader/link.ts';
import { linkAddress } from '../board/addresses.ts';

export const ENDLESS_ADDRESS = 'riddle=endless';

/** Which riddle an address asks for: a number, a date, "today", "endless" or "own". It may be empty. */
export function riddleIn(fields: Fields): string {
  return fields.get('riddle')?.toLowerCase() ?? '';
}

/** A riddle that is given by its boards. */
export function ownAddress(boards: { start: string; goal: string }, name?: string): string {
  return `riddle=own&${linkAddress(boards, name)}`;
}
