import { readLink } from './links.ts';
import { type Place, sharedPlace } from './place.ts';
import { isLink } from './rotation/link-boards.ts';
import { readPuzzleText } from './rotation/pasted.ts';

/** Reads whatever a person may paste: a link, a Sixteen ID, a board, or a start and a goal. */
export function readPasted(text: string): Place {
  return isLink(text) ? readLink(text) : sharedPlace(readPuzzleText(text));
}
