import { expect, test, vi } from 'vitest';
import { numberedPattern } from '../model/rotation/pattern.ts';
import { withDefaults } from './options.ts';
import { randomMoves } from './puzzles.support.ts';
import { solve } from './solve.ts';

test.each([
  [{}, {}],
  [{ work: null, timeMs: null, seed: null, known: null }, {}],
  [{ timeMs: -5 }, { timeMs: -5 }],
  [{ work: 5000 }, { work: 5000, timeMs: Infinity }],
])('the options %j mean %j', (given, meant) => {
  expect(withDefaults(given)).toEqual({ timeMs: 1000, work: Infinity, seed: 1, known: [], ...meant });
});

test('with `work: null`, a search that finds no proof ends by the clock', () => {
  const goal = numberedPattern({ rows: 8, columns: 8 });
  const start = goal.after(randomMoves(goal, 500, 1));
  let now = 0;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 50));
  const { moves } = solve(start, goal, { work: null });
  clock.mockRestore();
  expect(start.after(moves).equals(goal)).toBe(true);
});
