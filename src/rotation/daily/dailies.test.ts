import { afterEach, describe, expect, test, vi } from 'vitest';
import { settled, silentSolver } from '../../core/doubles.support.ts';
import { tidySaves } from '../../core/housekeeping.ts';
import { openTab, TestBrowser } from '../../core/play.support.ts';
import { ROTATION_GAMES } from '../board/rules.ts';

const DAY = 86_400_000;

afterEach(() => vi.unstubAllEnvs());

/** Wins the daily at a time by the calendar where the test runs. */
async function winAt(tab, time, address = 'daily') {
  tab.clock.systemShift = new Date(time) - tab.clock.now();
  await tab.controller.open(address);
  return tab.win().shown.details.daily;
}

test('a streak counts days won on the day; a missed day gets a tick but mends nothing', async () => {
  const tab = await openTab('daily', silentSolver);
  expect(tab.shown.today.isSolved).toBe(false);
  for (const day of ['11', '12', '13']) await winAt(tab, `2027-01-${day}T12:00`);
  expect(await winAt(tab, '2027-01-15T12:00')).toMatchObject({ current: 1, longest: 3 });
  const { week, current, longest } = await winAt(tab, '2027-01-15T13:00', 'daily=2027-01-14');
  expect([current, longest, tab.shown.today.isSolved]).toEqual([1, 3, true]);
  expect(week.map(({ state }) => state).join()).toBe(
    'not solved,not solved,solved,solved,solved,solved late,solved',
  );
});

test('a streak lives until a whole day has been missed', async () => {
  const tab = (await openTab('daily', silentSolver)).win();
  const streaks = [1, 2].map((days) => {
    tab.clock.systemShift = days * DAY;
    tab.controller.refresh();
    return [tab.shown.details.daily.current, tab.shown.today.isSolved];
  });
  expect(streaks).toEqual([
    [1, false],
    [0, false],
  ]);
});

test('a game under way at midnight counts for its day, and is the one that a reload opens', async () => {
  const tab = await openTab(undefined, silentSolver);
  tab.clock.systemShift = new Date('2027-01-11T23:59') - tab.clock.now();
  await tab.controller.open('daily');
  tab.play('L0');
  await tab.clock.pass(120_000);
  expect((await tab.browser.open(undefined, silentSolver)).shown.address).toBe('daily=2027-01-11');
  expect(tab.win().shown.details.daily).toMatchObject({ current: 1, win: { isOnTime: true } });
});

test('a streak survives daylight saving, a flight to the west and a restore', async () => {
  vi.stubEnv('TZ', 'Europe/London');
  const tab = await openTab('daily', silentSolver);
  for (const time of ['27T00:10', '28T23:50', '29T00:10']) await winAt(tab, `2027-03-${time}`);
  vi.stubEnv('TZ', 'America/Los_Angeles');
  const other = await openTab('daily', silentSolver);
  other.clock.systemShift = tab.clock.date() - other.clock.now();
  await other.restore(await tab.backUp());
  await other.controller.open('daily');
  expect([other.shown.address, other.shown.details.daily.current]).toEqual(['daily=2027-03-28', 3]);
});

test('the win that is shared is the first, with the par that came after it', async () => {
  const tab = await openTab('daily');
  tab.play('L0 R0');
  const { moves } = tab.win().shown.details.daily.win;
  await settled();
  tab.controller.tryAgain();
  expect(tab.win().shown.moveCount).toBe(moves - 2);
  expect(tab.shown.details.daily.win).toMatchObject({ moves, par: tab.shown.record.par });
});

test('a daily that was won a day early counts for its day', async () => {
  const tab = await openTab('daily', silentSolver);
  for (const address of ['daily', 'daily=2027-01-12']) await winAt(tab, '2027-01-11T20:00', address);
  expect(await winAt(tab, '2027-01-13T12:00')).toMatchObject({ current: 3 });
  expect(tab.shown.link).toBe('daily=2027-01-13');
});

test('dailies won in the first release get their ticks and their streak', async () => {
  const old = await openTab('daily', silentSolver);
  for (const day of [10, 11]) await winAt(old, `2027-01-${day}T12:00`);
  const games = [...old.browser.stored]
    .filter(([key]) => key.includes(':game:'))
    .map(([key, text]) => {
      const { result, address, playedAt, ...data } = JSON.parse(text).data;
      return [key, JSON.stringify({ version: 1, data })];
    });
  const tab = await new TestBrowser({ stored: new Map(games) }).open(undefined, silentSolver);
  await tidySaves(tab.controller);
  expect(tab.shown.today.isSolved).toBe(true);
  expect((await tab.recent()).map((game) => game.title).sort()).toEqual([
    'Monday 11 January',
    'Sunday 10 January',
  ]);
  await tab.controller.open('daily');
  expect(tab.shown.details.daily.current).toBe(2);
});

