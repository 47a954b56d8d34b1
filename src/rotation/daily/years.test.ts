import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settled, silentSolver } from '../../core/doubles.support.ts';
import { tidySaves } from '../../core/housekeeping.ts';
import { openTab, TestBrowser } from '../../core/play.support.ts';
import { resetProgress } from '../../core/progress.ts';
import { calendarDate, DAY_MS, daysAfter } from '../../model/calendar.ts';
import { ROTATION_GAMES } from '../board/rules.ts';
import { SAVED_DAILY_WINS } from './wins.ts';

// A player who has come back for years.

const todayOf = (tab) => calendarDate(tab.clock.date());
const keysOf = (browser, kind) => [...browser.stored.keys()].filter((key) => key.split(':')[1] === kind);

function winOnTime(tab, daysAgo, field = 'riddle') {
  const date = daysAfter(todayOf(tab), -daysAgo);
  const win = { at: Date.parse(date), moves: 4, ms: 900, hinted: false, par: 4, isOnTime: true };
  tab.saves.write(SAVED_DAILY_WINS[field], date, win);
}

/** How often the store is read or listed while a new page opens an address, and then for a move there. */
async function countReads(days, address) {
  const first = await openTab(address, silentSolver);
  for (let day = 1; day <= days; day++) winOnTime(first, day);
  first.controller.refresh();
  const { store } = first.browser;
  let count = 0;
  for (const [name, call] of Object.entries({ get: store.get, keys: store.keys }))
    store[name] = (key) => ++count && call(key);
  const tab = await first.browser.open(address, silentSolver);
  await settled();
  const opening = count;
  tab.play('L0');
  return { opening, move: count - opening, streak: tab.shown.details.daily?.current };
}

test.each(['riddle=today', 'daily'])(
  '%s reads no more after a year of wins than after a week',
  async (address) => {
    const week = await countReads(7, address);
    expect(await countReads(365, address)).toEqual({ ...week, streak: 365 });
  },
);

test('nor does a move in Endless, before the first step', async () => {
  expect((await countReads(365, 'riddle=endless')).move).toBe((await countReads(7, 'riddle=endless')).move);
});

test('the streak is right whenever days are added, and whichever way the clock goes', () => {
  const step = fc.record({
    won: fc.array(fc.integer({ min: -2, max: 9 })),
    shift: fc.integer({ min: -3, max: 3 }),
  });
  const play = async (steps) => {
    const tab = await openTab('daily', silentSolver);
    const days = new Set();
    let today = 0;
    for (const { won, shift } of steps) {
      today += shift;
      tab.clock.systemShift = today * DAY_MS;
      for (const daysAgo of won) winOnTime(tab, daysAgo, daysAgo % 2 ? 'daily' : 'riddle');
      for (const daysAgo of won) days.add(today - daysAgo);
      tab.controller.refresh();
      const runTo = (day) => (days.has(day) ? 1 + runTo(day - 1) : 0);
      expect(tab.shown.details.daily.current).toBe(
        Math.max(...[-2, -1, 0, 1].map((at) => runTo(today + at))),
      );
    }
  };
  return fc.assert(fc.asyncProperty(fc.array(step), play));
});

/** Wins both of a day's puzzles and begins the next day's. Returns a page that has started eight days later. */
async function weekLater({ days = 8, hinted = false } = {}) {
  const first = await openTab('riddle=today', silentSolver);
  const date = todayOf(first);
  const won = {};
  for (const field of ['riddle', 'daily']) {
    await first.controller.open(`${field}=${date}`);
    if (hinted) first.controller.hint();
    won[`${field}=${date}`] = first.win().played;
    await first.controller.open(`${field}=${daysAfter(date, 1)}`);
    first.play('L0');
  }
  first.clock.systemShift = days * DAY_MS;
  return { tab: await first.browser.open('pattern=plus', silentSolver), won, date };
}

async function expectWinsToOpen(tab, won) {
  for (const [address, moves] of Object.entries(won)) {
    await tab.controller.open(address);
    expect([tab.played, tab.shown.isOver, tab.shown.address]).toEqual([moves, true, address]);
  }
}

test('finished dailies leave localStorage after a week, and come back whole, time after time', async () => {
  const { tab, won } = await weekLater();
  for (const wait of [0, 1000, DAY_MS]) {
    await tab.controller.open('pattern=plus');
    await tab.clock.pass(wait);
    await tidySaves(tab.controller);
    expect([keysOf(tab.browser, 'riddle-game').length, keysOf(tab.browser, 'game').length]).toEqual([1, 1]);
    expect((await tab.recent()).map(({ title }) => title).sort()).toEqual([
      'Monday 11 January',
      'Tuesday 12 January',
    ]);
    await expectWinsToOpen(tab, won);
  }
});

