import fc from 'fast-check';
import { expect, test } from 'vitest';
import { averageName, DNF, Statistics, trendOf, writeScore, writeTime } from './statistics.ts';

const average = (size, scores) => new Statistics(scores).averages.find((each) => each.size === size);
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

test.each([
  [5, [10, 20, 30, 40], undefined],
  [5, [100, 9, 20, 10, 30], 20],
  [5, [DNF, 9, 20, 10, 30], 20],
  [5, [DNF, 9, 20, DNF, 30], DNF],
  [5, [DNF, DNF, 9, 20, 10, 30], 20],
  [12, [...upTo(11), DNF], 6.5],
  [12, [...upTo(10), DNF, DNF], DNF],
  [50, [...upTo(47), DNF, DNF, DNF], 25.5],
  [50, [...upTo(46), DNF, DNF, DNF, DNF], DNF],
  [100, [...upTo(95), ...Array(5).fill(DNF)], 50.5],
  [100, [...upTo(94), ...Array(6).fill(DNF)], DNF],
  [1, [7, DNF], DNF],
])('worked case %#: an average of %i', (size, scores, expected) => {
  expect(average(size, scores).now).toBe(expected);
});

test('agrees with the figures that Loopover gave for six solves', () => {
  const times = [855, 619, 455, 1981, 812, 568];
  expect(average(1, times).best).toBe(455);
  expect(average(5, times).now).toBeCloseTo(666.3, 1);
  expect(average(5, times).best).toBeCloseTo(666.3, 1);
  expect(average(5, times.slice(0, 5)).now).toBe(762);
});

test('agrees with sorting every run of scores afresh', () => {
  const score = fc.oneof({ arbitrary: fc.nat(40), weight: 20 }, { arbitrary: fc.constant(DNF), weight: 1 });
  fc.assert(
    fc.property(fc.array(score, { maxLength: 160, size: 'max' }), (scores) => {
      const expected = Object.entries({ 1: 0, 5: 1, 12: 1, 50: 3, 100: 5 }).map(([key, dropped]) => {
        const size = Number(key);
        const all = scores.slice(size - 1).map((_, first) => {
          const sorted = [...Float64Array.from(scores.slice(first, first + size)).sort()];
          const kept = sorted.slice(dropped, size - dropped);
          return kept.reduce((sum, each) => sum + each) / kept.length;
        });
        return { size, now: all.at(-1), best: all.length ? Math.min(...all) : undefined };
      });
      expect(new Statistics(scores).averages).toEqual(expected);
    }),
  );
});

test('a record is broken only by beating an earlier result', () => {
  const statistics = new Statistics([DNF]);
  expect([50, 50, 60, 70].flatMap((score) => statistics.add(score))).toEqual([]);
  expect(statistics.add(20)).toEqual([
    { size: 1, best: 20, previous: 50 },
    { size: 5, best: 160 / 3, previous: 60 },
  ]);
  expect(statistics.add(DNF)).toEqual([]);
});

test('singles are cut, and averages rounded', () => {
  expect([0, 459, 9999, 10_000, 60_000, 609_070, 3_669_079, 36e7].map(writeTime).join(' ')).toBe(
    '0.00 0.45 9.99 10.00 1:00.00 10:09.07 1:01:09.07 100:00:00.00',
  );
  expect(writeScore(669, 'time')).toBe('0.66');
  expect([666.3, 1005, 59_995].map((ms) => writeScore(ms, 'time', 5))).toEqual(['0.67', '1.01', '1:00.00']);
  expect([writeScore(12, 'moves'), writeScore(38 / 3, 'moves', 5)]).toEqual(['12', '12.67']);
  expect([writeScore(DNF, 'time', 5), writeScore(undefined, 'moves')]).toEqual(['DNF', '–']);
  expect([1, 12].map(averageName)).toEqual(['Single', 'Average of 12']);
});

test('a trend is the means of groups of neighbours, without their DNFs', () => {
  expect(trendOf(Float64Array.of(99, 1, 3, DNF, DNF, 8, DNF, 5), 1, 4)).toEqual([
    { number: 3, mean: 2 },
    { number: 7, mean: 8 },
    { number: 8, mean: 5 },
  ]);
});
