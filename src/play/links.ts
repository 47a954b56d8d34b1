import { InputError } from '../model/input-error.ts';
import { checkLength } from '../model/rotation/board-text.ts';
import { type Place, readAddress } from './place.ts';

/** What a sentence, a chat or a mail program leaves on the end of a link. */
const STRAY_ENDINGS = '.,;!?)]}>"\'”’ \t\r\n';

/** Reads a whole link, or the part after its `#`, however it was encoded on its way here. */
export function readLink(link: string): Place {
  checkLength(link, 'The link');
  // Only a link that was encoded whole has its "#" hidden.
  const whole = link.includes('#') ? link : percentDecoded(link);
  const text = percentDecoded(percentDecoded(whole.slice(whole.indexOf('#') + 1)));
  let end = text.length;
  while (end > 0 && STRAY_ENDINGS.includes(text[end - 1])) end--;
  return readAddress(text.slice(0, end).trim());
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new InputError('The link is damaged or cut off: it has a "%" that stands for no character.');
  }
}
