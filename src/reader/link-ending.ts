import { isEmoji } from '../model/rotation/label.ts';
import { CHARACTER } from '../model/words.ts';

/** Marks that take no room. The joiner that holds an emoji together is not among them. */
const INVISIBLE = /[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const LAST_BOARD = /(?:^|&)(?:start|goal)=([^&]*)$/i;

/** An address without what a sentence, a chat or a mail program has left on its end. */
export function withoutEnding(text: string): string {
  const [address] = text.replace(INVISIBLE, '').split('?');
  const bare = upToLastDot(address, Infinity);
  return upToLastDot(bare, endOfBoard(bare)).trim();
}

/** An address ends in a letter or a digit, or in an emoji that comes before `emojiEnd`. */
function upToLastDot(address: string, emojiEnd: number): string {
  const last = [...address.matchAll(CHARACTER)].findLast(({ 0: character, index }) =>
    isEmoji(character) ? index < emojiEnd : /[\p{L}\p{N}=]/u.test(character),
  );
  return last ? address.slice(0, last.index + last[0].length) : '';
}

/**
 * Where a board at the end of an address stops: where its last row is as wide as its first. An emoji after that
 * belongs to the message, and is not a dot.
 */
function endOfBoard(address: string): number {
  const [, board] = LAST_BOARD.exec(address) ?? [];
  if (board === undefined) return 0;
  if (!board.includes('/')) return Infinity;
  if (board.includes(',')) return address.lastIndexOf(',') + 2;
  const width = board.split('/')[0].match(CHARACTER)?.length ?? 0;
  const rowStart = address.lastIndexOf('/') + 1;
  const extra = [...address.slice(rowStart).matchAll(CHARACTER)].at(width);
  return extra ? rowStart + extra.index : Infinity;
}
