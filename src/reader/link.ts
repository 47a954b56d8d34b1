import { attempt, InputError } from '../model/input-error.ts';
import { withoutEnding } from './link-ending.ts';
import { addressMatchingStamp, hasStamp, isShorterThanStamp, withoutStamp } from './link-stamp.ts';

/** Room for every timed move of a solve on the largest board. */
const LONGEST_LINK = 200_000;

/** The field that makes any link a challenge. It comes last, so that a link that is cut short keeps its puzzle. */
export const CHALLENGE_FIELD = 'vs';

/** The field of a link that moves progress to another device, and opens no game. */
export const TRANSFER_FIELD = 'move';

/** What mail puts into a link that it wraps or quotes. */
const BREAKS = /[\s>]/g;

/** Whether a link moves progress. It may be damaged or cut short. */
export function isTransfer(link: string): boolean {
  return new RegExp(`(^|#|&(amp;)?)${TRANSFER_FIELD}=`, 'i').test(looselyDecoded(link.replace(BREAKS, '')));
}

/** The address in a whole link or in the part after its `#`, however it was encoded on its way here. */
export function addressIn(link: string): string {
  if (link.length > LONGEST_LINK) {
    throw new InputError(`The link is too long: the limit is ${LONGEST_LINK} characters.`);
  }
  // If there is no "#", the whole link may have been percent-encoded.
  const whole = link.includes('#') ? link : looselyDecoded(link);
  const text = whole.slice(whole.indexOf('#') + 1);
  // A link may have been encoded twice on its way, so it is decoded twice.
  const unbroken = looselyDecoded(looselyDecoded(text.replace(BREAKS, ''))).replace(BREAKS, '');
  if (hasStamp(unbroken)) return stampedAddress(text, unbroken);
  return withoutEnding(percentDecoded(percentDecoded(text.split('?')[0])));
}

/** If a link is as long as its stamp says but has another checksum, it has been edited by hand, and opens as it is. */
function stampedAddress(text: string, unbroken: string): string {
  // A "%" that is left is the start of a character that has been cut in two.
  const [firstWord] = looselyDecoded(looselyDecoded(text)).trim().split(/[\s%]/);
  const written = withoutEnding(firstWord);
  const address = withoutStamp(written);
  const whole = addressMatchingStamp(unbroken);
  if (whole) return address.startsWith(`${whole}&`) ? address : whole;
  if (!isShorterThanStamp(written) || fieldsOf(address).has(CHALLENGE_FIELD)) return address;
  throw new InputError(
    'The link is cut short. Copy all of it into Open a puzzle, under More, or ask for it again.',
  );
}

/** Leaves alone any "%" that stands for no character, as the words after a link may have one. */
function looselyDecoded(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (codes) => attempt(() => decodeURIComponent(codes)) ?? codes);
}

function percentDecoded(text: string): string {
  const decoded = attempt(() => decodeURIComponent(text));
  if (decoded !== undefined) return decoded;
  throw new InputError('The link is damaged or cut off: it has a "%" that stands for no character.');
}

export type Fields = ReadonlyMap<string, string>;

/** An address's fields, by their names in small letters. Other sites add their own, so unknown ones are allowed. */
export function fieldsOf(address: string): Fields {
  return new Map(address.split(/&(?:amp;)?/).map(readField));
}

/** A name ends at the first character that no name can have. */
function readField(field: string): [name: string, value: string] {
  const [written, ...value] = field.split('=');
  const name = written.toLowerCase().trim();
  return [name.replace(/[^\w-].*/s, ''), value.join('=').trim()];
}

/** Any text as a field's value. It has `~` for `%`, so that no amount of decoding on the way changes it. */
export function escapeField(text: string): string {
  const bare = encodeURIComponent(text.replace(/\p{Cs}/gu, ''));
  return bare.replace(/[~.!*'()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`).replaceAll('%', '~');
}

export function unescapeField(value: string): string {
  return attempt(() => decodeURIComponent(value.replaceAll('~', '%'))) ?? value;
}
