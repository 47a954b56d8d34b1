import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { edgesOf, rotated } from '../../../e2e/support/plain-rules.ts';
import { daysAfter } from '../../model/calendar.ts';
import { writeBoard } from '../../model/rotation/board-text.ts';
import { describeMove } from '../../model/rotation/move.ts';
import { numberedRiddle, RIDDLE_COUNT, readRiddle, SETS } from './riddle.ts';

// The searches here are on plain arrays, and share nothing with the solver or with the riddles' own.

const rowsOf = (pattern) =>
  writeBoard(pattern)
    .split('/')
    .map((row) => [...row]);
const neighbours = (board) => edgesOf(board).map((name) => rotated(board, name));

function within(board, radius) {
  const found = new Map([[`${board}`, { board, distance: 0 }]]);
  for (const { board: here, distance } of found.values()) {
    for (const next of distance < radius ? neighbours(here) : [])
      if (!found.has(`${next}`)) found.set(`${next}`, { board: next, distance: distance + 1 });
  }
  return found;
}

/** Any way of at most `count` moves passes a board that is half as far from each end. */
function canBeDoneIn(count, start, goal) {
  const nearGoal = within(goal, Math.floor(count / 2));
  return [...within(start, Math.ceil(count / 2)).keys()].some((board) => nearGoal.has(board));
}

/** The greedy player, who tries every tie and has as many moves as they like. */
function greedWins(start, goal) {
  const cells = goal.flat();
  const inPlace = (board) => board.flat().filter((dot, cell) => dot === cells[cell]).length;
  const reached = new Map([[`${start}`, start]]);
  for (const board of reached.values()) {
    const options = neighbours(board).filter((next) => `${next}` !== `${board}`);
    const counts = options.map(inPlace);
    const most = Math.max(...counts);
    if (most === cells.length) return true;
    for (const next of options.filter((_, index) => counts[index] === most)) reached.set(`${next}`, next);
  }
  return false;
}

function expectSound({ id, solution, ...boards }) {
  const start = rowsOf(boards.start);
  const goal = rowsOf(boards.goal);
  const colours = new Set(goal.flat());
  expect(
    {
      reached: solution.map(describeMove).reduce(rotated, start),
      hasShorterWay: canBeDoneIn(solution.length - 1, start, goal),
      greedWins: solution.length >= 3 && greedWins(start, goal),
      hasGoodColours: colours.size >= 2 && colours.size <= 4,
      alike: ['OR', 'OY', 'BV', 'PV', 'PR', 'BG'].filter(([a, b]) => colours.has(a) && colours.has(b)),
    },
    `riddle ${id}`,
  ).toEqual({ reached: goal, hasShorterWay: false, greedWins: false, hasGoodColours: true, alike: [] });
}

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
  const start = [[...'OBB'], [...'BOB']];
  const goal = [[...'BOB'], [...'BBO']];
  expect([canBeDoneIn(1, start, goal), canBeDoneIn(2, start, goal), greedWins(start, goal)]).toEqual([
    false,
    true,
    true,
  ]);
});

describe('the numbered riddles', () => {
  const riddles = Array.from({ length: RIDDLE_COUNT }, (_, index) => numberedRiddle(index + 1));

  test.each(SETS.map(({ name }, set) => [name, set]))(
    'in "%s", each number is shortest, and greed fails',
    (_, set) => {
      for (const riddle of riddles.slice(10 * set, 10 * set + 10)) expectSound(riddle);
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
    for (const riddle of riddles) expectSound(riddle);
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
