import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { errorMessageOf } from '../model/input-error.ts';
import { mangled } from '../model/rotation/boards.support.ts';
import { SAVED_CREATIONS } from '../rotation/make/saved.ts';
import { resultsId, SAVED_AWARDS, SAVED_RESULTS } from '../rotation/patterns/results.ts';
import { SHOWS_TIMER } from '../rotation/patterns/settings.ts';
import { checkBackupSize } from '../storage/backup.ts';
import { bringBack } from './bring-back.ts';
import { settled, silentSolver } from './doubles.support.ts';
import { asUpgraded, BACKUP, everything, fixture, refuse, STORED } from './fixtures.support.ts';
import { upgrade } from './housekeeping.ts';
import { openTab, TestBrowser } from './play.support.ts';
import { newRecord } from './record.ts';

const DIAMOND = 'pattern=diamond';
const solvesOf = ({ saves }) => saves.read(SAVED_RESULTS, resultsId('BOB/OOO/BOB', false)).solves.length;
/** `untilFirstMove` said how long Bring back was offered, which is now worked out from the game itself. */
const withoutOfferLength = (key, value) => (key === 'untilFirstMove' ? undefined : value);
const entriesOf = (json) => JSON.parse(json, withoutOfferLength).saves.map(asUpgraded);
const cleanTab = (options) => new TestBrowser(options).open('start=BA/AB', silentSolver);

test("the first release's backup restores to the same as its storage, however often", async () => {
  const tab = await cleanTab();
  for (const text of [`\uFEFF${BACKUP}`, BACKUP]) await tab.restore(text);
  await tab.restore(await tab.backUp());
  const opened = await cleanTab({ stored: new Map(STORED) });
  opened.controller.run(upgrade);
  expect(await everything(tab)).toEqual(await everything(opened));
  await tab.controller.open(DIAMOND);
  bringBack(tab.controller);
  expect(tab.played).toEqual(['L0']);
});

test.each([
  ['backup-v2.json', 'storage-with-archive.json'],
  ['backup-v3.json', 'storage-1.2.json'],
])('%s restores whole, and %s, from which it was made, opens whole', async (backup, storage) => {
  const text = fixture(backup);
  const { localStorage, archive } = JSON.parse(fixture(storage));
  const restored = await cleanTab();
  const opened = await cleanTab({ stored: new Map(Object.entries(localStorage)) });
  await opened.browser.archive.update([], () => Object.entries(archive));
  opened.controller.run(upgrade);
  await restored.restore(text);
  // These are older than the log of scrambles, which is made from their games, and than Make.
  const isFromFile = ({ shelf }) => shelf !== 'scramble-log' && shelf !== 'open-creation';
  for (const tab of [restored, opened]) {
    const entries = entriesOf(await tab.backUp()).filter(isFromFile);
    expect([entries.length, tab.told]).toEqual([entriesOf(text).length, []]);
    expect(entries).toEqual(expect.arrayContaining(entriesOf(text)));
  }
});

test.each(['backup-v4.json', 'backup-v4-made.json', 'backup-v4-junctions.json'])(
  '%s restores whole',
  async (name) => {
    const text = fixture(name);
    const tab = await cleanTab();
    await tab.restore(text);
    expect(entriesOf(await tab.backUp())).toEqual(expect.arrayContaining(entriesOf(text)));
  },
);

