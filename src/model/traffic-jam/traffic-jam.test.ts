import { describe, expect, test } from 'vitest';
import { seededRandom } from '../random.ts';
import { scrambleTrafficJam, solveTrafficJam } from './solution.ts';
import { TrafficJam } from './traffic-jam.ts';

/** The rules once more, as rewrites of text, sharing nothing with the class. */
const successors = (position) =>
  [
    ['>.', '.>'],
    ['.<', '<.'],
    ['><.', '.<>'],
    ['.><', '<>.'],
  ]
    .filter(([from]) => position.includes(from))
    .map(([from, to]) => position.replace(from, to));

const known = new Map();
function movesToWin(position) {
  if (/^<+\.>+$/.test(position)) return 0;
  if (!known.has(position))
    known.set(position, 1 + Math.min(Infinity, ...successors(position).map(movesToWin)));
  return known.get(position);
}

function reachable(groups) {
  const seen = new Set([new TrafficJam(groups).toString()]);
  for (const position of seen) {
    const jam = new TrafficJam(position);
    for (const rock of jam.legalMoves()) seen.add(jam.after([rock]).toString());
  }
  return [...seen];
}

function arrangements(left, right, gaps = 1) {
  if (left + right + gaps === 0) return [''];
  const starting = (first, count, ...rest) =>
    count > 0 ? arrangements(...rest).map((tail) => first + tail) : [];
  return [
    ...starting('>', left, left - 1, right, gaps),
    ...starting('<', right, left, right - 1, gaps),
    ...starting('.', gaps, left, right, 0),
  ];
}

const allGroups = (most) =>
  Array.from({ length: most * most }, (_, index) => ({
    left: 1 + (index % most),
    right: 1 + Math.floor(index / most),
  }));

describe('the rules', () => {
  test.each([
    [1, 1, 6],
    [2, 2, 23],
    [3, 3, 72],
    [4, 4, 195],
    [5, 5, 476],
    [8, 8, 5093],
    [3, 5, 180],
  ])('%i against %i reach %i positions', (left, right, count) =>
    expect(reachable({ left, right })).toHaveLength(count),
  );

  test('of the 476, 70 can be won and 99 are stuck', () => {
    const jams = reachable({ left: 5, right: 5 }).map((position) => new TrafficJam(position));
    expect(jams.filter((jam) => solveTrafficJam(jam))).toHaveLength(70);
    expect(jams.filter((jam) => !jam.isWon() && jam.legalMoves().length === 0)).toHaveLength(99);
  });

  test('from two a side there are exactly two solutions', () => {
    const count = (jam) =>
      jam.isWon() ? 1 : jam.legalMoves().reduce((sum, rock) => sum + count(jam.after([rock])), 0);
    for (const { left, right } of allGroups(4))
      expect(count(new TrafficJam({ left: left + 1, right: right + 1 }))).toBe(2);
  });

  test('a win needs the empty rock between the groups', () => {
    expect(['<<.>', '<<>.', '<.<>'].map((position) => new TrafficJam(position).isWon())).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('an illegal move changes nothing', () => {
    const jam = new TrafficJam();
    for (const rock of [-1, 0, 4, 6, 8, 12, 5.5, Number.NaN]) expect(jam.move(rock)).toBe(false);
    expect(jam.toString()).toBe('>>>>>.<<<<<');
  });

  test.each([
    [{ left: 0, right: 5 }],
    [{ left: 5, right: 21 }],
    [{ left: 1.5, right: 1 }],
    ['>><<'],
    ['>..<'],
    ['>>.'],
  ])('refuse %j', (source) => expect(() => new TrafficJam(source)).toThrow(/1 to 20|not a position/));
});

describe('hints', () => {
  test('agree with exhaustive search on every arrangement up to 6 a side', () => {
    const wrong = allGroups(6)
      .flatMap(({ left, right }) => arrangements(left, right))
      .filter((position) => {
        const jam = new TrafficJam(position);
        const way = solveTrafficJam(jam);
        const next = jam.legalMoves().map((rock) => jam.after([rock]).toString());
        return (
          (way?.length ?? Infinity) !== movesToWin(position) ||
          (way && !jam.after(way).isWon()) ||
          next.sort().join() !== successors(position).sort().join()
        );
      });
    expect(wrong).toEqual([]);
  });

  test('followed one by one, win in ab + a + b moves for all groups up to 20 a side', () => {
    for (const { left, right } of allGroups(20)) {
      const jam = new TrafficJam({ left, right });
      const way = solveTrafficJam(jam);
      let moves = 0;
      while (!jam.isWon() && jam.move(way[moves])) moves++;
      expect(moves).toBe(left * right + left + right);
    }
  });
});

describe('Scramble', () => {
  test('deals a position that can be won, ten moves or more from the end where there is one', () => {
    const random = seededRandom(3);
    for (const groups of allGroups(6)) {
      const lineUp = new TrafficJam(groups).toString();
      for (let deal = 0; deal < 20; deal++) {
        const jam = scrambleTrafficJam(groups, random);
        expect([jam.left, jam.right]).toEqual([groups.left, groups.right]);
        expect(jam.toString()).not.toBe(lineUp);
        expect(movesToWin(jam.toString())).toBeLessThan(Infinity);
        expect(movesToWin(jam.toString())).toBeGreaterThanOrEqual(movesToWin(lineUp) > 10 ? 10 : 1);
      }
    }
  });

  test('deals many positions, at 20 a side too', () => {
    const random = seededRandom(4);
    for (const size of [5, 20]) {
      const jams = Array.from({ length: 100 }, () => scrambleTrafficJam({ left: size, right: size }, random));
      expect(new Set(jams.map(String)).size).toBeGreaterThan(60);
      expect(jams.every((jam) => jam.after(solveTrafficJam(jam)).isWon())).toBe(true);
    }
  });
});

test('a position may mark its empty rock with an underscore, and one without any is told of the full stop', () => {
  expect(`${new TrafficJam('>>_<')}`).toBe('>>.<');
  expect(() => new TrafficJam('>> <')).toThrow('one "." for the empty rock');
});
