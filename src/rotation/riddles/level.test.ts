import { describe, expect, test } from 'vitest';
import { silentSolver } from '../../core/doubles.support.ts';
import { fixture } from '../../core/fixtures.support.ts';
import { openTab } from '../../core/play.support.ts';
import { resetProgress } from '../../core/progress.ts';
import { SAVED_HINT_DAYS, SAVED_RIDDLE_AWARDS } from './saved.ts';
import { playWords, verdictOf } from './view/words.ts';

const aimOf = (shown) => verdictOf(shown).aim;
const DAY = 86_400_000;

/** Starts over, and wins by the shortest way after any moves that lead nowhere. */
function solve(tab, detour) {
  tab.controller.tryAgain();
  if (detour) tab.play(detour);
  tab.play(tab.shown.details.riddle.solution.join(' '));
  return tab;
}

const awardOf = ({ shown: { details } }) => details.awards[details.riddle.number - 1];

async function tabWith(awards, address) {
  const tab = await openTab(undefined, silentSolver);
  for (const [index, award] of awards.entries()) tab.saves.write(SAVED_RIDDLE_AWARDS, `${index + 1}`, award);
  await tab.controller.open(address);
  return tab;
}

test('a win makes the square black, one in the number adds a star, and no later win takes that away', async () => {
  const tab = await openTab('riddle=21');
  expect(['L0 R0', '', 'L0 R0'].map((detour) => awardOf(solve(tab, detour)))).toEqual([
    'solved',
    'star',
    'star',
  ]);
});

test('Undo and Start over are free, and leave nothing in Recent games', async () => {
  const tab = await openTab('riddle=21');
  tab.play('L0 U1 U1 U2 L2');
  tab.controller.tryAgain();
  tab.play('U0 L3');
  for (const _ of [1, 2]) tab.controller.undo();
  tab.play(tab.shown.details.riddle.solution.join(' '));
  expect([awardOf(tab), tab.shown.can.bringBack, await tab.recent()]).toEqual(['star', false, []]);
});

test('a good move and a bad one are met by the same words, and play goes on past the number', async () => {
  const tab = await openTab('riddle=21');
  const words = [tab.shown.details.riddle.solution[0], 'U0 U1 U2 U3', 'U0'].map((moves) => {
    tab.controller.tryAgain();
    expect(tab.play(moves)).not.toContain(false);
    return playWords(tab.shown);
  });
  expect(words).toEqual(['2 moves left.', 'Play on, or Start over to solve it in 3.', '2 moves left.']);
});

describe('a hint', () => {
  test('leads along a shortest way, and leaves a tick', async () => {
    const tab = await openTab('riddle=45');
    while (!tab.shown.isOver) tab.controller.play((await tab.hint()).move);
    expect([tab.shown.moveCount, awardOf(tab)]).toEqual([5, 'hinted']);
  });

  test.each(['riddle=1', 'riddle=today'])(
    'on #%s stands through Start over, a reload and a win',
    async (address) => {
      const tab = await openTab(address, silentSolver);
      tab.controller.hint();
      const reloaded = await tab.browser.open(address, silentSolver);
      expect([reloaded, tab].map((each) => solve(each).shown.details.award)).toEqual(['hinted', 'hinted']);
    },
  );

  test('is said to put off the star only while it does', async () => {
    const tab = await openTab('riddle=21', silentSolver);
    tab.controller.hint();
    expect(aimOf(solve(tab).shown)).toContain('tomorrow');
    await tab.clock.pass(DAY / 2);
    expect(aimOf(tab.shown)).toBe('Solve it in 3 without a hint for a star.');
    solve(tab).controller.tryAgain();
    tab.controller.hint();
    expect(playWords(tab.shown)).not.toContain('tomorrow');
    expect(aimOf(solve(tab).shown)).toBe('You have its star already.');
  });

  test('lapses for a try whose moves have all been undone', async () => {
    const tab = await openTab('riddle=21', silentSolver);
    tab.controller.hint();
    tab.play('L0');
    tab.controller.undo();
    await tab.clock.pass(DAY);
    tab.play(tab.shown.details.riddle.solution.join(' '));
    expect(awardOf(tab)).toBe('star');
  });

  test('that an earlier release gave today still counts', async () => {
    const tab = await openTab(undefined, silentSolver);
    tab.saves.write(SAVED_HINT_DAYS, '21', '2027-01-11');
    await tab.controller.open('riddle=21');
    expect(awardOf(solve(tab))).toBe('hinted');
  });

  test('lapses with its day, except for a try that is under way', async () => {
    const tab = await openTab('riddle=21', silentSolver);
    const { solution } = tab.shown.details.riddle;
    tab.controller.hint();
    tab.play(solution[0]);
    await tab.controller.open('riddle=22');
    tab.controller.hint();
    tab.clock.systemShift = DAY;
    const next = await tab.browser.open('riddle=22', silentSolver);
    next.play(next.shown.details.riddle.solution.join(' '));
    expect(awardOf(next)).toBe('star');
    await next.controller.open('riddle=21');
    next.play(solution.slice(1).join(' '));
    expect([awardOf(next), awardOf(solve(next))]).toEqual(['hinted', 'star']);
  });
});