test('they stay where they are while the archive cannot be reached', async () => {
  const { tab, won } = await weekLater();
  tab.browser.archive.isDown = () => true;
  await tidySaves(tab.controller);
  await expectWinsToOpen(tab, won);
});

test('a backup has them, a restore puts them into the archive once, and a reset forgets them', async () => {
  const { tab, won } = await weekLater();
  const before = JSON.parse(await tab.backUp()).saves;
  await tidySaves(tab.controller);
  const backup = await tab.backUp();
  expect(new Set(JSON.parse(backup).saves)).toEqual(new Set(before));

  const browser = new TestBrowser();
  browser.clock = tab.clock;
  const other = await browser.open('pattern=plus', silentSolver);
  for (const _ of [1, 2]) await other.restore(backup);
  expect([browser.archive.values.size, keysOf(browser, 'riddle-game').length]).toEqual([2, 1]);
  await expectWinsToOpen(other, won);
  await resetProgress(other.controller);
  expect(browser.archive.values.size).toBe(0);
});

test('an old daily counts as played before, even if its game cannot be reached', async () => {
  const { tab, date } = await weekLater();
  await tidySaves(tab.controller);
  tab.browser.stored.delete('gradual-insanity:scramble-log:latest');
  tab.browser.archive.isDown = () => true;
  await tab.controller.open(`riddle=${date}`);
  expect(tab.win().shown.record.result.isRepeat).toBe(true);
});

test('a daily of six days ago stays in localStorage', async () => {
  const { tab } = await weekLater({ days: 6 });
  await tidySaves(tab.controller);
  expect(tab.browser.archive.values.size).toBe(0);
});

test('an old daily that is opened while it is on its way to the archive stays open', async () => {
  const { tab, won, date } = await weekLater();
  let calls = 0;
  tab.browser.archive.delay = () => {
    if (tab.browser.archive.values.size > 0 && calls++ === 0) tab.controller.show(`daily=${date}`);
  };
  await tidySaves(tab.controller);
  expect([calls > 0, keysOf(tab.browser, 'game').length]).toEqual([true, 2]);
  await expectWinsToOpen(tab, won);
});

test('if the archive fails once, the player is told, and a hinted win is back after a reload', async () => {
  const { tab, won } = await weekLater({ hinted: true });
  await tidySaves(tab.controller);
  tab.browser.archive.isDown = () => true;
  for (const address of Object.keys(won)) {
    // The real solver finds par, which is saved in the empty slot.
    const { told } = await tab.browser.open(address);
    await settled();
    expect(told.join()).toContain('reload to get it back');
  }
  tab.browser.archive.isDown = () => false;
  await expectWinsToOpen(await tab.browser.open('pattern=plus'), won);
});

test('looking at an old daily does not change where the next visit begins', async () => {
  const { tab, won } = await weekLater();
  tab.scramble('L0');
  await tidySaves(tab.controller);
  await expectWinsToOpen(tab, won);
  await settled();
  expect((await tab.browser.open()).shown.address).toBe('pattern=plus');
});

test('a restore brings old dailies also without the archive, and finishes one that was begun here', async () => {
  const { tab, won, date } = await weekLater();
  const backup = JSON.parse(await tab.backUp());
  const { id, data } = backup.saves.find(({ data }) => data.address === `daily=${date}`);
  const other = await new TestBrowser().open('pattern=plus', silentSolver);
  other.clock.systemShift = tab.clock.systemShift;
  other.saves.write(ROTATION_GAMES.open, id, { ...data, moves: data.moves.slice(0, 1), result: undefined });
  other.browser.archive.isDown = () => true;
  await other.restore(JSON.stringify(backup));
  expect((await other.recent()).map(({ address }) => address).join()).not.toContain('riddle');
  await expectWinsToOpen(other, won);
});

test('a run that an earlier release has left behind at a reset does not count', async () => {
  const tab = await openTab('daily', silentSolver);
  for (let day = 1; day <= 9; day++) winOnTime(tab, day);
  tab.controller.refresh();
  for (const key of keysOf(tab.browser, 'daily-riddle')) tab.browser.stored.delete(key);
  winOnTime(tab, 2);
  tab.controller.refresh();
  expect(tab.shown.details.daily.current).toBe(1);
});
