import fc from 'fast-check';
import { encode } from 'uqr';
import { describe, expect, test } from 'vitest';
import { calendarDate, DAY_MS, daysAfter } from '../model/calendar.ts';
import { InputError, orInputError } from '../model/input-error.ts';
import { pick, seededRandom } from '../model/random.ts';
import { mangled } from '../model/rotation/boards.support.ts';
import { BUILT_IN_PATTERNS } from '../model/rotation/built-in-patterns.ts';
import { addressIn, isTransfer } from '../reader/link.ts';
import { stamped } from '../reader/link-stamp.ts';
import { SAVED_PASSES } from '../rotation/course/saved.ts';
import { SYLLABUS } from '../rotation/course/syllabus.ts';
import { allDays } from '../rotation/daily/days.ts';
import { dailyMessage } from '../rotation/daily/message.ts';
import { standingOf } from '../rotation/daily/standing.ts';
import { allWins, SAVED_DAILY_WINS } from '../rotation/daily/wins.ts';
import { solvedWords } from '../rotation/daily/words.ts';
import { SAVED_AWARDS } from '../rotation/patterns/results.ts';
import { SAVED_RATING, SAVED_RIDDLE_AWARDS } from '../rotation/riddles/saved.ts';
import { packTransfer } from '../storage/transfer-link.ts';
import { SAVED_JUNCTION_AWARDS } from '../traffic-jam/junctions/saved.ts';
import { TRANSFER_PARTS } from '../transfers.ts';
import { silentSolver } from './doubles.support.ts';
import { fixture } from './fixtures.support.ts';
import { openTab } from './play.support.ts';
import { resetProgress } from './progress.ts';
import { addTransfer, describeTransfer, readTransfer, transferAddress } from './transfer.ts';

const linkOf = ({ saves }) =>
  `https://example.org/games/insanity/#${stamped(transferAddress(saves, TRANSFER_PARTS))}`;
const read = (link, { saves } = NEWCOMER) => readTransfer(saves, addressIn(link), TRANSFER_PARTS);
const preview = (tab, link) => describeTransfer(tab.context, read(link, tab));
const add = (tab, link) => addTransfer(tab.controller, read(link, tab));
const cleanTab = () => openTab('start=BA/AB', silentSolver);
const NEWCOMER = await cleanTab();

/** A player who has, by chance, any state of every square and of each of the last days. */
async function veteran(seed, days) {
  const tab = await cleanTab();
  const { saves } = tab;
  const random = seededRandom(seed);
  const any = (...choices) => pick(choices, random);
  const award = () => any(undefined, 'hinted', 'solved', 'star');
  for (const { id } of BUILT_IN_PATTERNS) saves.write(SAVED_AWARDS, id, award());
  for (let number = 1; number <= 60; number++) saves.write(SAVED_RIDDLE_AWARDS, `${number}`, award());
  for (let number = 1; number <= 32; number++) saves.write(SAVED_JUNCTION_AWARDS, `${number}`, award());
  for (const { id } of SYLLABUS) saves.write(SAVED_PASSES, id, any(undefined, true));
  saves.write(SAVED_RATING, 'current', { level: any(3, 12, 20), best: any(20, 30), steps: 900 });
  for (let ago = 0; ago < days; ago++) {
    const date = daysAfter(calendarDate(tab.clock.date()), -ago);
    for (const kind of Object.values(SAVED_DAILY_WINS).filter(() => random() < 0.7)) {
      const wonOn = daysAfter(date, any(0, ago % 2 ? -3 : 5, ago % 2 ? -3 : 5));
      const win = {
        at: Date.parse(wonOn),
        wonOn,
        moves: any(4, 6),
        par: 4,
        ms: 9,
        hinted: false,
        isOnTime: wonOn === date,
      };
      saves.write(kind, date, win);
    }
  }
  return tab;
}

