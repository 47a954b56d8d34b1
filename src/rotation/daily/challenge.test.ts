import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MOST_SHARED_MOVES } from '../../common/challenge.ts';
import { earlierWin, outcomeOf, replyWords } from '../../common/comparison.ts';
import { winMessage } from '../../common/share-message.ts';
import { settled } from '../../core/doubles.support.ts';
import { FIELDS, openTab, TestBrowser } from '../../core/play.support.ts';
import { watchChallenger } from '../../core/replay.ts';
import { InputError } from '../../model/input-error.ts';
import { mangled } from '../../model/rotation/boards.support.ts';
import { linkIn } from '../../reader/find-link.ts';
import { addressIn } from '../../reader/link.ts';
import { ROTATION_CODES } from '../board/rules.ts';
import { playedGame, solveOfGame } from '../race/race.support.ts';
import { readRace } from '../race/race.ts';
import { rivalAddress } from '../race/solve-link.ts';
import { dailyMessage } from './message.ts';

const boast = ({ shown }) =>
  shown.details.daily
    ? dailyMessage(shown, shown.record.result, shown.details.daily)
    : winMessage(ROTATION_CODES, shown, shown.record.result);

/** A win that wastes two moves. */
async function sender(address) {
  const tab = (await openTab(address)).scramble();
  tab.play('L0 R0');
  return tab.win();
}

describe.each(['pattern=picnic', 'riddle=12', 'riddle=today', 'daily', 'name=Mine&start=BO/OB/GG'])(
  'a win at %s',
  (address) => {
    test('starts a friend at the scramble, displaces none of their games, and can be sent back', async () => {
      const first = await sender(address);
      const { start, moveCount } = first.shown;
      const friend = (await openTab(address)).scramble('L1 R1');
      const own = friend.shown.address;
      expect(await friend.controller.open(boast(first).address)).toBeUndefined();
      expect(friend.shown).toMatchObject({ board: start, challenge: { moves: first.played, hinted: false } });
      const answer = boast(friend.win());
      expect(answer.message).toContain(`You took ${moveCount} moves.`);
      const reply = friend.played;
      await friend.controller.open(own);
      expect(friend.played).toEqual(['L1', 'R1']);

      await first.controller.open(answer.address);
      expect(first.shown).toMatchObject({ board: start, challenge: { moves: reply } });
      expect(outcomeOf(earlierWin(first.shown), first.shown.challenge)).toBe(
        `Your friend won by ${moveCount - reply.length}`,
      );
      watchChallenger(first.controller);
      expect(first.shown).toMatchObject({ isWatching: true, record: { moves: reply } });
    });

    test('that is cut short anywhere opens the plain puzzle, and says why', async () => {
      const first = await sender(address);
      const link = boast(first).address;
      const friend = await openTab('pattern=plus');
      for (let end = link.indexOf('&vs') + 3; end < link.length; end++) {
        expect(await friend.controller.open(link.slice(0, end))).toContain('cut short');
        expect(friend.shown).toMatchObject({ board: first.shown.start, challenge: undefined });
      }
    });

    test("counts as hinted for the friend who has watched the sender's way, and the link says so", async () => {
      const first = await sender(address);
      const friend = (await openTab(boast(first).address)).win();
      watchChallenger(friend.controller);
      await friend.clock.pass(60_000);
      expect(friend.played).toEqual(first.played);
      if (address.startsWith('riddle')) friend.controller.startOver();
      else friend.controller.tryAgain();
      const answer = boast(friend.win());
      expect(answer.message).toContain('with hints');
      expect((await openTab(answer.address)).shown.challenge.hinted).toBe(true);
    });
  },
);

test('a challenge is kept over a reload and a tidying, and is listed among the recent games', async () => {
  const browser = new TestBrowser();
  (await browser.open(boast(await sender('pattern=picnic')).address)).play('L0');
  const later = await browser.open();
  await Promise.all(later.context.levels.puzzles.map((puzzle) => later.context.games.tidy(puzzle)));
  await settled();
  expect([later.played, later.shown.challenge.hinted, (await later.recent()).length]).toEqual([
    ['L0'],
    false,
    1,
  ]);
});

test('a hint in a daily counts in a challenge on it, and the other way round', async () => {
  const addresses = ['daily', boast(await sender('daily')).address];
  for (const [first, second] of [addresses, addresses.toReversed()]) {
    const tab = await openTab(first);
    await tab.hint();
    await tab.controller.open(second);
    expect(tab.win().shown.record.result.hinted).toBe(true);
  }
});

