import { afterEach, describe, expect, test, vi } from 'vitest';
import { settled, silentSolver } from '../../core/doubles.support.ts';
import { tidySaves } from '../../core/housekeeping.ts';
import { openTab, TestBrowser } from '../../core/play.support.ts';
import { daysAfter } from '../../model/calendar.ts';
import { ROTATION_GAMES } from '../board/rules.ts';
import { welcomeBack } from './commands.ts';
import { allDays, dayOn } from './days.ts';
import { daysPlayed } from './standing.ts';
import { longestStreak } from './streak.ts';
import { SAVED_DAILY_WINS } from './wins.ts';
import { dueWords, streakFeat, timingWords } from './words.ts';

/** The seven days up to today. */
const weekOf = ({ saves, shown }) =>
  [6, 5, 4, 3, 2, 1, 0].map((days) => dayOn(saves, daysAfter(shown.details.daily.today, -days)));

const DAY = 86_400_000;

afterEach(() => vi.unstubAllEnvs());

/** Wins the daily at a time by the calendar where the test runs. */
async function winAt(tab, time, address = 'daily') {
  tab.clock.systemShift = new Date(time) - tab.clock.now();
  await tab.controller.open(address);
  return tab.win().shown.details.daily;
}

function standingAt(tab, time) {
  tab.clock.systemShift = new Date(time) - tab.clock.now();
  tab.controller.refresh();
  return tab.shown.details.daily;
}

test('a day that is won by the end of the next counts, and a later win gets a tick but mends nothing', async () => {
  const tab = await openTab('daily', silentSolver);
  expect(tab.isTodaySolved).toBe(false);
  for (const day of ['10', '11']) await winAt(tab, `2027-01-${day}T12:00`);
  expect(await winAt(tab, '2027-01-13T23:59', 'daily=2027-01-12')).toMatchObject({ current: 3 });
  expect(timingWords(tab.shown.details.daily)).toBeUndefined();
  for (const day of ['14', '15']) await winAt(tab, `2027-01-${day}T00:00`);
  const late = await winAt(tab, '2027-01-15T00:01', 'daily=2027-01-13');
  const longest = longestStreak(allDays(tab.saves), late.today);
  expect([late.current, longest, timingWords(late)]).toEqual([2, 3, 'Won too late for the streak.']);
  expect(
    weekOf(tab)
      .map((day) => day?.timing ?? 'unsolved')
      .join(),
  ).toBe('unsolved,on-time,on-time,on-time,late,on-time,on-time');
});

test('a streak is shown for as long as it can be kept, with the day that would keep it', async () => {
  const tab = (await openTab('daily', silentSolver)).win();
  const days = ['11', '12', '13', '14'].map((day) => standingAt(tab, `2027-01-${day}T23:59`));
  expect(days.map(({ current, due }) => [current, due])).toEqual([
    [1, undefined],
    [1, '2027-01-12'],
    [1, '2027-01-12'],
    [0, undefined],
  ]);
  expect(days.map(dueWords)).toEqual([
    undefined,
    undefined,
    "Win Tuesday's by midnight to keep your streak.",
    undefined,
  ]);
});

test("winning today's first leaves yesterday's to be won", async () => {
  const tab = await openTab('daily', silentSolver);
  for (const day of ['10', '11']) await winAt(tab, `2027-01-${day}T12:00`);
  expect(await winAt(tab, '2027-01-13T12:00')).toMatchObject({ current: 2, due: '2027-01-12' });
  expect(await winAt(tab, '2027-01-13T12:10', 'riddle=2027-01-12')).toMatchObject({
    current: 4,
    due: undefined,
  });
});

test('a riddle that is begun before midnight counts after Start over', async () => {
  const tab = await openTab('riddle=today', silentSolver);
  standingAt(tab, '2027-01-11T23:55');
  tab.play('L0');
  await tab.clock.pass(600_000);
  tab.controller.startOver();
  expect(tab.win().shown.details.daily.current).toBe(1);
});

