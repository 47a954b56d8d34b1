import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { orInputError } from '../../model/input-error.ts';
import { mangled } from '../../model/rotation/boards.support.ts';
import { solveTrafficJam } from '../../model/traffic-jam/solution.ts';
import { TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import { judge, readRule } from './rule.ts';
import { LONGEST_RULE, RuleFault } from './rule-tokens.ts';

const movesFor = (left, right) => solveTrafficJam(new TrafficJam({ left, right })).length;
const valueAt = (text, left, right = left) => readRule(text).valueFor({ left, right });

const IN_N = [
  'n(n+2)',
  'n² + 2n',
  'n x n + 2 x n',
  '2N+n^2',
  'y = (n+1)² − 1',
  'T(n)=n×(n + 2)',
  '(n+2)n = total',
  'nxn+nx2',
  'x(x+2)',
  'n squared plus 2 times n',
  ' [n+1]**2 – 1 ',
  '(n+1)(n+1)-1',
  '0,5n(2n+4)',
  '=n*n+n+n',
  '(2n²+4n)÷2',
];
const IN_A_AND_B = ['ab + a + b', '(A+1)(B+1) - 1', 'a x b + a + b', 'moves = a(b+1)+b'];

test.each([...IN_N, ...IN_A_AND_B])('%s gives the length of a solution that a search finds', (text) => {
  for (let n = 1; n <= 6; n++) expect(valueAt(text, n)).toBe(movesFor(n, n));
  expect(valueAt(text, 2, 5)).toBe(IN_N.includes(text) ? undefined : movesFor(2, 5));
});

test.each([
  ['-n²', -9],
  ['2^3^2', 512],
  ['n^-1', 1 / 3],
  ['12 - n - 1', 8],
  ['12 / n / 2', 2],
  ['2 x 3', 6],
  ['2x + 1', 7],
  ['n^2n', 27],
])('at 3, %s is %d', (text, value) => {
  expect(valueAt(text, 3)).toBeCloseTo(value);
});

test('a random formula has the value that it was built with, in any spelling', () => {
  const spelt = (...spellings) => fc.constantFrom(...spellings);
  // A formula is its text, its value for groups of 3 and 5, and how tightly it holds together.
  const inside = ([text, , tightness], least) => (tightness < least ? `(${text})` : text);
  const { formula } = fc.letrec((tie) => {
    const joined = (signs, tightness, work) =>
      fc
        .tuple(tie('formula'), signs, tie('formula'))
        .map(([one, sign, other]) => [
          inside(one, tightness) + sign + inside(other, tightness + 1),
          work(one[1], other[1]),
          tightness,
        ]);
    return {
      formula: fc.oneof(
        { maxDepth: 4 },
        spelt(['a', 3, 4], ['B', 5, 4], ['2', 2, 4], ['17', 17, 4], ['1.5', 1.5, 4], ['2ab', 30, 2]),
        joined(spelt('+', ' + '), 1, (x, y) => x + y),
        joined(spelt('-', ' − '), 1, (x, y) => x - y),
        joined(spelt('*', ' × ', '·'), 2, (x, y) => x * y),
        joined(spelt('/', ' ÷ '), 2, (x, y) => x / y),
        fc
          .tuple(tie('formula'), spelt('²', '^2'))
          .map(([one, sign]) => [inside(one, 4) + sign, one[1] ** 2, 3]),
        fc
          .tuple(tie('formula'), tie('formula'))
          .map(([one, other]) => [`(${one[0]})(${other[0]})`, one[1] * other[1], 2]),
      ),
    };
  });
  const fitting = formula.filter(([text, value]) => text.length <= LONGEST_RULE && Math.abs(value) < 1e9);
  fc.assert(
    fc.property(fitting, ([text, value]) => void expect(valueAt(text, 3, 5), text).toBeCloseTo(value, 4)),
    { numRuns: 1000 },
  );
});

describe('what cannot be read', () => {
  test.each([
    ['n(n+2', '(', 'never closed'],
    ['n+2)', ')', 'never opened'],
    ['n + * 2', '*', 'missing before this sign'],
    ['n +', '', 'missing at the end'],
    ['n2 + 2n', '2', 'A sign is missing'],
    ['Number + 2', 'Number', '"Number" cannot be read'],
    ['alert(1)', 'alert', 'cannot be read'],
    ['n 🐸', '🐸', 'cannot be read'],
    [`${'n+'.repeat(30)}n`, 'n', 'at most 60 characters'],
  ])('%s is refused at "%s"', (text, piece, words) => {
    expect(() => readRule(text)).toThrow(words);
    const { from, to } = orInputError(() => readRule(text)).place;
    expect(text.slice(from, to)).toBe(piece);
  });

  test('any text gives a number, or a fault with a place in that text', () => {
    const texts = fc.oneof(
      mangled(fc.constantFrom(...IN_N, ...IN_A_AND_B)),
      fc.string({ unit: fc.constantFrom(...'nabx2.,()+-^²=/ ') }),
    );
    fc.assert(
      fc.property(texts, (text) => {
        const value = orInputError(() => valueAt(text, 4));
        if (!(value instanceof RuleFault)) return typeof value === 'number';
        return value.place.from >= 0 && value.place.from <= value.place.to && value.place.to <= text.length;
      }),
      { numRuns: 5000 },
    );
  });
});

test.each([
  ['n(n+2)', 'fits your 3 results with equal groups'],
  ['ab+a+b', 'fits your 4 results'],
  ['5n - 2', 'misses 3 and 3: it gives 13, and you have 15'],
  ['3/(n-1)', 'misses 1 and 1: it gives no usable number, and you have 3'],
])('against a table, %s %s', (text, words) => {
  const rows = [
    [1, 1, 3],
    [2, 2, 8],
    [2, 3, 11],
    [3, 3, 15],
    [4, 4],
  ].map(([left, right, total]) => ({ left, right, total }));
  expect(judge(readRule(text), rows).words).toBe(words);
});

test.each(['ｎ（ｎ＋２）', '𝑛(𝑛+2)', 'ｙ＝𝑁² ＋ 𝟐𝑛'])('%s is read as n(n + 2)', (text) => {
  expect(readRule(text).valueFor({ left: 5, right: 5 })).toBe(35);
});

test('a fault after styled letters is pointed at in the text as it was typed', () => {
  const text = '𝑛(𝑛+𝑞)';
  const { from, to } = orInputError(() => readRule(text)).place;
  expect(text.slice(from, to)).toBe('𝑞');
});