test("a hint on a pattern counts in the friend's answer, and one in a copied link counts in the pattern", async () => {
  const tab = (await openTab('pattern=plus')).scramble();
  await tab.hint();
  const friend = await openTab(boast(tab.win()).address);
  await tab.controller.open(boast(friend.win()).address);
  expect(boast(tab.win()).message).toContain('with hints');

  await tab.controller.open('pattern=picnic');
  await tab.controller.open(tab.scramble().shown.link);
  await tab.hint();
  await tab.controller.open('pattern=picnic');
  expect(tab.win().shown.details.awards.filter(Boolean)).toEqual(['hinted', 'hinted']);
});

test("the player's own later try is called that beside a friend's score", async () => {
  const tab = await sender('pattern=plus');
  const answer = boast((await openTab(boast(tab).address)).win()).address;
  tab.controller.tryAgain();
  await tab.win().controller.open(answer);
  expect(replyWords(tab.shown)).toContain('You took 3 (played before)');
});

test("winning a friend's daily keeps the streak", async () => {
  const friend = await openTab(boast(await sender('riddle=today')).address);
  expect(friend.win().shown.details.daily.current).toBe(1);
});

test('a game that is too long for a link is shared without its score, and the sender is told', async () => {
  const tab = await openTab('start=3,1,2/4,5,6');
  for (let move = 0; move < MOST_SHARED_MOVES / 2; move++) tab.play('L1 R1');
  tab.play('L0');
  expect(boast(tab)).toMatchObject({
    address: tab.shown.link,
    note: expect.stringContaining('without your score'),
  });
});

test('a mangled challenge is refused with a reason, opens without a score, or has moves that do win', async () => {
  const links = [
    ...(await Promise.all(
      ['pattern=picnic', 'riddle=12', 'daily'].map(async (each) => boast(await sender(each)).address),
    )),
    ...['normal', 'blind', 'no-regrip'].map((event) =>
      rivalAddress(solveOfGame(playedGame(readRace('4x3', event), 1))),
    ),
  ];
  const tab = await openTab('pattern=plus');
  const texts = fc.constantFrom(...links).chain((link) => mangled(fc.constant(link)));
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      try {
        await tab.controller.open(addressIn(`#${text}`));
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      const { start, goal, challenge, details } = tab.shown;
      if (challenge) expect(start.after(challenge.moves).cells).toEqual(goal.cells);
      if (details.rival?.solve.dnf === false)
        expect(details.rival.firstAt).toHaveLength(goal.cells.length + 1);
    }),
    { numRuns: 10 * (fc.readConfigureGlobal().numRuns ?? 100) },
  );
});

describe("a daily's message", () => {
  test('shows how the solve went, the result and the streak', async () => {
    const [tab, slow] = [await openTab('daily'), await openTab('daily')];
    const lines = boast(tab.win()).message.split('\n');
    slow.play('L0 R0 '.repeat(100).trim());
    expect([lines[1], boast(slow.win()).message.split('\n')[1]]).toEqual([
      expect.stringMatching(/^[⬜🟨🟧]{7}🟩$/u),
      '⬜⬜⬜⬜⬜⬜⬜🟩',
    ]);
    expect(lines.slice(-3, -1)).toEqual([expect.stringMatching(/^\d+ moves.*no hints/), 'Streak: 1']);
  });

  test('asks a friend only to match a shortest way, even one that was hinted', async () => {
    const tab = await openTab('riddle=today');
    await tab.hint();
    tab.play(tab.shown.details.riddle.solution.join(' '));
    expect(boast(tab).message).toMatch(/with hints.*match that\?$/s);
  });

  test('tells of a later try, and so does its link, although the hint of the first has lapsed', async () => {
    const tab = await openTab('riddle=today');
    await tab.hint();
    await tab.win().clock.pass(86_400_000);
    tab.controller.startOver();
    const { message, address } = boast(tab.win());
    expect(message).toMatch(/solved in \d+, played before\./);
    expect((await openTab(address)).shown).toMatchObject({ address, challenge: { isRepeat: true } });
  });
});

test.each([
  ['Beat this! https://example.org/game/#riddle=12&vs=10AB (good luck)', '#riddle=12&vs=10AB'],
  ['Monday\n🟥🟨\n🟨🟥\nStreak: 3\nhttp://x.test/#daily=2027-01-31', '#daily=2027-01-31'],
  ['try #3x2:2,3,1,4,5,6 now', '#3x2:2,3,1,4,5,6'],
  ['Ha! http://x.test/#riddle=3&vs=113\n> http://x.test/#riddle=3&vs=103', '#riddle=3&vs=113'],
  ['#start here\nBO/OB', undefined],
  ['http://x.test/#start=BO/OB\nhttp://x.test/#start=OB/OB', undefined],
  ['# from https://example.org/notes#top\nBO/OB', undefined],
])('the link in %j is %s', (message, link) => {
  expect(linkIn(message, FIELDS)).toBe(link);
});
