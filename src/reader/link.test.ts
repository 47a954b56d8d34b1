import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { silentSolver } from '../core/doubles.support.ts';
import { openTab } from '../core/play.support.ts';
import { calendarDate } from '../model/calendar.ts';
import { errorMessageOf } from '../model/input-error.ts';
import { seededRandom } from '../model/random.ts';
import { writeBoard } from '../model/rotation/board-text.ts';
import { anyBoardWithMoves, mangled, SHORT_REASON } from '../model/rotation/boards.support.ts';
import { dailyPuzzle } from '../model/rotation/daily.ts';
import { scrambleTrafficJam } from '../model/traffic-jam/solution.ts';
import { addressOfBoards } from '../rotation/board/addresses.ts';
import { readPuzzleText } from '../rotation/pasted.ts';
import { writeRiverAddress } from '../traffic-jam/river/address.ts';
import { looksLikeLink } from './find-link.ts';
import { addressIn } from './link.ts';

const { levels } = (await openTab(undefined, silentSolver)).context;

/** The address, in its one spelling, that a pasted text opens. */
const opened = (text) =>
  levels.at(looksLikeLink(text) ? addressIn(text) : addressOfBoards(readPuzzleText(text))).address;

const group = fc.integer({ min: 1, max: 20 });
const anyAddress = fc.oneof(
  anyBoardWithMoves.map(({ board, moves }) => addressOfBoards({ start: board.after(moves), goal: board })),
  fc
    .date({ min: new Date('1960'), max: new Date('2400'), noInvalidDate: true })
    .map((day) => `daily=${calendarDate(day.getTime())}`),
  fc.tuple(group, group, fc.boolean(), fc.option(fc.nat())).map(([left, right, aids, seed]) =>
    writeRiverAddress({
      groups: { left, right },
      aids,
      start: seed === null ? undefined : `${scrambleTrafficJam({ left, right }, seededRandom(seed))}`,
    }),
  ),
);

test('every link reads back equal, percent-encoded or at the end of a sentence', () => {
  const carriers = [
    (text) => text,
    encodeURIComponent,
    (text) => encodeURIComponent(encodeURIComponent(text)),
  ];
  fc.assert(
    fc.property(
      anyAddress,
      fc.constantFrom(...carriers),
      fc.constantFrom('', '.', ')', ').', ']', '>'),
      (address, carry, ending) => {
        const link = `https://example.org/games/#${carry(address)}${ending}`;
        expect(opened(link)).toBe(address);
      },
    ),
  );
});

test('a mangled link gives a level or a reason, never a crash', () => {
  fc.assert(
    fc.property(mangled(anyAddress.map((address) => `#${address}`)), (link) => {
      expect(errorMessageOf(() => opened(link)) ?? 'read').toMatch(SHORT_REASON);
    }),
  );
});

test.each([
  ['#start=ba/ab', 'start=BA/AB&goal=AA/BB'],
  ['#GOAL=ab/ab&amp;Start=ba/ab&utm=x', 'start=BA/AB&goal=AB/AB'],
  ['https://example.org/sixteen.html#3x2:2,3,1,4,5,6', 'start=231/456&goal=123/456'],
  ['3x2:2, 3, 1, 4, 5, 6 654/321', 'start=231/456&goal=654/321'],
  [' "ba/ab"\t"ab/ab" ', 'start=BA/AB&goal=AB/AB'],
  ['ba/ab->ab/ab', 'start=BA/AB&goal=AB/AB'],
  ['2 1\r\n3 4\r\n', 'start=21/34&goal=12/34'],
  ['#traffic-jam=3,5&aids', 'traffic-jam=3,5&aids'],
  ['BA\nAB\n\nAB\nAB\n', 'start=BA/AB&goal=AB/AB'],
  ['BA\n\nAB', 'start=BA/AB&goal=AA/BB'],
  ['https://example.org/C%23/100%25/#traffic-jam', 'traffic-jam'],
  ['#Traffic-Jam=3', 'traffic-jam=3,3'],
  ['#traffic-jam=5,5', 'traffic-jam'],
  ['#daily=2027-1-31', 'daily=2027-01-31'],
  ['#daily', 'daily=2027-01-11'],
])('%j opens %s', (text, address) => expect(opened(text)).toBe(address));

test.each([
  ['#traffic-jam=0,5', 'The left group must be a whole number from 1 to 20, not "0"'],
  ['#traffic-jam=5,six', 'The right group'],
  ['#traffic-jam=2,2&start=ERRLL', 'cannot be won'],
  ['#traffic-jam=2,2&start=LLERR', 'already won'],
  ['#traffic-jam&start=REL', 'groups of 1 and 1'],
  ['#daily=2027-02-30', 'not a date'],
  ['#start=AB%2', 'cut off'],
  ['#start=BO/OB&goal=', 'In the goal: The board is empty'],
  ['#start=BB/BB', 'two colours'],
  ['#4x4%23123', 'random seed'],
  ['4x4#123', 'random seed'],
  ['https://example.org/', 'names no puzzle'],
  ['AB/AB AB/AB AB/AB', '3 boards'],
])('%j is refused: %s', (text, cause) => expect(() => opened(text)).toThrow(cause));

test('a goal beside a link replaces its own', () => {
  const { start, goal } = readPuzzleText('#start=BO/OB&goal=BB/OO', 'OB/BO');
  expect([start, goal].map(writeBoard)).toEqual(['BO/OB', 'OB/BO']);
});

test('an overlong link is refused', () => {
  for (const length of [20_001, 200_000])
    expect(() => opened(`#start=${'A'.repeat(length)}`)).toThrow('too long');
});

describe('the daily puzzle', () => {
  test.each([
    ['2026-12-28', 'VYYY/VVYV/VVVV/VVVV'],
    ['2027-01-01', 'PYGPPG/YGPYGP/PPGGVP/GGVPPV/PPGGGP/VPGPYP'],
    ['2027-01-31', 'YSGYYYYS/GYSSYGYG/RYGYYRYS/GSGRGGYS/YSGYGYGS/YGRYGGSG/GYRSSGRY/GYYYRGRY'],
    ['2028-02-29', 'RYRR/YRYR/YRYR/YYRY'],
    ['2031-07-19', 'OOOVPPP/VPOPVVP/VPVVOVV/VOOOPPP/VPVOVOV/OOPPVOO/PPPPOPO'],
  ])('of %s is pinned for good', (date, start) => expect(writeBoard(dailyPuzzle(date).start)).toBe(start));

  test('grows from Monday to Sunday', () => {
    const sides = (monday) =>
      [0, 1, 2, 3, 4, 5, 6].map((day) => dailyPuzzle(`2027-02-${monday + day}`).goal.rows);
    expect([sides(15), sides(22)].sort()).toEqual([
      [3, 4, 5, 5, 5, 7, 7],
      [4, 5, 4, 4, 6, 5, 8],
    ]);
  });

  test("follows the player's own calendar", () => {
    expect([0, 23].map((hour) => calendarDate(new Date(2027, 0, 31, hour, 30).getTime()))).toEqual([
      '2027-01-31',
      '2027-01-31',
    ]);
  });
});
