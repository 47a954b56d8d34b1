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
  /** Of a number, or of a small raised one. */
  readonly value: number;
  readonly from: number;
  readonly to: number;
}

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';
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
  const plain = text.replace(TRAILING_NAME, '').replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const tokens: Token[] = [];
  for (let from = NAMING.exec(text)?.[0].length ?? 0; from < plain.length; ) {
    const rest = plain.slice(from);
    const token = /^\s/.test(rest) ? undefined : tokenAt(rest, from, text);
    if (token) tokens.push(token);
    from = token?.to ?? from + 1;
  }
  return [...withoutX(tokens), { kind: 'end', value: 0, from: plain.length, to: plain.length }];
}

function tokenAt(rest: string, from: number, text: string): Token {
  for (const [kind, spelling] of SPELLINGS) {
    const [found] = spelling.exec(rest) ?? [];
    if (found) return { kind, value: numberIn(found), from, to: from + found.length };
  }
  const to = from + (/^([a-z]+|.)/su.exec(rest)?.[0].length ?? 1);
  throw new RuleFault(`${quote(text.slice(from, to))} cannot be read. The letters to use are n, a and b.`, {
    from,
    to,
  });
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
