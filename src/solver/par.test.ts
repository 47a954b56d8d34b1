import { expect, test, vi } from 'vitest';
import { readMoves, reversed } from '../model/rotation/move.ts';
import { numberedPattern } from '../model/rotation/pattern.ts';
import { exp, log, power } from './base/arithmetic.ts';
import { PAR_OPTIONS } from './options.ts';
import { randomMoves } from './puzzles.support.ts';

/** The solver as a new worker has it, with no table built. */
function coldSolver(): Promise<typeof import('./solve.ts')> {
  vi.resetModules();
  return import('./solve.ts');
}

test('the search uses no arithmetic that engines may round differently', () => {
  const sources = import.meta.glob<string>(['./**/*.ts', '!**/*.{test,support}.ts', '!./method/**'], {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const inexact = / \*\*=? |Math\.(?!(?:abs|ceil|clz32|floor|imul|max|min|round|sign|sqrt|trunc)\b)\w+/g;
  expect(Object.keys(sources)).toContain('./anneal/annealer.ts');
  expect(Object.values(sources).flatMap((source) => source.match(inexact) ?? [])).toEqual([]);
});

test.each([0.001, 0.5, 1, 2.5, 20])('its own arithmetic agrees with the built-in at %d', (x) => {
  expect(exp(-x) / Math.exp(-x)).toBeCloseTo(1, 6);
  expect(log(x)).toBeCloseTo(Math.log(x), 6);
  expect(power(x, 1.33) / x ** 1.33).toBeCloseTo(1, 6);
});

test('par is the same cold and warm, and needs no clock', async () => {
  const goal = numberedPattern({ rows: 4, columns: 4 });
  const start = goal.after(randomMoves(goal, 200, 1));
  const { solve } = await coldSolver();
  const clock = vi.spyOn(Date, 'now');
  const cold = solve(start, goal, PAR_OPTIONS);
  const warm = solve(start, goal, PAR_OPTIONS);
  const looks = clock.mock.calls.length;
  clock.mockRestore();
  expect(warm).toEqual(cold);
  expect(looks).toBe(0);
});

test('a search that is abandoned early or late does not change the next', async () => {
  const goal = numberedPattern({ rows: 4, columns: 4 });
  const way = readMoves('R0 D1 L2 U3 R1 D0 L3 U2 R0 D3 L1');
  const start = goal.after(reversed(way));
  const expected = (await coldSolver()).solve(start, goal, PAR_OPTIONS);
  expect([expected.moves.length, expected.optimal]).toEqual([11, true]);

  for (const pauses of [1, 3, 10, 25, 45]) {
    const { search, solve } = await coldSolver();
    const abandoned = search(start, goal, PAR_OPTIONS);
    for (let pause = 0; pause < pauses; pause++) expect(abandoned.next().done).toBe(false);
    expect(solve(start, goal, PAR_OPTIONS)).toEqual(expected);
  }
});