function progressOf({ saves, context }) {
  const kinds = [SAVED_AWARDS, SAVED_RIDDLE_AWARDS, SAVED_PASSES, SAVED_RATING];
  const valuesOf = (kind) => Object.fromEntries(saves.list(kind));
  return [...kinds.map(valuesOf), allDays(saves), standingOf(context), valuesOf(SAVED_JUNCTION_AWARDS)];
}

test('it leaves the same progress as Restore, both ways, and a second time adds nothing', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.nat(), async (one, other) => {
      const [here, there, restored] = await Promise.all([one, other, one].map((seed) => veteran(seed, 20)));
      const wins = allWins(here.saves);
      await restored.restore(await there.backUp());
      const link = linkOf(there);
      add(here, link);
      add(there, linkOf(here));
      expect([progressOf(here), progressOf(there)]).toEqual([progressOf(restored), progressOf(restored)]);
      expect(allWins(here.saves)).toEqual(wins);
      const stored = new Map(here.browser.stored);
      for (const again of [link, linkOf(there)]) {
        expect(preview(here, again)).toEqual([]);
        add(here, again);
      }
      expect(here.browser.stored).toEqual(stored);
    }),
    { numRuns: 20 },
  );
});

test('links from two other devices add up as their backups do', async () => {
  const [here, restored] = [await cleanTab(), await cleanTab()];
  for (const there of [await veteran(1, 40), await veteran(2, 40)]) {
    add(here, linkOf(there));
    await restored.restore(await there.backUp());
  }
  expect(progressOf(here)).toEqual(progressOf(restored));
});

test('every pattern travels, and so do days that lie far apart', async () => {
  const there = await cleanTab();
  for (const { id } of BUILT_IN_PATTERNS) there.saves.write(SAVED_AWARDS, id, 'star');
  const win = { at: 0, moves: 9, ms: 9, hinted: false, par: null, isOnTime: true };
  for (const date of ['0000-01-01', '1969-12-31', '1970-03-02', '1970-05-03', '9999-12-31'])
    there.saves.write(SAVED_DAILY_WINS.daily, date, win);
  const here = await cleanTab();
  add(here, linkOf(there));
  expect(progressOf(here)).toEqual(progressOf(there));
});

test('a link of the first version says what it would add, and changes nothing until it is added', async () => {
  const link = fixture('transfer-v1.txt');
  const tab = await cleanTab();
  const stored = new Map(tab.browser.stored);
  expect(preview(tab, link)).toEqual([
    'Patterns: 1 new or better square',
    'Riddles: 2 new or better squares',
    'Days: 2 new or better days',
    'Endless: level 4, best 4',
  ]);
  expect(tab.browser.stored).toEqual(stored);
  add(tab, link);
  expect(progressOf(tab).slice(0, 5)).toEqual([
    { plus: 'solved' },
    { 1: 'star', 2: 'hinted' },
    {},
    { current: { level: 4, best: 4, steps: 1 } },
    new Map([
      ['2026-12-31', { won: ['riddle'], timing: 'on-time', hasStar: false }],
      ['2026-12-28', { won: ['riddle'], timing: 'late', hasStar: true }],
    ]),
  ]);
});

test('a day that has come by link keeps the streak, has no figures, and is backed up and reset', async () => {
  const there = await openTab('riddle=today');
  there.win();
  const here = await openTab('riddle=today');
  add(here, linkOf(there));
  const { daily } = here.shown.details;
  expect([here.isTodaySolved, daily.current, daily.win, allWins(here.saves)]).toEqual([
    true,
    1,
    undefined,
    [],
  ]);
  expect(solvedWords(daily)).toMatch(/solved this already, (with a star|on another device)/);

  const third = await cleanTab();
  await third.restore(await here.backUp());
  expect(allDays(third.saves)).toEqual(allDays(there.saves));
  await resetProgress(third.controller);
  expect(allDays(third.saves).size).toBe(0);

  const { shown } = here.win();
  expect(dailyMessage(shown, shown.record.result, shown.details.daily).message).toContain('played before');
  await here.clock.pass(DAY_MS);
  await here.controller.open('riddle=today');
  expect(here.win().shown.details.daily.current).toBe(2);
});

