import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atOnce } from '../../model/pausing.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { allMoves, readMoves, reversed } from '../../model/rotation/move.ts';
import { numberedPattern, type Pattern } from '../../model/rotation/pattern.ts';
import { Budget } from '../base/budget.ts';
import { solves, taskOf } from '../base/task.ts';
import { positionsByDistance, puzzles, randomMoves, shapes } from '../puzzles.support.ts';
import { solve } from '../solve.ts';
import { Perimeter } from './perimeter.ts';
import { SixteenWalk } from './sixteen-walk.ts';
import { walkingDistances } from './walking-distance.ts';

const AMPLE = { work: 200_000_000 };

function expectTrueDistances(goal: Pattern, layers: Pattern[][]): void {
  layers.forEach((layer, distance) => {
    for (let index = 0; index < layer.length; index += Math.ceil(layer.length / 8)) {
      const { moves, optimal } = solve(layer[index], goal, AMPLE);
      expect([moves.length, optimal]).toEqual([distance, true]);
      expect(layer[index].after(moves).equals(goal)).toBe(true);
    }
  });
}

test.each([
  '12/34',
  '123/456',
  '12/34/55',
  'AABB/CCDA',
  'AB/AB/BA/AA/CA',
  'OOOO/OXXO/OXXO/OOOO',
  'XOOOOOO/OOOOOOO/OOOYOOO/OOOOOOO/OOOOOOO',
])('the shortest solutions for %s are those of breadth-first search', (text) => {
  const goal = readBoard(text);
  expectTrueDistances(goal, positionsByDistance(goal));
});

test('3x3 has the known number of positions at each distance, and the solver agrees', () => {
  const goal = readBoard('123/456/789');
  const layers = positionsByDistance(goal);
  expect(layers.map(({ length }) => length)).toEqual([1, 12, 96, 736, 5208, 28_674, 89_497, 54_741, 2475]);
  expectTrueDistances(goal, layers);
});

test('a known way that is one move too long is not taken for the shortest', () => {
  const goal = readBoard('AABB/CCDA');
  positionsByDistance(goal).forEach(([start], distance) => {
    for (const move of allMoves(goal)) {
      const known = [move, ...solve(start.after([move]), goal, AMPLE).moves];
      expect(solve(start, goal, { ...AMPLE, known }).moves.length).toBe(distance);
    }
  });
});

test('a search that is cut short claims no more than it has proven', () => {
  const goal = readBoard('AABB/CCDA');
  const layers = positionsByDistance(goal);
  for (const start of layers[layers.length - 1]) {
    const { moves, optimal } = solve(start, goal, { work: 0 });
    if (optimal) expect(moves.length).toBe(layers.length - 1);
  }
});

test('four moves are proven on any board, with no budget at all', () => {
  fc.assert(
    fc.property(puzzles(shapes(20), 3), ({ start, goal }) => {
      const { moves, optimal } = solve(start, goal, { work: 0 });
      expect(optimal).toBe(true);
      expect(moves.length).toBeLessThanOrEqual(4);
    }),
    { numRuns: 30 },
  );
});

test('a short known way is proven on a large board', () => {
  const goal = numberedPattern({ rows: 8, columns: 8 });
  const scramble = readMoves('R0 D1 L2 U3 R1 D5 L6');
  expect(solve(goal.after(scramble), goal, { work: 15_000_000, known: reversed(scramble) }).optimal).toBe(
    true,
  );
});

test('the two searches of 4x4 agree at every length up to the shortest', () => {
  const goal = numberedPattern({ rows: 4, columns: 4 });
  const budget = new Budget(Infinity, Infinity);
  const distances = atOnce(walkingDistances(budget));
  expect(distances.filter((distance) => distance > 0).length + 1).toBe(10_147);
  for (let seed = 0; seed < 25; seed++) {
    const task = taskOf(goal.after(randomMoves(goal, 9, seed)), goal);
    const perimeter = new Perimeter(task);
    for (let length = 1, isSolved = false; !isSolved; length++) {
      isSolved = atOnce(perimeter.find(task.start, length, budget, () => true)) !== 'none';
      const found = atOnce(new SixteenWalk(distances, task.start, length).find(budget, () => true));
      expect(Array.isArray(found) && found.length === length && solves(task, found)).toBe(isSolved);
    }
  }
});

test('a deep search of 4x4, which pauses between its branches, misses no solution', () => {
  const goal = numberedPattern({ rows: 4, columns: 4 });
  const budget = new Budget(Infinity, Infinity);
  const distances = atOnce(walkingDistances(budget));
  for (let seed = 0; seed < 6; seed++) {
    const start = goal.after(randomMoves(goal, 201, seed));
    const { moves, optimal } = solve(start, goal, AMPLE);
    const task = taskOf(start, goal);
    const found = atOnce(new SixteenWalk(distances, task.start, moves.length).find(budget, () => true));
    expect(optimal).toBe(true);
    expect(Array.isArray(found) && found.length === moves.length && solves(task, found)).toBe(true);
  }
});
