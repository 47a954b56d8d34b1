import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atOnce } from '../../model/pausing.ts';
import { numberedPattern, type Pattern, patternOf } from '../../model/rotation/pattern.ts';
import { isOdd } from '../../model/rotation/reachable.ts';
import { Budget } from '../base/budget.ts';
import { Shortest } from '../base/shortest.ts';
import { taskOf } from '../base/task.ts';
import { shapes } from '../puzzles.support.ts';
import { solve } from '../solve.ts';
import { sortLine } from './sort-line.ts';

/** The board with the dots of some cells in another order. */
function reordered(goal: Pattern, cells: number[], order: number[]): Pattern {
  return patternOf(
    goal,
    goal.cells.map((_, cell) => goal.cells[order[cells.indexOf(cell)] ?? cell]),
  );
}

test('any row or column that its own turns can make even is sorted', () => {
  const cases = fc.tuple(shapes(9), fc.nat()).chain(([shape, choice]) => {
    const goal = numberedPattern(shape);
    const { rings } = taskOf(goal, goal).torus;
    const line = [...rings[choice % rings.length]];
    return fc.shuffledSubarray(line, { minLength: line.length }).map((order) => ({ goal, line, order }));
  });
  fc.assert(
    fc.property(cases, ({ goal, line, order }) => {
      const start = reordered(goal, line, order);
      const task = taskOf(start, goal);
      fc.pre(!start.equals(goal) && (line.length % 2 === 0 || !isOdd(task.start)));
      const shortest = new Shortest();
      atOnce(sortLine(task, shortest, new Budget(Infinity, 2_000_000)));
      expect(start.after(shortest.moves.map((move) => task.torus.decode(move))).cells).toEqual(goal.cells);
    }),
    { numRuns: 60 },
  );
});

test.each([
  [6, 6, 8, 9, 13],
  [10, 10, 2, 92, 21],
  [20, 20, 47, 67, 41],
  [7, 12, 15, 27, 25],
])(
  'on %i rows of %i, the neighbours %i and %i are swapped in %i moves at most',
  (rows, columns, a, b, most) => {
    const goal = numberedPattern({ rows, columns });
    const start = reordered(goal, [a, b], [b, a]);
    const { moves } = solve(start, goal, { work: 3_000_000 });
    expect(start.after(moves).equals(goal)).toBe(true);
    expect(moves.length).toBeLessThanOrEqual(most);
  },
);
