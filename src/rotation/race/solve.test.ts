import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorMessageOf } from '../../model/input-error.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { mangled } from '../../model/rotation/boards.support.ts';
import { numberedPattern } from '../../model/rotation/pattern.ts';
import { DNF } from '../../model/statistics.ts';
import { playedGame, solveOfGame } from './race.support.ts';
import { EVENT_NAMES, readRace } from './race.ts';
import { dotsOverTime, longestPauses, movesOfSolve, recordSolve } from './replay.ts';
import { loadSolve, movesPerSecond, saveSolve, scoreOf } from './solve.ts';
import { readSolveText, writeSolveText } from './solve-link.ts';

const side = fc.integer({ min: 2, max: 20 });
const anyGame = fc
  .tuple(fc.record({ columns: side, rows: side, event: fc.constantFrom(...EVENT_NAMES) }), fc.nat(1e6))
  .map(([race, seed]) => playedGame({ ...race }, seed));

const BLIND = readRace('3x2', 'blind');
const REPLAY = {
  scramble: readBoard('2,3,1/6,4,5'),
  moves: [
    { move: 'L0', at: 2000 },
    { move: 'L0', at: 2100 },
    { move: 'L1', at: 3000 },
  ],
};
const SOLVE = recordSolve(BLIND, REPLAY, { date: 1e12, ms: 3500.9, dnf: false });

test('any solve comes back whole from a save and from a link', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const solve = solveOfGame(game);
      expect(loadSolve(JSON.parse(JSON.stringify(saveSolve(solve))))).toEqual(solve);
      const text = writeSolveText(solve);
      expect(text).toMatch(/^[a-z\d]+$/i);
      const { scramble, moves } = movesOfSolve(readSolveText(game.race, `${text}).`));
      expect([scramble.cells, moves]).toEqual([game.scramble.cells, game.moves]);
    }),
  );
});

test('a record has whole, ordered times', () => {
  expect(SOLVE).toMatchObject({ ms: 3500, moves: 3, memoMs: 2000 });
  expect([movesPerSecond(SOLVE), scoreOf(SOLVE, 'moves'), scoreOf(SOLVE, 'time')]).toEqual([2, 3, 3500]);
  const moves = REPLAY.moves.map(({ move }, index) => ({ move, at: [0, 80.7, 79.2][index] }));
  const solve = recordSolve(readRace('3x2'), { ...REPLAY, moves }, { date: 0.5, ms: 79.2, dnf: false });
  expect(movesOfSolve(loadSolve(saveSolve(solve))).moves.map(({ at }) => at)).toEqual([0, 80, 80]);
});

test('a blind solve given up before its first move is a DNF that can be saved', () => {
  const solve = recordSolve(BLIND, { ...REPLAY, moves: [] }, { date: 1, ms: 900, dnf: true });
  expect(loadSolve(saveSolve(solve))).toMatchObject({ moves: 0, memoMs: 900 });
  expect([scoreOf(solve, 'moves'), movesPerSecond(solve)]).toEqual([DNF, undefined]);
});

test.each([
  { version: 2 },
  { race: '2x3-bld' },
  { race: '3x2-nrg' },
  { moves: 2 },
  { ms: 2999 },
  { date: 1e16 },
])('a save with %o is not believed', (change) => {
  expect(loadSolve(saveSolve(SOLVE))).toEqual(SOLVE);
  expect(loadSolve({ ...saveSolve(SOLVE), ...change })).toBeUndefined();
});

test('a link that is cut short anywhere is refused, even that of a DNF', () => {
  const text = writeSolveText({ ...SOLVE, dnf: true });
  for (let length = 0; length < text.length; length++) {
    expect(() => readSolveText(BLIND, text.slice(0, length))).toThrow('cut short');
  }
  expect(() => readSolveText(BLIND, `2${text.slice(1)}`)).toThrow('newer version');
  expect(() => readSolveText(BLIND, '1'.repeat(100_001))).toThrow('too long');
});

test('a mangled link is refused, or is a true solve', () => {
  fc.assert(
    fc.property(mangled(fc.constant(writeSolveText(SOLVE))), (text) => {
      if (errorMessageOf(() => readSolveText(BLIND, text))) return;
      const solve = readSolveText(BLIND, text);
      const { scramble, moves } = movesOfSolve(solve);
      expect(solve.dnf || scramble.after(moves.map(({ move }) => move)).equals(numberedPattern(BLIND))).toBe(
        true,
      );
    }),
  );
});

test('a replay shows where the time went', () => {
  expect(dotsOverTime(REPLAY).map(({ at, inPlace }) => `${inPlace} at ${at}`)).toEqual([
    '0 at 0',
    '0 at 2000',
    '3 at 2100',
    '6 at 3000',
  ]);
  expect(longestPauses(REPLAY, 1)).toEqual([{ movesMade: 2, at: 2100, ms: 900 }]);
});
