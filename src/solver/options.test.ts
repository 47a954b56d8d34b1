import { expect, test, vi } from 'vitest';
import { readBoard } from '../model/rotation/board-text.ts';
import { numberedPattern } from '../model/rotation/pattern.ts';
import { readOptions } from './options.ts';
import { randomMoves } from './puzzles.support.ts';
import { solve } from './solve.ts';

const untyped = solve as (...args: unknown[]) => ReturnType<typeof solve>;

test.each([
  ['texts', 'BCA/DEF', 'ABC/DEF'],
  ['copies from JSON', ...JSON.parse(JSON.stringify([readBoard('BCA/DEF'), readBoard('ABC/DEF')]))],
])('boards may be %s', (_, start, goal) => {
  expect(untyped(start, goal)).toEqual({ moves: ['R0'], optimal: true });
});

test.each([
  [null, {}],
  [{ work: null, timeMs: null, seed: null, known: null }, {}],
  [250, { timeMs: 250 }],
  [{ timeMs: ' 250 ' }, { timeMs: 250 }],
  [{ timeMs: -5 }, { timeMs: -5 }],
  [{ timeMs: Infinity }, { timeMs: Infinity }],
  [{ work: '5000' }, { work: 5000, timeMs: Infinity }],
  [{ known: 'l0, U2' }, { known: ['L0', 'U2'] }],
])('the options %j mean %j', (given, meant) => {
  expect(readOptions(given as never)).toEqual({ timeMs: 1000, work: Infinity, seed: 1, known: [], ...meant });
});

test.each([
  ['start', [undefined, 'AB/CD']],
  ['goal', ['AB/CD', { timeMs: 5 }]],
  ['options', ['BA/CD', 'AB/CD', 'fast']],
  ['timeMs', ['BA/CD', 'AB/CD', { timeMs: Number.NaN }]],
  ['timeMs', ['BA/CD', 'AB/CD', { timeMs: '1s' }]],
  ['work', ['BA/CD', 'AB/CD', { work: {} }]],
  ['known', ['BA/CD', 'AB/CD', { known: [1, 2] }]],
])('nonsense for %s is refused by name', (name, args) => {
  expect(() => untyped(...args)).toThrow(new RegExp(`^${name} must be`));
});

test('with `work: null`, a search that finds no proof ends by the clock', () => {
  const goal = numberedPattern({ rows: 8, columns: 8 });
  const start = goal.after(randomMoves(goal, 500, 1));
  let now = 0;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 50));
  const { moves } = untyped(start, goal, { work: null });
  clock.mockRestore();
  expect(start.after(moves).equals(goal)).toBe(true);
});
