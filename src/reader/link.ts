import { attempt, InputError } from '../model/input-error.ts';

/** Room for every timed move of a solve on the largest board. */
const LONGEST_LINK = 200_000;

/** What a sentence, a chat or a mail program leaves on the end of a link. */
const STRAY_ENDINGS = '.,;!?)]}>"\'”’ \t\r\n';

/** The address in a whole link or in the part after its `#`, however it was encoded on its way here. */
export function addressIn(link: string): string {
  if (link.length > LONGEST_LINK) {
    throw new InputError(`The link is too long: the limit is ${LONGEST_LINK} characters.`);
  }
  // Only a link that was encoded whole has its "#" hidden.
  const whole = link.includes('#') ? link : percentDecoded(link);
  const text = percentDecoded(percentDecoded(whole.slice(whole.indexOf('#') + 1)));
  let end = text.length;
  while (end > 0 && STRAY_ENDINGS.includes(text[end - 1])) end--;
  return text.slice(0, end).trim();
}

function percentDecoded(text: string): string {
  const decoded = attempt(() => decodeURIComponent(text));
  if (decoded !== undefined) return decoded;
  throw new InputError('The link is damaged or cut off: it has a "%" that stands for no character.');
}

export type Fields = ReadonlyMap<string, string>;

/** An address's fields, by their names in small letters. Sites add their own, so unknown ones are no fault. */
export function fieldsOf(address: string): Fields {
  return new Map(
    address.split(/&(?:amp;)?/).map((field) => {
      const [name, ...value] = field.split('=');
      return [name.trim().toLowerCase(), value.join('=').trim()];
    }),
  );
}

/** Any text as a field's value. It has `~` for `%`, so that no amount of decoding on the way changes it. */
export function escapeField(text: string): string {
  const bare = encodeURIComponent(text.replace(/\p{Cs}/gu, ''));
  return bare.replace(/[~.!*'()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`).replaceAll('%', '~');
}

export function unescapeField(value: string): string {
  return attempt(() => decodeURIComponent(value.replaceAll('~', '%'))) ?? value;
}
