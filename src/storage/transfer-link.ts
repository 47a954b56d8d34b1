import { base64urlnopad } from '@scure/base';
import fnv1a from '@sindresorhus/fnv1a';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { attempt, InputError } from '../model/input-error.ts';

// The link of Move to another device holds some lines of text, compressed so that they fit a QR code.

const VERSION = 1;
/** For the text, and for the same once it is packed. Fifty years of dailies fit. */
const LONGEST_TEXT = 20_000;

export const DAMAGED_TRANSFER = 'The link is damaged or cut short. Copy it again on the other device.';
export const NEWER_TRANSFER =
  'The link is from a newer version of the game. Update this one, and open it again.';

export function packTransfer(lines: readonly string[]): string {
  const body = [VERSION, ...lines].join('\n');
  if (body.length > LONGEST_TEXT)
    throw new InputError('There is too much progress for a link. Use Back up instead.');
  return base64urlnopad.encode(deflateSync(strToU8(`${body}\n${checksumOf(body)}`), { level: 9 }));
}

/** Throws unless it is whole and unchanged. */
export function unpackTransfer(packed: string): string[] {
  if (packed.length > LONGEST_TEXT)
    throw new InputError(
      `The link is too long: one that moves progress has at most ${LONGEST_TEXT} characters.`,
    );
  // Text that does not fit is cut off, and then fails the check.
  const out = new Uint8Array(2 * LONGEST_TEXT);
  const text = attempt(() => strFromU8(inflateSync(base64urlnopad.decode(packed), { out }))) ?? '';
  const lines = text.split('\n');
  const checksum = lines.pop();
  if (checksum !== checksumOf(lines.join('\n'))) throw new InputError(DAMAGED_TRANSFER);
  if (lines.shift() !== String(VERSION)) throw new InputError(NEWER_TRANSFER);
  return lines;
}

function checksumOf(text: string): string {
  return fnv1a(text, { size: 32 }).toString(36);
}
