import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../random.ts';
import { readBoard } from './board-text.ts';
import { anyBoard, distancesFrom } from './boards.support.ts';
import { numberedPattern } from './pattern.ts';
import { scramble } from './scramble.ts';

const deals = (goal, depth, count) => {
  const random = seededRandom(7);
  return Array.from({ length: count }, () => goal.after(scramble(goal, depth, random)));
};

test.each(['BOB/OOO/BOB', 'SSS/YYY/GGG', '12/34', 'AB/BB', 'ABB/BBB/BBB'])(
  '%s is dealt at least three moves away, or as far as it goes',
  (text) => {
    const goal = readBoard(text);
    const distances = distancesFrom(goal);
    const dealt = ['full', 'gentle'].flatMap((depth) => deals(goal, depth, 40));
    const nearest = Math.min(...dealt.map((board) => distances.get(board.cells.join())));
    expect(nearest).toBe(Math.min(3, Math.max(...distances.values())));
  },
);

test('a scramble never lands on the goal, and a gentle one is a few moves', () => {
  fc.assert(
    fc.property(anyBoard, fc.nat(), (goal, seed) => {
      const moves = scramble(goal, 'gentle', seededRandom(seed));
      expect(goal.after(moves).equals(goal)).toBe(false);
      expect(moves.length).toBeLessThanOrEqual(4);
    }),
  );
});

test('a full scramble comes in both parities', () => {
  const isOdd = ({ cells }) => cells.flatMap((a, i) => cells.slice(i).filter((b) => +b < +a)).length % 2;
  const odd = deals(numberedPattern({ rows: 4, columns: 4 }), 'full', 200).filter(isOdd).length;
  expect(odd).toBeGreaterThan(75);
  expect(odd).toBeLessThan(125);
});

test('a full scramble leaves as few dots in place and side by side as chance does', () => {
  const boards = deals(numberedPattern({ rows: 20, columns: 20 }), 'full', 20);
  const mean = (holds) => boards.flatMap(({ cells }) => cells.filter(holds)).length / boards.length;
  expect(mean((label, index) => +label === index + 1)).toBeLessThan(2);
  expect(mean((label, index, cells) => +cells[index + 1] === +label + 1)).toBeLessThan(2);
});

test('one colour cannot be scrambled', () => {
  expect(() => scramble(readBoard('BB/BB'))).toThrow('at least two colours');
});