test('a win more than a day early keeps no streak, until the daily is won again in its time', async () => {
  const tab = await openTab('daily', silentSolver);
  expect(timingWords(await winAt(tab, '2027-01-11T12:00', 'daily=2027-01-13'))).toContain('too early');
  expect([standingAt(tab, '2027-01-13T12:00').current, tab.isTodaySolved]).toEqual([0, false]);
  tab.controller.tryAgain();
  expect([tab.win().shown.details.daily.current, tab.isTodaySolved]).toEqual([1, true]);
});

test('stored wins that meet the rule mend a streak, and those that counted before still do', async () => {
  const tab = await openTab('daily', silentSolver);
  for (const [date, wonAt, isOnTime] of [
    ['07', '10T12:00', false],
    ['08', '01T12:00', true],
    ['09', '10T00:05', false],
    ['10', '10T12:00', true],
  ]) {
    const at = new Date(`2027-01-${wonAt}`).getTime();
    tab.saves.write(SAVED_DAILY_WINS.riddle, `2027-01-${date}`, {
      at,
      moves: 3,
      ms: 1,
      hinted: false,
      par: 3,
      isOnTime,
    });
  }
  const standing = standingAt(tab, '2027-01-11T12:00');
  expect([standing.current, weekOf(tab).filter((day) => day?.hasStar).length]).toEqual([3, 4]);
});

test('an open daily that is not solved notices midnight', async () => {
  const tab = await openTab('riddle=today', silentSolver);
  await tab.clock.pass(DAY / 2);
  expect(tab.shown.details.daily.today).toBe('2027-01-12');
});

test('a daily riddle keeps its star, also one from a later try, through Start over and a backup', async () => {
  const tab = await openTab('riddle=today', silentSolver);
  const solution = tab.shown.details.riddle.solution.join(' ');
  const stars = [`L0 R0 ${solution}`, solution, `L0 R0 ${solution}`].map((moves) => {
    tab.play(moves);
    tab.controller.startOver();
    return weekOf(tab).at(-1).hasStar;
  });
  const other = await openTab('riddle=today', silentSolver);
  await other.restore(await tab.backUp());
  expect([...stars, other.shown.details.daily.win.hasStar]).toEqual([false, true, true, true]);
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
  expect(tab.isTodaySolved).toBe(true);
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
  ['12T00:01', '12T00:02', true],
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
  expect(tab.isTodaySolved).toBe(true);
  await tab.clock.pass(1);
  expect(tab.isTodaySolved).toBe(false);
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
  expect([streaks, tab.isTodaySolved]).toEqual([[1, 2, 2, 3], true]);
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
    await welcomeBack(tab.controller, tab.shown);
    expect(tab.shown.address).toBe(won);
    expect(await addressNextDay(tab)).toBe('riddle=2027-01-12');
    await welcomeBack(tab.controller, tab.shown);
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
    await welcomeBack(tab.controller, tab.shown);
    expect(tab.shown.address).toBe('riddle=2027-01-12');
  });

  test('one who has just won a missed day stays with it', async () => {
    const tab = (await openTab(`${address.split('=')[0]}=2027-01-08`, silentSolver)).win();
    expect((await tab.browser.open(undefined, silentSolver)).shown.address).toBe(tab.shown.address);
  });
});

test('only the win that makes the streak whole weeks long is praised', async () => {
  const tab = await openTab('daily', silentSolver);
  const featAt = async (day, address) =>
    streakFeat(await winAt(tab, `2027-01-${day}T12:00`, address), tab.shown.record.result);
  const feats = [];
  for (let day = 11; day <= 17; day++) feats.push(await featAt(day, 'riddle=today'));
  tab.controller.startOver();
  feats.push(await featAt(17, 'riddle=today'), await featAt(17, 'daily'), await featAt(18, 'riddle=today'));
  expect(feats).toEqual([...Array(6), 'A whole week in a row!', ...Array(3)]);
});

test('a day is played once it has a move or a win, whichever of its puzzles that was', async () => {
  const tab = await openTab('daily=2027-01-01', silentSolver);
  await tab.controller.open('daily=2027-01-02');
  tab.play('L0');
  await winAt(tab, '2027-01-11T12:00');
  await tab.controller.open('daily=2027-01-11');
  tab.play('L0');
  expect(daysPlayed(tab.saves, [ROTATION_GAMES.open])).toBe(2);
});
