import fnv1a from '@sindresorhus/fnv1a';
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
  const field = message === undefined ? '' : `&${MESSAGE_FIELD}=${packMessage(message)}`;
  return `riddle=own${field}&${linkAddress(boards, name)}`;
}

/** The maker's message in an address. It is undefined if there is none, or if it is damaged. */
export function messageIn(fields: Fields): string | undefined {
  const [version, checksum, ...codes] = unpackField(fields.get(MESSAGE_FIELD) ?? '');
  if (version !== MESSAGE_VERSION || codes.length > LONGEST_MESSAGE || checksum !== checksumOf(codes))
    return undefined;
  return attempt(() => asOneLine(String.fromCodePoint(...codes)));
}

function packMessage(message: string): string {
  const codes = [...message].map((character) => character.codePointAt(0) ?? 0);
  return pack([MESSAGE_VERSION, checksumOf(codes), ...codes]);
}

/** A link may be changed by hand, so its stamp does not keep a damaged message from being shown as the sender's. */
function checksumOf(codes: readonly number[]): number {
  return Number(fnv1a(codes.join(), { size: 32 }) % 65_536n);
}
