import { describe, expect, test } from 'vitest';
import { playOwnPattern } from '../rotation/make/make.support.ts';
import { withVersion } from '../storage/saves.ts';
import { bringBack } from './bring-back.ts';
import { settled, silentSolver } from './doubles.support.ts';
import { refuse } from './fixtures.support.ts';
import { followOtherTabs, tidySaves } from './housekeeping.ts';
import { openTab, TestBrowser } from './play.support.ts';
import { listGames } from './recent-games.ts';
import { newRecord } from './record.ts';

const RAINBOW = 'pattern=rainbow';
const movesOf = async (tab) => (await tab.recent()).map(({ record }) => record.moves.join(' ')).sort();
const reload = (tab, address) => tab.browser.open(address, silentSolver);
const keysWith = ({ browser }, part) => [...browser.stored.keys()].filter((key) => key.includes(part));

/** The link of the nth of many games, each of which takes a thousandth of the room for games. */
const linkOf = (index) => `start=${index + 10},A,B/C,D,E&goal=A,${index + 10},B/C,D,E`;

function browserWithLinks(count) {
  const entries = Array.from({ length: count }, (_, index) => {
    const [, start, goal] = /start=(.*)&goal=(.*)/.exec(linkOf(index));
    const data = { ...newRecord(goal, start, 'given'), moves: Array(160).fill('L1'), playedAt: 1e12 + index };
    return [`gradual-insanity:game:${linkOf(index)}`, JSON.stringify({ version: 1, data })];
  });
  return new TestBrowser({ stored: new Map(entries) });
}

/** Holds the archive's next call up until the function that this gives is called. */
function holdUpNextCall({ archive }) {
  let letGo = () => {};
  const gate = new Promise((resolve) => {
    letGo = resolve;
  });
  archive.delay = () => {
    archive.delay = () => undefined;
    return gate;
  };
  return letGo;
}

test('a game on a numbered board is listed while it is in progress', async () => {
  const tab = await openTab('numbered=3x2');
  tab.scramble('L0');
  await tab.controller.open('pattern=plus');
  (await tab.recent())[0].open();
  expect([tab.shown.title, tab.shown.moveCount]).toEqual(['Numbered 3×2', 1]);
  expect(await tab.win().recent()).toEqual([]);
});

describe('with localStorage full', () => {
  test('a game that is opened from Recent games is still there after a reload', async () => {
    const tab = (await openTab(RAINBOW, silentSolver)).scramble('L0 U1 L2').scramble();
    tab.scramble('L3').scramble();
    await settled();
    tab.browser.room = 0;
    for (const game of await tab.recent()) game.open();
    expect(await movesOf(tab)).toHaveLength(1);
    await settled();
    expect(await movesOf(await reload(tab))).toEqual(['L0 U1 L2', 'L3']);
  });

  test('a game that returns from the archive to its link is still there after a reload', async () => {
    const tab = await browserWithLinks(1100).open(RAINBOW, silentSolver);
    await tidySaves(tab.controller);
    tab.browser.fillUp();
    for (const _ of ['once', 'again']) {
      const later = await reload(tab, linkOf(0));
      await settled();
      expect(later.shown.moveCount).toBe(160);
    }
  });

  test.each([false, true])(
    'a game whose pattern is repainted is still there, with the database down: %s',
    async (isDown) => {
      const tab = await openTab(undefined, silentSolver);
      const id = playOwnPattern(tab, 'Sea', 'BOB/BBB/GBB');
      tab.scramble('L0 R0');
      tab.browser.fillUp();
      tab.browser.archive.isDown = () => isDown;
      playOwnPattern(tab, 'Sky', 'BOB/BBB/GBS', id);
      await settled();
      const later = await reload(tab);
      await tidySaves(later.controller);
      expect(await movesOf(later)).toEqual(['L0 R0']);
    },
  );

  test('and no database, a Scramble does not overwrite the only stored copy of a game', async () => {
    const tab = (await openTab(RAINBOW, silentSolver)).scramble('L0 R0 '.repeat(40).trim());
    tab.browser.fillUp();
    tab.browser.archive.isDown = () => true;
    tab.scramble('U1');
    await settled();
    expect([(await reload(tab)).shown.moveCount, tab.played, tab.told]).toEqual([
      80,
      ['U1'],
      [expect.stringContaining('cannot save')],
    ]);
  });

  test('a displaced game goes to the archive, and Bring back still offers it', async () => {
    const tab = (await openTab(RAINBOW, silentSolver)).scramble('L0 R0 '.repeat(40).trim());
    tab.browser.fillUp();
    tab.scramble();
    await settled();
    expect([(await reload(tab)).shown.moveCount, tab.browser.archive.values.size]).toEqual([0, 1]);
    bringBack(tab.controller);
    expect(tab.shown.moveCount).toBe(80);
  });
});

describe('tidying', () => {
  test('moves the oldest of 1,500 link games to the archive, but never the one on show', async () => {
    const tab = await browserWithLinks(1500).open(linkOf(0), silentSolver);
    await tidySaves(tab.controller);
    tab.play('L0');
    expect(tab.shown.moveCount).toBe(161);
    const stored = [...tab.browser.stored.values()].join('').length;
    expect([stored > 900_000, stored < 1_000_000]).toEqual([true, true]);
    expect([1, 1499].map((index) => keysWith(tab, linkOf(index)).length)).toEqual([0, 1]);
    expect(await tab.recent()).toHaveLength(1500);
  });

  test("by another tab gives this tab's game straight back", async () => {
    const tab = await browserWithLinks(1100).open(linkOf(0), silentSolver);
    await tidySaves((await reload(tab, RAINBOW)).controller);
    followOtherTabs(tab.controller);
    await settled();
    expect(tab.shown.moveCount).toBe(160);
  });
});

