import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { InputError } from '../model/input-error.ts';
import { atOnce } from '../model/pausing.ts';
import { readBoard } from '../model/rotation/board-text.ts';
import { type Move, reversed } from '../model/rotation/move.ts';
import { numberedPattern, type Pattern } from '../model/rotation/pattern.ts';
import { puzzles, randomMoves, shapes } from './puzzles.support.ts';
import { search, solve } from './solve.ts';

const square = (side: number): Pattern => numberedPattern({ rows: side, columns: side });

describe('every answer reaches the goal', () => {
  test.each([
    ['small boards', 6, 300_000, 100],
    ['boards of any size, with no budget at all', 20, 0, 12],
    ['larger boards', 12, 2_000_000, 15],
  ])('%s', (_, longestSide, work, numRuns) => {
    fc.assert(
      fc.property(puzzles(shapes(longestSide), 400), fc.integer(), ({ start, goal }, seed) => {
        expect(start.after(solve(start, goal, { work, seed }).moves).cells).toEqual(goal.cells);
      }),
      { numRuns },
    );
  });

  test.each([
    [
      'two dots swapped, which takes a turn of an even line',
      'BACDE/FGHIJ/KLMNO/PQRST',
      'ABCDE/FGHIJ/KLMNO/PQRST',
    ],
    [
      'two dots swapped, which takes the help of twins',
      'BACDE/FGHIJ/KLMNO/PQRST/UVWXX',
      'ABCDE/FGHIJ/KLMNO/PQRST/UVWXX',
    ],
  ])('%s', (_, ...boards) => {
    const [start, goal] = boards.map(readBoard);
    expect(start.after(solve(start, goal, { work: 0 }).moves).cells).toEqual(goal.cells);
  });
});

test.each([
  ['AB/CD', 'ABC/DEF', 'different sizes'],
  ['AB/CD', 'AB/CC', 'different dots'],
  ['213/456/789', '123/456/789', 'parity'],
])('%s to %s is refused: %s', (start, goal, reason) => {
  const attempt = (): unknown => solve(readBoard(start), readBoard(goal));
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(reason);
});

describe('a known way', () => {
  const goal = square(9);
  const scramble = randomMoves(goal, 30, 1);
  const start = goal.after(scramble);

  test.each([0, 3_000_000])('is never beaten by a longer answer, with a budget of %i', (work) => {
    const { moves } = solve(start, goal, { work, known: reversed(scramble) });
    expect(moves.length).toBeLessThanOrEqual(30);
    expect(start.after(moves).equals(goal)).toBe(true);
  });

  test('loses its detours', () => {
    const back = reversed(scramble);
    const detour: Move[] = ['R0', 'D0', 'L0', 'U0'];
    const known = [...back.slice(0, 9), ...detour, ...detour, ...detour, ...back.slice(9)];
    expect(solve(start, goal, { work: 10_000_000, known }).moves.length).toBeLessThanOrEqual(30);
  });

  test.each<[Move[]]>([[['L0']], [['D19']], [['R9']]])('is ignored if it is no solution: %s', (known) => {
    // Row 9 is off the board, and must not be taken for the line after the last row.
    const shifted = goal.after(['U0', 'R1', 'L1']);
    expect(solve(shifted, goal, { work: 0, known })).toEqual({ moves: ['D0'], optimal: true });
  });

  test('may be thousands of moves long', () => {
    const wandering = randomMoves(goal, 5000, 2);
    const lost = goal.after(wandering);
    const { moves } = solve(lost, goal, { work: 10_000_000, known: reversed(wandering) });
    expect(moves.length).toBeLessThan(250);
    expect(lost.after(moves).equals(goal)).toBe(true);
  });
});

describe('a budget of work', () => {
  const goal = square(6);
  const start = goal.after(randomMoves(goal, 500, 3));

  test('gives the same answer each time, without a look at the clock', () => {
    const clock = vi.spyOn(Date, 'now');
    const answers = [7, 7, 8].map((seed) => solve(start, goal, { work: 2_000_000, seed }));
    const looks = clock.mock.calls.length;
    clock.mockRestore();
    expect(looks).toBe(0);
    expect(answers[1]).toEqual(answers[0]);
    expect(answers[2]).not.toEqual(answers[0]);
  });

  test('gives the same answers to searches that take turns', () => {
    const other = square(9);
    const boards = [
      [start, goal],
      [other.after(randomMoves(other, 500, 6)), other],
    ];
    const options = { work: 5_000_000 };
    const searches = boards.map(([from, to]) => search(from, to, options));
    for (let turn = 0; turn < 6; turn++) expect(searches[turn % 2].next().done).toBe(false);
    expect(searches.map(atOnce)).toEqual(boards.map(([from, to]) => solve(from, to, options)));
  });

  test('buys a short solution, which is not called the shortest', () => {
    const { moves, optimal } = solve(start, goal, { work: 30_000_000 });
    expect(moves.length).toBeLessThan(55);
    expect(optimal).toBe(false);
  });
});

describe('a budget of time', () => {
  const goal = square(8);
  const start = goal.after(randomMoves(goal, 500, 4));

  /** How far a clock that ticks at every look has run in a search of 50 ms, apart from the waits. */
  function searchingTime(waitMs: number): number {
    let ticks = 0;
    let waited = 0;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => waited + ticks++ / 8);
    for (const _ of search(start, goal, { timeMs: 50 })) waited += waitMs;
    clock.mockRestore();
    return ticks / 8;
  }

  test.each([0, 1000])('ends the search by the clock, when each pause lasts %i ms', (waitMs) => {
    expect(searchingTime(waitMs)).toBeGreaterThanOrEqual(50);
    expect(searchingTime(waitMs)).toBeLessThan(60);
  });
});
