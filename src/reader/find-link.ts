import { isSixteenId } from '../model/rotation/sixteen-id.ts';
import { CHALLENGE_FIELD } from './link.ts';
import { hasStamp } from './link-stamp.ts';
import { withLinksRejoined } from './wrapped-link.ts';

const STARTS_AS_LINK = /^\W{0,3}(#|%23|(https?|file):|(start|goal)=)/i;
/** After a space, a "#" usually starts a comment. There it takes a board to make it a link. */
const HOLDS_LINK = /(\S#|%23)[a-z]|(#|%23)(name|start|goal|\d+[x:]\d)/i;

export function looksLikeLink(text: string): boolean {
  return STARTS_AS_LINK.test(text.trim()) || (HOLDS_LINK.test(text) && !isSixteenId(text.trim()));
}

/**
 * Finds the one link in a message, and returns it from its `#` on. The game's links start with one of `fields`.
 * Of several links it takes the first challenge, as an answer may quote the message that it answers.
 */
export function linkIn(pasted: string, fields: readonly string[]): string | undefined {
  const message = withLinksRejoined(pasted);
  const anyLink = new RegExp(String.raw`(#|%23)((${fields.join('|')})\b|[\dxm]+:\d)\S*`, 'gi');
  // Among several lines, a "#" with nothing before it starts a comment.
  const isOneLine = !/[\r\n]/.test(message.trim());
  const links = [...message.matchAll(anyLink)].filter(
    ({ 0: link, index }) => isOneLine || isStamped(link) || /\S/.test(message.charAt(index - 1)),
  );
  const isAlone = new Set(links.map(([link]) => link)).size === 1;
  const found = isAlone ? links[0] : links.find(([link]) => link.includes(`&${CHALLENGE_FIELD}=`));
  // A stamp tells where its link ends, however that was broken up.
  return found && (isStamped(found[0]) ? message.slice(found.index) : found[0]);
}

function isStamped(link: string): boolean {
  return hasStamp(link.replace(/^(#|%23)/, ''));
}