describe('restoring', () => {
  test('an older backup undoes no move, edit or setting', async () => {
    const tab = await openTab(DIAMOND, silentSolver);
    await tab.restore(BACKUP);
    const [[id, creation]] = tab.saves.list(SAVED_CREATIONS);
    tab.saves.write(SAVED_CREATIONS, id, {
      ...creation,
      title: 'Later',
      picture: 'BO/OB',
      editedAt: Number.MAX_SAFE_INTEGER,
    });
    tab.controller.changeSetting(SHOWS_TIMER, false);
    tab.play('R2 D4');
    const { game, ...before } = await everything(tab);
    await tab.restore(BACKUP);
    expect(await everything(tab)).toMatchObject({ ...before, game: { diamond: game.diamond } });
  });

  test('keeps a game in progress here, the better award, and a hint', async () => {
    const tab = (await openTab(DIAMOND, silentSolver)).scramble('D4');
    tab.saves.write(SAVED_AWARDS, 'meadow', 'star');
    expect(await tab.restore(BACKUP)).toContain('1 more game');
    expect([tab.played, tab.saves.read(SAVED_AWARDS, 'meadow')]).toEqual([['D4'], 'star']);
    const beforeHint = await tab.backUp();
    await tab.hint();
    await tab.restore(beforeHint);
    expect(tab.shown.record.hinted).toBe(true);
  });

  test('a game that went further from the same moves replaces the one here', async () => {
    const here = (await openTab(DIAMOND, silentSolver)).scramble('L0');
    const there = await openTab(DIAMOND, silentSolver);
    await there.restore(await here.backUp());
    there.play('U1');
    await here.restore(await there.backUp());
    expect([here.played, await here.recent()]).toEqual([['L0', 'U1'], []]);
  });

  test('a game that went another way from the same start is kept too, and its hint counts here', async () => {
    const here = (await openTab()).scramble();
    const there = await openTab();
    await there.restore(await here.backUp());
    const { move } = await there.hint();
    there.controller.play(move);
    there.win();
    here.play(move === 'L0' ? 'L1' : 'L0');
    await here.restore(await there.backUp());
    expect(here.shown).toMatchObject({
      moveCount: 1,
      isTiming: true,
      record: { hinted: true, counted: false },
    });
    expect((await here.recent()).map(({ record }) => record.result.hinted)).toEqual([true]);
    expect(here.win().shown.record.result).toMatchObject({ hinted: true, isRepeat: true });
  });

  test.each([false, true])(
    'after a win and a scramble replaces nothing and counts nothing twice (undone: %s)',
    async (undoes) => {
      const tab = (await openTab()).scramble('L0 R0 L0');
      const backup = await tab.backUp();
      if (undoes) tab.controller.seek(0);
      if (undoes) tab.play('U0 D0');
      await tab.clock.pass(1000);
      const { start } = tab.win().scramble().shown.record;
      await tab.restore(backup);
      expect(tab.shown.record.start).toBe(start);
      const unfinished = (await tab.recent()).filter(({ record }) => !record.result);
      expect(unfinished).toHaveLength(undoes ? 1 : 0);
      for (const game of unfinished) game.open();
      await tab.clock.pass(1000);
      expect(solvesOf(tab.win())).toBe(undoes ? 1 : 2);
    },
  );

  test('two unfinished games from one scramble count as one solve', async () => {
    const tab = (await openTab()).scramble('L0 R0 L0');
    const backup = await tab.backUp();
    tab.controller.seek(0);
    tab.play('U0 D0');
    await tab.restore(backup);
    await tab.win().clock.pass(1000);
    (await tab.recent())[0].open();
    expect(solvesOf(tab.win())).toBe(1);
  });

  test('4.7 MB into room for 1.7 MB keeps the awards, results and patterns, and every game', async () => {
    const moves = Array(9400).fill('L0');
    const links = Array.from({ length: 100 }, (_, index) => {
      const start = `A,${index},B/C,D,E`;
      const goal = `A,B,${index}/C,D,E`;
      return {
        shelf: 'game',
        id: `start=${start}&goal=${goal}`,
        data: { ...newRecord(goal, start, 'given'), moves },
      };
    }).slice(10);
    const patterns = links.map((_, index) => ({
      shelf: 'pattern',
      id: `own-${index}`,
      data: { name: 'Sea', board: 'BO/OB', editedAt: 1 },
    }));
    const old = JSON.parse(BACKUP);
    const text = JSON.stringify({
      ...old,
      saves: [...links, ...links.slice(0, 10), ...patterns, ...old.saves],
    });
    expect(text.length).toBeGreaterThan(4_700_000);
    const tab = await cleanTab({ room: 1_700_000 });
    expect([await tab.restore(text), tab.told]).toEqual([
      'The backup is restored, and merged with what was here.',
      [],
    ]);

    const later = await tab.browser.open(links[89].id, silentSolver);
    const counts = [SAVED_AWARDS, SAVED_RESULTS, SAVED_CREATIONS].map(
      (kind) => later.saves.list(kind).length,
    );
    expect(counts).toEqual([2, 2, 91]);
    await settled();
    expect(later.shown.moveCount).toBe(9400);
    expect(new Set((await later.recent()).map(({ record }) => record.start)).size).toBe(92);
  });

  test('a backup that is larger than a full storage restores', async () => {
    const tab = await cleanTab({ room: 5 * 2 ** 20 });
    const solves = Array.from({ length: 150_000 }, (_, at) => ({ at: 1e12 + at, moves: 1, ms: 1 }));
    tab.saves.write(SAVED_RESULTS, resultsId('BOB/OOO/BOB', false), {
      solves,
      best: { goal: 'BOB/OOO/BOB', start: 'OBB/OOO/BOB', moves: ['R0'] },
    });
    const backup = await tab.backUp();
    expect([
      tab.told.length,
      backup.length > 5 * 2 ** 20,
      errorMessageOf(() => checkBackupSize(backup.length)),
    ]).toEqual([1, true, undefined]);
    const other = await cleanTab();
    await other.restore(backup);
    expect(solvesOf(other)).toBe(150_000);
  });

  test.each([
    ['', 'empty'],
    ['Left,Right', 'not a Gradual Insanity backup'],
    ['{"name":"other"}', 'not a Gradual Insanity backup'],
    [BACKUP.slice(0, -9), 'cut off'],
    [BACKUP.replace(/("best":.*?"moves":\[)/, '$1"L1",'), 'damaged: its list of results'],
    [BACKUP.replace('"version":1', '"version":5'), 'newer version'],
    [BACKUP.replace('"showsTimer":true', '"showsTimer":7'), 'damaged: its choice of settings'],
  ])('a bad file (%#) changes nothing and names the cause', async (text, cause) => {
    const tab = await cleanTab();
    await expect(tab.restore(text)).rejects.toThrow(cause);
    expect(tab.browser.stored.size).toBe(0);
  });

  test('a mangled file is taken whole or not at all', async () => {
    await fc.assert(
      fc.asyncProperty(mangled(fc.constant(BACKUP)), async (text) => {
        const tab = await cleanTab();
        const fault = await tab.restore(text).then(
          () => undefined,
          (error) => error.name,
        );
        const { recent, 'scramble-log': _, ...kinds } = await everything(tab);
        const count = recent.length + Object.values(kinds).flatMap(Object.keys).length;
        expect([fault ?? 'InputError', count]).toEqual([
          'InputError',
          fault ? 0 : JSON.parse(text.trim()).saves.length,
        ]);
      }),
    );
  });

  test('says so if it cannot be saved', async () => {
    expect(await (await cleanTab({ faults: { set: refuse } })).restore(BACKUP)).toContain('this visit only');
  });

  test('takes 500 MB and no more', () => {
    expect([0, 1].map((over) => errorMessageOf(() => checkBackupSize(500 * 2 ** 20 + over)))).toEqual([
      undefined,
      expect.stringContaining('500 MB'),
    ]);
  });
});