test('a first win stays one when its day comes back with more', async () => {
  const here = (await openTab('riddle=today')).win();
  const there = await openTab('daily', silentSolver);
  add(there, linkOf(here));
  add(here, linkOf(there.win()));
  const { shown } = here;
  expect(shown.details.daily.day.won).toEqual(['riddle', 'daily']);
  expect(dailyMessage(shown, shown.record.result, shown.details.daily).message).toContain('no hints');
});

test('a lower endless level does not replace the one that a player began at', async () => {
  const there = await cleanTab();
  there.saves.write(SAVED_RATING, 'current', { level: 1, best: 1, steps: 1 });
  const here = await cleanTab();
  for (let number = 1; number <= 6; number++) here.saves.write(SAVED_RIDDLE_AWARDS, `${number}`, 'star');
  await here.controller.open('riddle=endless');
  add(here, linkOf(there));
  expect(here.shown.details.endless.level).toBe(3);
});

test('it says so if there is no room', async () => {
  const here = await cleanTab();
  here.browser.fillUp();
  expect(add(here, linkOf(await veteran(1, 5)))).toBe(false);
});

test('three years of the most varied days fit a QR code of version 22', async () => {
  expect(encode(linkOf(await veteran(1, 1096))).version).toBeLessThanOrEqual(22);
});

describe('a link', () => {
  test('reads alike after a mail or a chat, and is known for what it is', async () => {
    const link = linkOf(await veteran(2, 100));
    for (const sent of [
      `(${link}).`,
      link.replace(/.{70}/g, '$&\r\n> '),
      encodeURIComponent(link),
      `${link}?utm=1`,
    ]) {
      expect(isTransfer(sent)).toBe(true);
      expect(read(sent)).toEqual(read(link));
    }
  });

  test('that is mangled at random is read exactly as it was, or is refused whole', async () => {
    const link = linkOf(await veteran(3, 100));
    const whole = read(link);
    fc.assert(
      fc.property(mangled(fc.constant(link)), (text) => {
        const outcome = orInputError(() => read(text));
        if (!(outcome instanceof InputError)) expect(outcome).toEqual(whole);
      }),
      { numRuns: 2000 },
    );
  });

  test('that is cut anywhere is refused, with its stamp or without', async () => {
    const link = linkOf(await veteran(4, 100));
    for (const whole of [link, addressIn(link)])
      for (let end = 0; end < whole.length; end++)
        expect(() => read(whole.slice(0, end))).toThrow(InputError);
  });

  test('whose checksum is right but whose lines are nonsense gives sound values or is refused', async () => {
    const line = fc.oneof(
      fc.stringMatching(/^[0-4]{0,70}$/),
      fc.stringMatching(/^(20[0-9]{2}-[01][0-9]-[0-3][0-9])?[: 0-9a-g]{0,9}$/),
      fc.constant(''),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(line, { maxLength: 6 }), async (lines) => {
        const transfer = orInputError(() => read(`move=${packTransfer(lines)}`));
        if (transfer instanceof InputError) return;
        const tab = await cleanTab();
        addTransfer(tab.controller, transfer);
        const later = await tab.browser.open();
        await later.backUp();
        expect(later.told).toEqual([]);
      }),
      { numRuns: 500 },
    );
  });

  test('from a newer version, or past the limit, is refused with that cause', () => {
    expect(() => read(`move=${packTransfer([...TRANSFER_PARTS, 'more'].map(() => ''))}`)).toThrow(
      'newer version',
    );
    expect(() => read(`move=${'A'.repeat(20_001)}`)).toThrow('20000 characters');
  });
});

test('a real link with junctions gives their squares', async () => {
  const tab = await cleanTab();
  add(tab, fixture('transfer-v1-junctions.txt'));
  expect(progressOf(tab).at(-1)).toEqual({ 1: 'star', 31: 'hinted' });
});
