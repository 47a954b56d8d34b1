import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../model/random.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { allMoves } from '../../model/rotation/move.ts';
import { numberedPattern } from '../../model/rotation/pattern.ts';
import { checkReachable } from '../../model/rotation/reachable.ts';
import { LABEL_STYLES, shownLabel } from './labels.ts';
import { raceId, raceOfId, readRace } from './race.ts';
import { heldCell, isAllowed, raceScramble } from './scramble.ts';

test('a race is read from a link, width first, and named as Loopover names it', () => {
  expect(readRace(' 6X4 ', 'Blind')).toEqual({ columns: 6, rows: 4, event: 'blind' });
  const ids = ['', 'fewest', 'blind', 'no-regrip'].map((event) => raceId(readRace('20x2', event)));
  expect(ids).toEqual(['20x2', '20x2-fmc', '20x2-bld', '20x2-nrg']);
  expect(['1x5', '5x21', '3x3-fmc-nrg', ''].filter(raceOfId)).toEqual([]);
  expect(() => readRace('5')).toThrow('such as 5x5');
  expect(() => readRace('5x21')).toThrow('The height must be');
  expect(() => readRace('5x5', 'constructor')).toThrow('no event "constructor"');
});

test('no-regrip allows only the lines through the held dot', () => {
  expect(heldCell(numberedPattern({ columns: 6, rows: 5 }))).toEqual({ row: 2, column: 2 });
  const board = readBoard('1,2,3/4,6,7/5,8,9');
  const allowed = (event) => allMoves(board).filter((move) => isAllowed(readRace('3x3', event), board, move));
  expect(allowed('no-regrip')).toEqual(['L2', 'R2', 'U0', 'D0']);
  expect(allowed('blind')).toHaveLength(12);
});

test('labels', () => {
  const shown = (size, style) => shownLabel('12', readRace(size), style);
  expect(LABEL_STYLES.map((style) => shown('5x4', style))).toEqual(['12', 'L', 'C2']);
  expect(shown('13x2', 'letters')).toBe('L');
  expect(shown('9x3', 'letters')).toBe('12');
  expect(shownLabel('400', readRace('20x20'), 'row-and-column')).toBe('T20');
});

describe('scrambles', () => {
  /** Pearson's statistic, in standard deviations from what equal chances would give. */
  function unevenness(counts) {
    const mean = counts.reduce((sum, count) => sum + count) / counts.length;
    const statistic = counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
    return (statistic - (counts.length - 1)) / Math.sqrt(2 * (counts.length - 1));
  }

  test.each([
    ['2x2', 'normal', 20],
    ['3x2', 'normal', 20],
    ['2x2', 'no-regrip', 20],
    ['2x3', 'no-regrip', 3],
  ])(
    'on %s %s they are spread evenly over the boards that are more than one move away',
    (size, event, each) => {
      const race = readRace(size, event);
      const boards = new Map([[numberedPattern(race).cells.join(), numberedPattern(race)]]);
      for (const board of boards.values()) {
        for (const move of allMoves(race).filter((move) => isAllowed(race, board, move))) {
          boards.set(board.after([move]).cells.join(), board.after([move]));
        }
      }
      const near = [[], ...allMoves(race).map((move) => [move])].map((moves) =>
        numberedPattern(race).after(moves).cells.join(),
      );
      const far = [...boards.keys()].filter((key) => !near.includes(key));
      const counts = new Map(far.map((key) => [key, 0]));
      const random = seededRandom(1);
      for (let dealt = 0; dealt < each * far.length; dealt++) {
        const key = raceScramble(race, random).cells.join();
        counts.set(key, counts.get(key) + 1);
      }
      expect(counts.size).toBe(far.length);
      expect(unevenness([...counts.values()])).toBeLessThan(3);
    },
  );

  test('with both sides odd they can be solved', () => {
    const race = readRace('5x3');
    for (let seed = 0; seed < 50; seed++) {
      expect(() =>
        checkReachable(raceScramble(race, seededRandom(seed)), numberedPattern(race)),
      ).not.toThrow();
    }
  });

  test('no-regrip parts neighbours on the largest board as a shuffle would', () => {
    const { cells } = raceScramble(readRace('20x20', 'no-regrip'), seededRandom(1));
    const together = (step) => cells.filter((label, cell) => cells[cell + step] - label === step).length;
    expect(together(1) + together(20)).toBeLessThan(8);
  });
});
