/** Mail programs break a line that is longer than some width in this range. */
const NARROWEST = 60;
const WIDEST = 80;

const LINK_START = /:\/\/|#|%23/;
const UP_TO_LAST_FIELD = /#\w+=[^#]*&(goal|vs)=/g;
const BOTH_BOARDS = /start=([^&]*)&goal=([^&]*)$/;

/** A text in which each link that mail has broken over several lines is on one line again. */
export function withLinksRejoined(text: string): string {
  return withLinesJoined(text).replace(UP_TO_LAST_FIELD, withoutBreaks);
}

/**
 * Removes spaces from a link that goes on to a goal or a score. Only those after a long word go, as a typed board
 * has short ones.
 */
function withoutBreaks(link: string): string {
  const isOneLink = link.split('start=').length <= 2;
  return isOneLink ? link.replace(/(\S{20})\s[\s>]*/g, '$1') : link;
}

function withLinesJoined(text: string): string {
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.trimEnd());
  const joined: string[] = [];
  let link = '';
  for (const [index, line] of lines.entries()) {
    const unquoted = line.replace(/^[\s>]*/, '');
    const [piece, ...words] = unquoted.split(/\s+/);
    // If only the link was copied, its first line is shorter than the width at which it was wrapped.
    const wasBroken = isFull(lines[index - 1]) || (index === 1 && words.length === 0 && isFull(line));
    const goesOn = link !== '' && wasBroken && continues(link, piece, words.length > 0);
    joined.push(goesOn ? `${joined.pop()}${unquoted}` : line);
    const lastWord = words.at(-1) ?? piece;
    if (goesOn && words.length === 0) link += piece;
    else link = LINK_START.test(lastWord) ? lastWord : '';
  }
  return joined.length < lines.length ? joined.join('\n') : text;
}

function isFull(line = ''): boolean {
  return line.length >= NARROWEST && line.length <= WIDEST;
}

/** Whether the first word of the next line is more of a link, and not a word of the message or another board. */
function continues(link: string, piece: string, hasMoreWords: boolean): boolean {
  if (piece === '' || piece.includes('://') || (piece.includes('#') && link.includes('#'))) return false;
  const [, start, goal] = BOTH_BOARDS.exec(link) ?? [];
  if (start && start.length === goal.length) return piece.startsWith('&');
  const isWord = /^\(?\p{L}\p{Ll}+\p{P}*$/u.test(piece) && !/[&/]/.test(piece);
  return !isWord || (!hasMoreWords && /^\p{Ll}/u.test(piece));
}
