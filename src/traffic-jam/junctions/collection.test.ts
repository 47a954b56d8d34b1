import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../../model/random.ts';
import { readJunction } from '../../model/traffic-jam/junction.ts';
import { JamSolver } from '../../model/traffic-jam/solver.ts';
import { JUNCTION_SERIES, numberedJunction } from './collection.ts';
import { movesFrom, pressed, searchAll, shortestWay } from './plain-junction.support.ts';

const JUNCTIONS = JUNCTION_SERIES.ids.map((id) => {
  const junction = numberedJunction(Number(id));
  return { ...junction, known: searchAll(junction.start, junction.goal) };
});
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

test.each([
  [2, '#v#/>.</#^#', 20, 6, 6],
  [10, '##v##/##v##/>>.<</##^##/##^##', 205, 16, 16],
  [31, 'aab/a.b/abb', 311, 12, 12],
  [32, 'aaa##/aaa##/aa.bb/##bbb/##bbb', 133_864, 46, 58],
])(
  'junction %i is %s, with %i positions and wins of %i to %i moves',
  (number, start, positions, fewest, most) => {
    const { known, goal } = JUNCTIONS[number - 1];
    expect(goal).toBe(start.replace(/[^#./]/g, (arrow) => '<>^vba'['><v^ab'.indexOf(arrow)]));
    expect([known.size, known.get(start)]).toMatchObject([positions, { fewest, most }]);
  },
);

test('the first three cannot jam, and the first needs no jump', () => {
  for (const { known } of JUNCTIONS.slice(0, 3))
    expect([...known.values()].filter(({ fewest }) => fewest === Infinity)).toEqual([]);
  expect(JUNCTIONS[0].start).not.toMatch(/[<^]/);
});

test('a junction that has been released never changes', () => {
  const boards = JUNCTIONS.slice(0, 32).map(({ start, goal }) => `${start} ${goal}`);
  expect(new Set(boards).size).toBe(32);
  expect(createHash('sha256').update(boards.join()).digest('hex').slice(0, 16)).toBe('a44ba1d9e34ca49f');
});

describe.each(JUNCTIONS)('junction $number', ({ number, start, goal, solution, known }) => {
  test('is won by a plain search, in as many moves as its own solution, and the model agrees', () => {
    const way = shortestWay(start, known);
    expect([solution.reduce(pressed, start), solution.length]).toEqual([goal, way.length]);
    expect(`${readJunction(start).after(way)}`).toBe(goal);
  });

  test('has the moves and distances of the plain search in every position', () => {
    const solver = new JamSolver(readJunction(goal));
    const wrong = [...known].filter(([position, { fewest }]) => {
      const junction = readJunction(position);
      const moves = junction.legalMoves().map((rock) => [rock, `${junction.after([rock])}`]);
      const plainMoves = movesFrom(position).sort(([a], [b]) => a - b);
      return solver.distanceFrom(junction) !== fewest || `${moves}` !== `${plainMoves}`;
    });
    expect(wrong).toEqual([]);
  });

  if (number > 30) return;
  test('keeps to the limits, has wins of one length, and leaves no arrow standing', () => {
    const { rows, columns, cells } = readJunction(start);
    expect(Math.max(rows, columns)).toBeLessThanOrEqual(6);
    expect([1, 2, 3]).toContain(count(start, /\./g));
    expect(solution.length).toBeGreaterThanOrEqual(4);
    expect(solution.length).toBeLessThanOrEqual(30);
    expect(known.get(start).most).toBe(solution.length);
    expect(cells.filter((place, index) => !'.#'.includes(place) && !solution.includes(index + 1))).toEqual(
      [],
    );
  });

  if (number <= 10) return;
  test('jams the careful player at least half the time', () => {
    const random = seededRandom(number);
    const isCareful = (next) => known.get(next).life >= 3 || known.get(next).fewest < Infinity;
    const jams = Array.from({ length: 1000 }, () => {
      let position = start;
      while (position !== goal) {
        const choices = movesFrom(position)
          .map(([, next]) => next)
          .filter(isCareful);
        if (choices.length === 0) return true;
        position = pick(choices, random);
      }
      return false;
    });
    expect(jams.filter(Boolean).length).toBeGreaterThanOrEqual(500);
  });
});