test.each([
  [[], 1, 2],
  [['star', 'hinted', undefined, 'solved'], 3, 5],
  [[...Array(57).fill('star'), 'solved', 'star', 'hinted'], 60, 58],
  [Array(60).fill('star'), 1, undefined],
])(
  '#riddle opens the one that has earned least, and Next riddle the next such: %#',
  async (awards, first, next) => {
    const { shown } = await tabWith(awards, 'riddle');
    expect([shown.address, shown.details.next]).toEqual([`riddle=${first}`, next]);
  },
);

test('only the win that finishes a set is celebrated', async () => {
  const tab = await tabWith([undefined, undefined, ...Array(8).fill('solved')], 'riddle=1');
  const verdicts = [verdictOf(solve(tab).shown)];
  await tab.controller.open('riddle=2');
  verdicts.push(verdictOf(solve(tab, 'U0 D0').shown), verdictOf(solve(tab).shown));
  expect(verdicts.map(({ hasStar, feat }) => [hasStar, feat])).toEqual([
    [true, undefined],
    [false, 'Set 1 is finished!'],
    [true, undefined],
  ]);
});

test('progress is saved, backed up, merged by the better award, and reset', async () => {
  const here = solve(await openTab('riddle=3'), 'L0 R0');
  const there = solve(await openTab('riddle=3'));
  await there.controller.open('riddle=today');
  await solve(there).controller.open('riddle=30');
  there.play('L0');
  await here.restore(await there.backUp());
  const reloaded = await here.browser.open('riddle=30');
  const progress = () => [reloaded.played, reloaded.shown.details.awards[2], reloaded.isTodaySolved];
  expect(progress()).toEqual([['L0'], 'star', true]);
  await resetProgress(reloaded.controller);
  expect(progress()).toEqual([[], undefined, false]);
});

test('a real backup with riddles in it restores whole', async () => {
  const text = fixture('backup-v3-riddles.json');
  const tab = await openTab('riddle=24');
  await tab.restore(text);
  expect([tab.played, tab.shown.details.awards.slice(0, 4)]).toEqual([
    ['L0'],
    ['star', 'solved', 'hinted', undefined],
  ]);
  expect(JSON.parse(await tab.backUp()).saves).toEqual(expect.arrayContaining(JSON.parse(text).saves));
});

test.each([
  ['RIDDLE= 07', 'riddle=7'],
  ['riddle=Today', 'riddle=2027-01-11'],
  ['riddle=2027/2/3&utm_source=chat', 'riddle=2027-02-03'],
])('#%s opens #%s', async (typed, address) => {
  expect((await openTab(typed)).shown).toMatchObject({ address, link: address });
});

test.each([
  ['0', 'from 1 to 60'],
  ['61', 'from 1 to 60'],
  ['1.5', 'from 1 to 60'],
  ['tomorrow', '"today"'],
  ['2027-02-30', 'not a date'],
])('#riddle=%s is refused', (text, reason) => expect(openTab(`riddle=${text}`)).rejects.toThrow(reason));
