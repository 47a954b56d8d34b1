import { attempt } from '../../model/input-error.ts';
import { pack, unpackField } from '../../model/packed-numbers.ts';
import { asOneLine } from '../../model/words.ts';
import type { Fields } from '../../reader/link.ts';
import { linkAddress } from '../board/addresses.ts';

export const ENDLESS_ADDRESS = 'riddle=endless';

/** The most characters in a maker's message. */
export const LONGEST_MESSAGE = 140;
export const MESSAGE_FIELD = 'message';
const MESSAGE_VERSION = 1;

/** Which riddle an address asks for: a number, a date, "today", "endless" or "own". It may be empty. */
export function riddleIn(fields: Fields): string {
  return fields.get('riddle')?.toLowerCase() ?? '';
}

/**
 * A riddle that is given by its boards. One that a player has made always has a `message`, which may be empty. It
 * is packed, so that it cannot be read at a glance.
 */
export function ownAddress(boards: { start: string; goal: string }, name?: string, message?: string): string {
  const codes = [...(message ?? '')].map((character) => character.codePointAt(0) ?? 0);
  const field = message === undefined ? '' : `&${MESSAGE_FIELD}=${pack([MESSAGE_VERSION, ...codes])}`;
  return `riddle=own${field}&${linkAddress(boards, name)}`;
}

/** The maker's message in an address. It is undefined if there is none, or if it is damaged. */
export function messageIn(fields: Fields): string | undefined {
  const [version, ...codes] = unpackField(fields.get(MESSAGE_FIELD) ?? '');
  if (version !== MESSAGE_VERSION || codes.length > LONGEST_MESSAGE) return undefined;
  return attempt(() => asOneLine(String.fromCodePoint(...codes)));
}
