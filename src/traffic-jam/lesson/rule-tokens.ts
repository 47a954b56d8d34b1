import { InputError, quote } from '../../model/input-error.ts';

export const LONGEST_RULE = 60;

/** Why a rule cannot be read, with the characters to point at. They are counted from 0. */
export class RuleFault extends InputError {
  constructor(
    message: string,
    readonly place: Pick<Token, 'from' | 'to'>,
  ) {
    super(message);
  }
}

export interface Token {
  /** A sign in its plain spelling, a letter, or a kind. */
  readonly kind: '+' | '-' | '*' | '/' | '^' | '(' | ')' | 'n' | 'a' | 'b' | 'x' | 'number' | 'power' | 'end';
  /** The value of a number or a power. */
  readonly value: number;
  readonly from: number;
  readonly to: number;
}

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';
/** Full-width and mathematical forms. Raised and lowered ones are left alone, as n² is not n2. */
const STYLED = /[\uff01-\uff5e\u{1d400}-\u{1d7ff}]/u;
/** What may name the answer, as in "y =", "Total =" and "T(n) =". */
const NAMING = /^\s*(?:[a-z ]+(?:\([a-z, ]+\))?\s*)?=/i;
const TRAILING_NAME = /=\s*(?![nab]\s*$)[a-z ]*$/i;

const SPELLINGS: readonly (readonly [Token['kind'], RegExp])[] = [
  ['number', /^(\d+([.,]\d+)?|\.\d+)/],
  ['power', /^([⁰¹²³⁴-⁹]+|squared|cubed)/],
  ['^', /^(\^|\*\*)/],
  ['+', /^(\+|plus|add)/],
  ['-', /^([-−–—]|minus)/],
  ['*', /^([*×✕·•∙⋅]|times)/],
  ['/', /^[/÷:]/],
  ['(', /^[([{]/],
  [')', /^[)\]}]/],
  // A longer run of letters is a word, unless each of them stands for something.
  ...(['n', 'a', 'b', 'x'] as const).map(
    (letter) => [letter, new RegExp(`^${letter}(?=[nabx]*(?![a-z]))`)] as const,
  ),
];

/** Cuts a rule into its numbers, letters and signs. The last token is its end. */
export function tokensOf(text: string): Token[] {
  if (text.length > LONGEST_RULE)
    throw new RuleFault(`A rule can have at most ${LONGEST_RULE} characters.`, {
      from: LONGEST_RULE,
      to: text.length,
    });
  const { letters, places } = inPlainLetters(text);
  const plain = letters.replace(TRAILING_NAME, '');
  const tokens: Token[] = [];
  for (let at = NAMING.exec(letters)?.[0].length ?? 0; at < plain.length; ) {
    const rest = plain.slice(at);
    const [kind, found] = spellingAt(rest);
    const place = { from: places[at], to: places[at + found.length] };
    if (kind) tokens.push({ kind, value: numberIn(found), ...place });
    else if (found.trim() !== '')
      throw new RuleFault(
        `${quote(text.slice(place.from, place.to))} cannot be read. The letters to use are n, a and b.`,
        place,
      );
    at += found.length;
  }
  const end = places[plain.length];
  return [...withoutX(tokens), { kind: 'end', value: 0, from: end, to: end }];
}

/** The text in ordinary small letters, with the place in `text` of each of them and of its end. */
function inPlainLetters(text: string): { letters: string; places: number[] } {
  let letters = '';
  const places: number[] = [];
  for (const { 0: character, index } of text.matchAll(/./gsu)) {
    const plain = STYLED.test(character) ? character.normalize('NFKC') : character;
    letters += plain.replace(/[A-Z]/, (letter) => letter.toLowerCase());
    while (places.length < letters.length) places.push(index);
  }
  return { letters, places: [...places, text.length] };
}

/** The kind of token that a text starts with, and its spelling. A space or an unknown word has no kind. */
function spellingAt(rest: string): [kind: Token['kind'] | undefined, found: string] {
  for (const [kind, spelling] of SPELLINGS) {
    const [found] = spelling.exec(rest) ?? [];
    if (found) return [kind, found];
  }
  return [undefined, /^([a-z]+|.)/su.exec(rest)?.[0] ?? rest];
}

function numberIn(word: string): number {
  const digits = [...word].map((character) =>
    RAISED.includes(character) ? RAISED.indexOf(character) : character,
  );
  return { squared: 2, cubed: 3 }[word] ?? Number(digits.join('').replace(',', '.'));
}

/** An x means times, unless it is the rule's only letter and stands somewhere that times cannot. */
function withoutX(tokens: readonly Token[]): Token[] {
  const isKind = (index: number, kinds: readonly Token['kind'][]): boolean =>
    kinds.includes(tokens[index]?.kind);
  const couldBeTimes = (index: number): boolean =>
    isKind(index - 1, ['number', 'power', ')']) && isKind(index + 1, ['number', '(']);
  const isLetter =
    !tokens.some((_, index) => isKind(index, ['n', 'a', 'b'])) &&
    tokens.some(({ kind }, index) => kind === 'x' && !couldBeTimes(index));
  return tokens.map((token) => (token.kind === 'x' ? { ...token, kind: isLetter ? 'n' : '*' } : token));
}
