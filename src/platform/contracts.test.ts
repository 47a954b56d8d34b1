import { MemoryArchive, settled, TestClock } from '../core/doubles.support.ts';
import { refuse } from '../core/fixtures.support.ts';
import { browserClock, timeOf } from './clock.ts';
import { Database } from './database.ts';
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';

// The doubles that other tests rely on must behave as the browser's own services do.

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const newDatabase = () => new Database();

describe.each([
  ['Database', newDatabase],
  ['MemoryArchive', () => new MemoryArchive()],
])('%s', (_, make) => {
  test('lists and clears by prefix, in the order of the keys', async () => {
    const archive = make();
    await archive.update([], () => Object.entries({ 'a:2': 2, b: 3, 'a:10': 1, 'a:Я': 4 }));
    expect(await archive.list('a:')).toEqual(Object.entries({ 'a:10': 1, 'a:2': 2, 'a:Я': 4 }));
    await archive.clear('a:');
    expect([await archive.list(''), await archive.get('b'), await archive.get('a:2')]).toEqual([
      [['b', 3]],
      3,
      undefined,
    ]);
  });

  test.each([500, 1001])('lists all of %i entries, each once', async (count) => {
    const archive = make();
    const entries = Array.from({ length: count }, (_, index) => [`a:${10_000 + index}`, index]);
    await archive.update([], () => [...entries, ['b', 0]]);
    expect(await archive.list('a:')).toEqual(entries);
  });

  test('lets no update come between the reading and the writing of another', async () => {
    const archive = make();
    const addOne = () => archive.update(['count'], ([count = 0]) => [['count', count + 1]]);
    await Promise.all([addOne(), addOne(), addOne()]);
    expect(await archive.get('count')).toBe(3);
    await archive.update([], () => [['count', undefined]]);
    expect(await archive.list('')).toEqual([]);
  });
});

describe('a database', () => {
  test('that will not open is an error and never an empty list, and is tried again', async () => {
    const database = newDatabase();
    vi.spyOn(indexedDB, 'open').mockImplementation(refuse);
    for (const call of [() => database.list(''), () => database.get('a'), () => database.clear('')])
      await expect(call()).rejects.toThrow('refused');
    vi.restoreAllMocks();
    expect(await database.list('')).toEqual([]);
  });

  test('that another tab blocks is given up on, at once the second time, and works when that tab lets go', async () => {
    const otherTab = await openDB('gradual-insanity', 1, {
      upgrade: (made) => made.createObjectStore('archive'),
    });
    indexedDB.deleteDatabase('gradual-insanity');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const database = newDatabase();
    const first = database.list('').catch((error) => error.message);
    while (vi.getTimerCount() === 0) await settled();
    vi.runAllTimers();
    expect(await first).toContain('does not answer');
    await expect(database.list('')).rejects.toThrow('held up');
    vi.useRealTimers();
    otherTab.close();
    await expect.poll(() => database.list('').catch(() => 'down')).toEqual([]);
  });
});

test.each([
  ['browserClock', () => [browserClock, vi.useFakeTimers().advanceTimersByTimeAsync]],
  ['TestClock', (clock = new TestClock()) => [clock, (ms) => clock.pass(ms)]],
])('%s runs its timers in order, unless they are cancelled, and keeps both times', async (_, make) => {
  const [clock, pass] = make();
  const now = clock.now();
  const date = clock.date();
  const fired = [];
  const [, , cancel] = [30, -5, 20, 90].map((ms) => clock.after(ms, () => fired.push(ms)));
  cancel();
  await pass(50);
  expect([fired, clock.now() - now, clock.date() - date]).toEqual([[-5, 30], 50, 50]);
});

test("the steady clock stays put when WebKit moves the page's origin", () => {
  vi.useFakeTimers();
  const before = browserClock.now();
  vi.stubGlobal('performance', {
    now: performance.now.bind(performance),
    timeOrigin: performance.timeOrigin - 3_600_000,
  });
  expect([browserClock.now(), timeOf({ timeStamp: performance.now() })]).toEqual([before, before]);
  vi.unstubAllGlobals();
});
