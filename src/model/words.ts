/** "1 move", "2 moves". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** 83,400 ms is "1:23". */
export function writeMinutes(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;
}

export function movesAgainstPar(moves: number, par: number | null): string {
  return `${plural(moves, 'move')}${par === null ? '' : ` (par ${par})`}`;
}

export const LAST_GAME_IS_KEPT = 'Your last game is in Recent games.';

/** A flag, or a character with its accents, skin tone and joined emoji. Firefox 115 has no `Intl.Segmenter`. */
export const CHARACTER: RegExp = /\p{RI}{2}|\S(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d\p{ExtPict})*/gu;

/** The start of a text, no longer than `longest` and never cut inside a character. */
export function shortened(text: string, longest: number): string {
  const split = [...text.slice(0, 2 * longest).matchAll(CHARACTER)].find(
    ({ 0: found, index }) => index + found.length > longest,
  );
  return text.slice(0, Math.min(longest, split?.index ?? longest));
}

/** What somebody has typed, with single spaces and without the characters that control how text is laid out. */
export function asOneLine(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize();
}

/** The length of a text for its limit, in which a simple emoji is one character. */
export function lengthOf(text: string): number {
  return [...text].length;
}

/** Joins the sentences that apply. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