test.each([
  ['11T23:55', '12T00:02', true],
  ['11T08:00', '12T23:59', true],
  ['11T23:55', '13T00:01', false],
  ['12T00:01', '12T00:02', false],
])("the 11th's daily, begun on the %s, paused, and won on the %s, counts: %s", async (begun, won, counts) => {
  const tab = await openTab('daily', silentSolver);
  tab.clock.systemShift = new Date(`2027-01-${begun}`) - tab.clock.now();
  tab.play('L0 R0');
  tab.controller.setInView(false);
  expect((await winAt(tab, `2027-01-${won}`, 'daily=2027-01-11')).win.isOnTime).toBe(counts);
});

test('a page that is left open stops saying that today is solved at midnight', async () => {
  const tab = (await openTab('daily', silentSolver)).win();
  await tab.controller.open('traffic-jam');
  await tab.clock.pass(DAY / 2 - 1);
  expect(tab.shown.today.isSolved).toBe(true);
  await tab.clock.pass(1);
  expect(tab.shown.today.isSolved).toBe(false);
});

test('either daily keeps the one streak, and both on one day count once', async () => {
  const tab = await openTab('daily', silentSolver);
  const streaks = [];
  for (const [day, address] of [
    [11, 'daily'],
    [12, 'riddle=today'],
    [12, 'daily'],
    [13, 'riddle=today'],
  ])
    streaks.push((await winAt(tab, `2027-01-${day}T12:00`, address)).current);
  expect([streaks, tab.shown.today.isSolved]).toEqual([[1, 2, 2, 3], true]);
});

test.each(['daily', 'riddle=today'])(
  '#%s has the name of its day, and no Scramble leaves it',
  async (address) => {
    const tab = await openTab(address, silentSolver);
    const { title, start, address: exact } = tab.shown;
    expect(tab.scramble().shown).toMatchObject({ start, address: exact, isJustScrambled: false });
    expect(title).toBe('Monday 11 January');
  },
);

test('a daily that an earlier release put in Recent games is listed by its day, with the year if that is over', async () => {
  const tab = await openTab('daily=2026-12-25', silentSolver);
  tab.play('L0');
  const { address, record } = tab.shown;
  tab.controller.tryAgain();
  tab.saves.write(ROTATION_GAMES.recent, 'old', {
    address,
    title: 'Daily 2026-12-25',
    record: { ...record, moves: ['U1'] },
  });
  expect((await tab.recent()).map(({ title }) => title)).toEqual(Array(2).fill('Friday 25 December 2026'));
});

describe.each(['daily', 'riddle=today'])('coming back after #%s', (address) => {
  const addressNextDay = async (tab) => {
    tab.clock.systemShift += DAY;
    return (await tab.browser.open(undefined, silentSolver)).shown.address;
  };

  test("a player who finished yesterday's is met by today's, in a new page or an open one", async () => {
    const tab = (await openTab(address, silentSolver)).win();
    const { address: won } = tab.shown;
    await tab.controller.welcomeBack();
    expect(tab.shown.address).toBe(won);
    expect(await addressNextDay(tab)).toBe('riddle=2027-01-12');
    await tab.controller.welcomeBack();
    expect(tab.shown.address).toBe('riddle=2027-01-12');
  });

  test('one who did not finish it goes on', async () => {
    const tab = await openTab(address, silentSolver);
    tab.play('L0 R0');
    expect(await addressNextDay(tab)).toBe(tab.shown.address);
  });

  test('one who has begun another try of it goes on', async () => {
    const tab = (await openTab(address, silentSolver)).win();
    tab.controller.startOver();
    tab.play('L0');
    expect(await addressNextDay(tab)).toBe(tab.shown.address);
  });

  test("one who then only looked at that day's other puzzle is met by today's", async () => {
    const tab = (await openTab(address, silentSolver)).win();
    await tab.controller.open(address === 'daily' ? 'riddle=today' : 'daily');
    tab.clock.systemShift += DAY;
    await tab.controller.welcomeBack();
    expect(tab.shown.address).toBe('riddle=2027-01-12');
  });

  test('one who has just won a missed day stays with it', async () => {
    const tab = (await openTab(`${address.split('=')[0]}=2027-01-08`, silentSolver)).win();
    expect((await tab.browser.open(undefined, silentSolver)).shown.address).toBe(tab.shown.address);
  });
});