describe('the archive', () => {
  test("takes a tab's jobs in turn, so a game that was taken out is not listed as still there", async () => {
    const tab = (await openTab(RAINBOW, silentSolver)).scramble('L0').scramble('L1').scramble();
    await settled();
    const game = (await tab.recent()).find(({ record }) => record.moves[0] === 'L0');
    const letGo = holdUpNextCall(tab.browser);
    game.open();
    tab.play('U0');
    const listing = movesOf(tab);
    await settled();
    letGo();
    expect(await listing).toEqual(['L1']);
  });

  test('is not given a game that another tab has taken back meanwhile', async () => {
    const tab = (await openTab(RAINBOW, silentSolver)).scramble('L0').scramble('L1');
    const other = await reload(tab);
    await settled();
    const letGo = holdUpNextCall(tab.browser);
    tab.scramble();
    await settled();
    (await other.recent()).find(({ record }) => record.moves[0] === 'L0').open();
    other.play('U0');
    await settled();
    letGo();
    await settled();
    expect(await movesOf(await reload(tab))).toEqual(['L1']);
  });

  test('that is down is not taken for empty, in the list or at a link', async () => {
    const tab = (await openTab(RAINBOW, silentSolver)).scramble('L0').scramble();
    tab.browser.archive.isDown = () => true;
    expect(await listGames(tab.controller)).toMatchObject({ games: { length: 1 }, isUnreachable: true });
    await tab.controller.open('start=BCA/DEF');
    await settled();
    expect(tab.told).toEqual([expect.stringContaining('cannot be reached')]);
  });

  test('lists the rest when one of its games has an impossible date', async () => {
    const tab = (await openTab(RAINBOW, silentSolver)).scramble('L0').scramble('L1').scramble();
    await settled();
    const [[key, { data }]] = tab.browser.archive.values;
    tab.browser.archive.values.set(key, withVersion({ ...data, record: { ...data.record, playedAt: 9e15 } }));
    expect([await movesOf(tab), (await listGames(tab.controller)).hasUnreadable]).toEqual([['L1'], true]);
  });
});

test('a value that cannot be read just now is not overwritten', async () => {
  const tab = (await openTab(RAINBOW, silentSolver)).scramble('L0');
  const { stored } = tab.browser;
  const before = [...stored];
  (await new TestBrowser({ stored, faults: { get: refuse } }).open(RAINBOW, silentSolver)).scramble('U1');
  expect([...stored]).toEqual(before);
});

test.each([
  ['to its slot', (tab) => tab, ['L0'], []],
  ['to Recent games, if its slot is taken', (tab) => tab.scramble('U1'), ['U1'], ['L0']],
])('a sound game that was set aside comes back %s', async (_, meanwhile, played, recent) => {
  const tab = (await openTab(RAINBOW, silentSolver)).scramble('L0');
  const { stored } = tab.browser;
  stored.set('gradual-insanity-damaged:game:rainbow:5', stored.get('gradual-insanity:game:rainbow'));
  stored.delete('gradual-insanity:game:rainbow');
  followOtherTabs(meanwhile(tab).controller);
  expect([tab.played, await movesOf(tab), keysWith(tab, 'damaged')]).toEqual([played, recent, []]);
});

describe('a game that is opened from the archive', () => {
  async function reopened() {
    const tab = (await openTab(RAINBOW, silentSolver)).scramble('L0 U1 L2').scramble('L3').scramble();
    await settled();
    const onDisk = new Map(tab.browser.stored);
    (await tab.recent()).find(({ record }) => record.moves.length === 3).open();
    await settled();
    return { tab, onDisk };
  }

  test('is still there if the browser dies before the saves reach the disk', async () => {
    const { tab, onDisk } = await reopened();
    await tidySaves((await reload(tab)).controller);
    await settled();
    const browser = Object.assign(new TestBrowser({ stored: onDisk }), { archive: tab.browser.archive });
    expect(await movesOf(await browser.open(RAINBOW, silentSolver))).toEqual(['L0 U1 L2', 'L3']);
  });

  test('is not listed twice, and leaves the archive at a later start', async () => {
    const { tab } = await reopened();
    const isArchived = () => JSON.stringify([...tab.browser.archive.values]).includes('["L0","U1","L2"]');
    tab.play('U0');
    expect([await movesOf(tab), isArchived()]).toEqual([['L3'], true]);
    await tab.clock.pass(60_000);
    await tidySaves((await reload(tab)).controller);
    await settled();
    expect([await movesOf(tab), isArchived(), keysWith(tab, 'reopened')]).toEqual([['L3'], false, []]);
  });
});

test.each(['pattern=plus', 'riddle=3', 'riddle=today', 'traffic-jam=1,1'])(
  'what a win at #%s earns while storage is full is written once there is room',
  async (address) => {
    const [roomy, full] = await Promise.all(
      [Infinity, 0].map(async (room) => {
        const tab = await new TestBrowser({ room }).open(address, silentSolver);
        if (address.includes('jam')) tab.play('1 3 2');
        else tab.scramble().win();
        await tab.controller.open('pattern=meadow');
        tab.browser.room = Infinity;
        tab.controller.refresh();
        return tab.browser.stored;
      }),
    );
    expect(full).toEqual(roomy);
  },
);
