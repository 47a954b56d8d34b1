import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { daysAfter } from '../../model/calendar.ts';
import { readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import { expectSound, PlainSearch } from './plain-search.support.ts';
import { numberedRiddle, RIDDLE_COUNT, readRiddle, SETS } from './riddle.ts';

const rowsOf = (pattern) =>
  writeBoard(pattern)
    .split('/')
    .map((row) => [...row]);

/** A picture whatever its colours are. */
const designOf = (rows) =>
  rows
    .flat()
    .map((dot, _, cells) => cells.indexOf(dot))
    .join();

const fingerprint = (riddles) =>
  createHash('sha256')
    .update(riddles.map(({ start, goal }) => `${writeBoard(start)} ${writeBoard(goal)}`).join())
    .digest('hex')
    .slice(0, 16);

test('the plain searches can say yes', () => {
  const search = new PlainSearch(readBoard('BOB/BBO'));
  expect(search.isSideBySide(['Row 1 left', 'Row 2 left'])).toBe(true);
  expect([
    search.canBeDoneIn(1, 'OBBBOB'),
    search.canBeDoneIn(2, 'OBBBOB'),
    search.greedWins('OBBBOB'),
  ]).toEqual([false, true, true]);
});

describe('the numbered riddles', () => {
  const riddles = Array.from({ length: RIDDLE_COUNT }, (_, index) => numberedRiddle(index + 1));

  test.each(SETS.map(({ name }, set) => [name, set]))(
    'in "%s", each number is shortest, and greed fails',
    (_, set) => {
      for (const riddle of riddles.slice(10 * set, 10 * set + 10)) expectSound(riddle, riddle.name);
    },
  );

  test('there are 60 different pictures, from 3x3 to 6x6, which rise from one move to six', () => {
    const counts = riddles.map(({ solution }) => solution.length);
    expect(counts).toEqual(counts.toSorted());
    expect([...new Set(counts)]).toEqual([1, 2, 3, 4, 5, 6]);
    expect(new Set(riddles.map(({ goal }) => `${goal.rows}x${goal.columns}`))).toEqual(
      new Set(['3x3', '4x4', '5x5', '6x6']),
    );
    expect(new Set(riddles.map(({ goal }) => designOf(rowsOf(goal)))).size).toBe(60);
  });

  test('they never change', () => {
    expect(fingerprint(riddles)).toBe('c0b44c46b3a95b4e');
  });
});

describe('the riddles of the day', () => {
  const FIRST_MONDAY = '2026-12-21';
  const days = Math.ceil(365.25 * Number(process.env.YEARS ?? 1));
  const riddles = Array.from({ length: days }, (_, day) => readRiddle(daysAfter(FIRST_MONDAY, day), 0));

  test('each number is shortest, and greed fails', { timeout: days * 500 }, () => {
    for (const riddle of riddles) expectSound(riddle, riddle.date);
  });

  test('they take three moves on Monday, rising to five at the weekend', () => {
    expect(riddles.map(({ solution }) => solution.length)).toEqual(
      riddles.map((_, day) => [3, 3, 4, 4, 4, 5, 5][day % 7]),
    );
  });

  test('each picture is symmetric, and does not return within a year, even turned or in other colours', () => {
    const lastSeen = new Map();
    for (const [day, rows] of riddles.map(({ goal }) => rowsOf(goal)).entries()) {
      expect([rows.toReversed(), rows.map((row) => row.toReversed())]).toEqual([rows, rows]);
      expect(day - (lastSeen.get(designOf(rows)) ?? -Infinity)).toBeGreaterThan(366);
      const turned = rows.map((row, down) => row.map((_, across) => rows[across][down]));
      for (const each of [rows, turned]) lastSeen.set(designOf(each), day);
    }
  });

  test('they never change', () => {
    expect(fingerprint(riddles.slice(0, 365))).toBe('1930e345cdc5531f');
  });

  test.each(['0000-01-01', '1969-12-31', '9999-12-31'])('even %s has one', (date) =>
    expectSound(readRiddle(date, 0)),
  );
});
