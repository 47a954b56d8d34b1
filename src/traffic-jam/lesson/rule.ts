import type { Groups } from '../../model/traffic-jam/traffic-jam.ts';
import { plural } from '../../model/words.ts';
import { RuleFault, type Token, tokensOf } from './rule-tokens.ts';
import { groupsInWords, type TableRow } from './table.ts';

type Formula = (groups: Groups) => number;

/** A pupil's own rule for the total. */
export interface Rule {
  /** A rule in n has no value for unequal groups. */
  valueFor(groups: Groups): number | undefined;
}

/** Reads a formula as pupils write it, or throws a `RuleFault`. Its text is never run as code. */
export function readRule(text: string): Rule {
  const tokens = tokensOf(text);
  const formula = new Parser(tokens).whole();
  const needsEqual = tokens.some(({ kind }) => kind === 'n');
  return { valueFor: (groups) => (needsEqual && groups.left !== groups.right ? undefined : formula(groups)) };
}

export function fits(value: number, total: number): boolean {
  return Math.abs(value - total) < 1e-9;
}

/** "15", "7.33", or a question mark for a division by zero. */
export function writeValue(value: number): string {
  return Math.abs(value) < 1e9 ? `${Number(value.toFixed(2))}`.replace('-', '−') : '?';
}

/** Says how a rule stands against the totals in a table. It speaks of no other total, so it gives nothing away. */
export function judge(rule: Rule, rows: readonly TableRow[]): { words: string; isFitting?: boolean } {
  const results = rows.flatMap(({ total, ...groups }) => (total === undefined ? [] : [{ ...groups, total }]));
  const tried = results.flatMap((result) => {
    const value = rule.valueFor(result);
    return value === undefined ? [] : [{ ...result, value }];
  });
  const scope = tried.length < results.length ? ' with equal groups' : '';
  if (tried.length === 0) return { words: `needs a result${scope} to test it on` };
  const miss = tried.find(({ value, total }) => !fits(value, total));
  if (!miss) return { words: `fits your ${plural(tried.length, 'result')}${scope}`, isFitting: true };
  const value = writeValue(miss.value).replace('?', 'no usable number');
  return {
    words: `misses ${groupsInWords(miss)}: it gives ${value}, and you have ${miss.total}`,
    isFitting: false,
  };
}

/** Recursive descent. Powers bind tightest, then a minus in front, then times and over, then plus and minus. */
class Parser {
  #next = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  whole(): Formula {
    const formula = this.#sum();
    if (this.#token.kind !== 'end') throw new RuleFault('This bracket was never opened.', this.#token);
    return formula;
  }

  get #token(): Token {
    return this.tokens[this.#next];
  }

  #take(...kinds: Token['kind'][]): Token | undefined {
    return kinds.includes(this.#token.kind) ? this.tokens[this.#next++] : undefined;
  }

  #sum(): Formula {
    let formula = this.#product();
    for (let sign = this.#take('+', '-'); sign; sign = this.#take('+', '-')) {
      const first = formula;
      const second = this.#product();
      const factor = sign.kind === '+' ? 1 : -1;
      formula = (groups) => first(groups) + factor * second(groups);
    }
    return formula;
  }

  /** Things that stand side by side are multiplied. "n2" is refused, as it may be a square that has slipped. */
  #product(): Formula {
    let formula = this.#signed();
    for (;;) {
      const first = formula;
      const { kind } = this.#token;
      const before = this.tokens[this.#next - 1];
      if (kind === 'number' && before.kind !== ')')
        throw new RuleFault('A sign is missing before this number, such as × or ^.', this.#token);
      if (!this.#take('*', '/') && !['n', 'a', 'b', '(', 'number'].includes(kind)) return formula;
      const second = this.#signed();
      formula = (groups) => (kind === '/' ? first(groups) / second(groups) : first(groups) * second(groups));
    }
  }

  #signed(): Formula {
    const sign = this.#take('+', '-');
    const formula = sign ? this.#signed() : this.#power();
    return sign?.kind === '-' ? (groups) => -formula(groups) : formula;
  }

  #power(): Formula {
    let formula = this.#single();
    for (let sign = this.#take('power', '^'); sign; sign = this.#take('power', '^')) {
      const { kind, value } = sign;
      const base = formula;
      const exponent = kind === '^' ? this.#signed() : () => value;
      formula = (groups) => base(groups) ** exponent(groups);
    }
    return formula;
  }

  #single(): Formula {
    const token = this.#take('number', 'n', 'a', 'b', '(');
    if (!token) {
      const isAtEnd = this.#token.kind === 'end';
      throw new RuleFault(
        `A number or a letter is missing ${isAtEnd ? 'at the end' : 'before this sign'}.`,
        this.#token,
      );
    }
    if (token.kind === 'number') return () => token.value;
    if (token.kind !== '(') return ({ left, right }) => (token.kind === 'b' ? right : left);
    const formula = this.#sum();
    if (!this.#take(')')) throw new RuleFault('This bracket is never closed.', token);
    return formula;
  }
}
