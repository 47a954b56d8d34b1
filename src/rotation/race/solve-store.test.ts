import { expect, test, vi } from 'vitest';
import { MemoryArchive } from '../../core/doubles.support.ts';
import { DNF } from '../../model/statistics.ts';
import STORED from './fixtures/archive-v1.json';
import { dumped, playedGame, solveOfGame } from './race.support.ts';
import { readRace } from './race.ts';
import { movesOfSolve } from './replay.ts';
import { SolveStore } from './solve-store.ts';

const RACE = readRace('4x4');
const solve = (seed, race = RACE) => solveOfGame(playedGame(race, seed));
const solves = (count) => Array.from({ length: count }, (_, seed) => solve(seed));

async function dates(store) {
  const list = await store.list(RACE);
  return Array.from({ length: list.length }, (_, index) => list.at(index).date);
}

function fresh() {
  const archive = new MemoryArchive();
  return { archive, store: new SolveStore(archive) };
}

test('lists one race, oldest first, without reading a recording', async () => {
  const { archive, store } = fresh();
  const all = solves(300);
  await store.add([solve(1, readRace('4x4', 'blind')), ...all.toReversed()]);
  const list = vi.spyOn(archive, 'list');
  expect(await dates(store)).toEqual(all.map(({ date }) => date));
  expect(JSON.stringify(await list.mock.results[0].value)).not.toContain(all[7].recording);
  expect(await store.get(RACE, (await store.list(RACE)).at(7))).toEqual(all[7]);
});

test('gives scores in order, though solves share a date', async () => {
  const { store } = fresh();
  const bare = (date, ms, dnf = false) => ({ race: RACE, date, ms, moves: ms / 10, memoMs: 0, dnf });
  await store.add([bare(127, 40), bare(5, 30), bare(5, 20), bare(200, 10, true), bare(1, 50)]);
  const list = await store.list(RACE);
  expect([...list.scores('time')]).toEqual([50, 20, 30, 40, DNF]);
  expect([...list.scores('moves')]).toEqual([5, 2, 3, 4, DNF]);
  expect(list.at(5)).toBeUndefined();
});

test.each([100, 250])('keeps all of %i solves that fall on one page', async (count) => {
  const { store } = fresh();
  const all = Array.from({ length: count }, (_, index) => solve(127 * index));
  expect(await store.add(all)).toEqual({ added: count, completed: 0 });
  expect(await dates(store)).toEqual(all.map(({ date }) => date));
});

test('one more solve writes little', async () => {
  const { archive, store } = fresh();
  const { recording: _, ...summary } = solve(0);
  await store.add(Array.from({ length: 10_000 }, (_, index) => ({ ...summary, date: 1e12 + 1000 * index })));
  const before = new Map(await archive.list(''));
  await store.add([solve(1)]);
  const written = (await archive.list('')).filter(([key, value]) => before.get(key) !== value);
  expect(written).toHaveLength(2);
  expect(JSON.stringify(written).length).toBeLessThan(2000);
});

test('two tabs that add at once lose nothing, and add nothing twice', async () => {
  const { archive, store } = fresh();
  const all = solves(400);
  const [one, other] = await Promise.all([
    store.add(all.slice(0, 300)),
    new SolveStore(archive).add(all.slice(127)),
  ]);
  expect(one.added + other.added).toBe(400);
  expect(await dates(store)).toEqual(all.map(({ date }) => date));
});

test('a deleted solve leaves nothing behind, and can be brought back', async () => {
  const { archive, store } = fresh();
  await store.add([solve(1)]);
  const listed = (await store.list(RACE)).at(0);
  const deleted = await store.delete(RACE, listed);
  expect(await archive.list('')).toEqual([]);
  expect(await store.delete(RACE, listed)).toBeUndefined();
  await store.add([deleted]);
  expect(await store.get(RACE, listed)).toEqual(solve(1));
});

test('a backup carries every solve to a clean archive, and a reset clears only solves', async () => {
  const { archive, store } = fresh();
  const { recording: _, ...bare } = solve(500, readRace('5x3', 'fewest'));
  await store.add([...solves(200), bare]);
  const backup = JSON.parse(JSON.stringify(await dumped(store)));
  const other = fresh();
  await other.store.add(backup.map((data) => other.store.check(data)));
  expect(await other.archive.list('')).toEqual(await archive.list(''));
  await archive.update([], () => [['other', 1]]);
  await store.clear();
  expect(await archive.list('')).toEqual([['other', 1]]);
});

test.each([
  null,
  'text',
  { version: 2, solves: '' },
  { version: 1, solves: '12?45' },
  { version: 1, solves: '123' },
])('the value %j is left as it is, and play goes on', async (damaged) => {
  const { archive, store } = fresh();
  await store.add([solve(1)]);
  const entries = (await archive.list('')).map(([key]) => [key, damaged]);
  await archive.update([], () => entries);
  expect(await store.list(RACE)).toMatchObject({ length: 0, unreadablePages: 1 });

  await store.add([solve(1), solve(128)]);
  expect(await dates(store)).toEqual([solve(1).date, solve(128).date]);
  expect((await dumped(store)).map(({ recording }) => recording)).toEqual([undefined, solve(128).recording]);
  await store.delete(RACE, solve(1));
  expect(await dates(store)).toEqual([solve(128).date]);
  expect(await archive.list('')).toEqual(expect.arrayContaining(entries));
});

test('opens what the first version stored', async () => {
  const { archive, store } = fresh();
  await archive.update([], () => Object.entries(STORED));
  const race = readRace('3x2', 'blind');
  const listed = (await store.list(race)).at(0);
  expect(listed).toEqual({ date: 1e12, ms: 3500, moves: 3, memoMs: 2000, dnf: false, isRecorded: true });
  const { scramble, moves } = movesOfSolve(await store.get(race, listed));
  expect(scramble.cells.join('')).toBe('231645');
  expect(moves.map(({ move, at }) => `${move} ${at}`)).toEqual(['L0 2000', 'L0 2100', 'L1 3000']);
});
