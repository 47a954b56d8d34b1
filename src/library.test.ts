import assert from 'node:assert';
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import {
  Pattern,
  readBoard,
  readMoves,
  readPuzzle,
  scramble,
  solve,
  TrafficJam,
  writeBoard,
  writeMoves,
} from './index.ts';

const goal = readBoard('ABC/DEF');
const copies = (value) => [JSON.parse(JSON.stringify(value)), structuredClone(value), value];

test('deep comparison and logging see the board', () => {
  assert.notDeepStrictEqual(readBoard('AB/CD'), readBoard('DC/BA'));
  assert.deepStrictEqual(readBoard('AB/CD'), readBoard('BA/CD').after(['L0']));
  assert.notDeepStrictEqual(new TrafficJam('>.<'), new TrafficJam('.><'));
  expect(inspect(readBoard('AB/CD'))).toContain("'A', 'B', 'C', 'D'");
});

test.each(['BO/OB', 'aA/bB/cC/dD/eE', '👍🏽🇫🇷/👩‍🔬❤️', '🇫,🇷/🇷,🇫', 'ЖЁ/ß1', '10,É/ΩΜ,1️⃣'])(
  '%s survives copying, JSON and structuredClone, and writes back as it was read',
  (text) => {
    for (const copy of copies(readBoard(text))) expect(writeBoard(new Pattern(copy))).toBe(text);
  },
);

test('a Traffic Jam position survives them too, and its copy is its own', () => {
  const jam = new TrafficJam({ left: 2, right: 3 }).after([2, 4]);
  for (const copy of copies(jam)) expect(`${new TrafficJam(copy)}`).toBe('><>.<<');
  new TrafficJam(jam).move(3);
  expect(`${jam}`).toBe('><>.<<');
});

test('a Traffic Jam position is a grid of one row, and its JSON from before that still opens', () => {
  const jam = new TrafficJam({ left: 1, right: 2, rocks: ['>', '.', '<', '<'] }).after([3]);
  expect([jam.rows, jam.columns, jam.get(0, 1), jam.cells]).toEqual([1, 4, '<', [...'><.<']]);
  expect(JSON.parse(JSON.stringify(jam))).toMatchObject({ left: 1, right: 2, rocks: [...'><.<'] });
  expect([jam.equals(new TrafficJam('><.<')), jam.equals(new TrafficJam('>.<<'))]).toEqual([true, false]);
});

test.each([
  ['texts', 'BCA/DEF', 'ABC/DEF'],
  ['copies from JSON', ...JSON.parse(JSON.stringify([readBoard('BCA/DEF'), goal]))],
])('solve takes boards as %s', (_, start, end) => {
  expect(solve(start, end)).toEqual({ moves: ['R0'], optimal: true });
});

test.each([
  ['aA/bB/cC/dD', 'AA/BB/CC/DD'],
  ['aAb/BcC/dDd', 'AAB/BCC/DDD'],
  ['abc/def/ghi', 'ABC/DEF/GHI'],
  ['aAb/BcC/dDe', 'aAb/BcC/dDe'],
  ['e\u0301é/⬜\ufe0f⬜', 'ÉÉ/⬜⬜'],
])('case and spelling: %s is %s', (text, read) => expect(writeBoard(readBoard(text))).toBe(read));

test('set keeps case where the board does, and the goal puts capitals first', () => {
  const { start, goal } = readPuzzle('aABCD/EFGHI');
  expect(writeBoard(goal)).toBe('ABCDE/FGHIa');
  start.set(0, 0, 'A');
  start.set(0, 1, 'a');
  expect(writeBoard(start)).toBe('AaBCD/EFGHI');
});

test('readPuzzle takes a start and its goal in one text', () => {
  expect(Object.values(readPuzzle('BA/AB AB/AB')).map(writeBoard)).toEqual(['BA/AB', 'AB/AB']);
});

test.each([
  ['["L0", "u2"]', 'L0 U2'],
  ['[]', ''],
  ['1R0 -2C1 +1c10 -1R3 R0', 'R0 U1 U1 D10 L3 R0'],
  [['L0', 'D1'], 'L0 D1'],
])('the moves %j are %j', (text, moves) => expect(writeMoves(readMoves(text))).toBe(moves));

test.each([0, 0.5, 0.999])('scramble leaves the goal when random is always %d', (value) => {
  for (const board of [goal, readBoard('BBB/BBB/BBO')]) {
    for (const depth of ['full', 'gentle']) {
      expect(board.after(scramble(board, depth, () => value))).not.toEqual(board);
    }
  }
});

test.each([
  [() => scramble(goal, 20), 'depth must be "full" or "gentle", not 20'],
  [() => scramble(goal, 'full', 42), 'random must be a function'],
  [() => scramble(goal, 'full', () => Number.NaN), 'What random returns'],
  [() => scramble(goal, 'full', () => 1), 'less than 1, not 1'],
  [() => scramble(goal, 'full', () => -3), 'at least 0'],
  [() => new Pattern(3, 3), '{ rows, columns }'],
  [() => goal.after(''), 'The moves must be a list'],
  [() => writeMoves(''), 'The moves must be a list'],
  [() => new TrafficJam().after(''), 'must be a list'],
  [() => new TrafficJam({ left: '2', right: 2 }), 'The left group must be a number, not "2"'],
  [() => solve(undefined, goal), 'start must be a Pattern'],
  [() => solve(goal, { timeMs: 5 }), 'goal must be a Pattern'],
  [() => solve(goal, goal, 250), 'options must be an object such as { timeMs: 100 }, not 250'],
  [() => solve(goal, goal, { timeMs: '250' }), 'timeMs must be a number, not "250"'],
  [() => solve(goal, goal, { timeMs: Number.NaN }), 'timeMs must be a number'],
  [() => solve(goal, goal, { work: 5000n }), 'work must be a number, not this bigint'],
  [() => solve(goal, goal, { seed: '1' }), 'seed must be a number'],
  [() => solve(goal, goal, { known: 'L0 U2' }), 'known must be a list'],
  [() => solve(goal, goal, { known: [1, 2] }), 'known must be a list'],
  [() => scramble(4), 'The goal must be a Pattern'],
  [() => new Pattern(3, 4), '{ rows, columns }'],
  [() => new Pattern('AB/CD'), 'source must be a size'],
  [() => new Pattern(), 'source must be a size'],
  [() => new Pattern({ rows: 2, columns: 2, cells: ['A'] }), 'cells must be a list of 4 labels'],
  [() => goal.after('L0 U1'), 'The moves must be a list'],
  [() => goal.after(['L']), '"L" is not a move'],
  [() => goal.equals('ABC/DEF'), 'The other board must be a Pattern'],
  [() => new Pattern(2).set(0, 0), 'A label must be text'],
  [() => new TrafficJam(3, 5), '{ left, right }'],
  [() => new TrafficJam().after('10'), 'must be a list'],
  [() => readBoard(), 'The board must be text'],
  [() => readBoard('BA/AB AB/AB'), '2 boards'],
  [() => readPuzzle('BA/AB', 1), 'The goal must be text'],
  [() => readMoves('2R20'), 'not a move'],
  [() => writeMoves({ moves: [] }), 'The moves must be a list'],
])('wrong argument %#: it is named', (call, message) => {
  expect(call).toThrow(
    expect.objectContaining({ name: 'InputError', message: expect.stringContaining(message) }),
  );
});
