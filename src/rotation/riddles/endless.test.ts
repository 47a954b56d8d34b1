import { describe, expect, test } from 'vitest';
import { replyWords } from '../../common/comparison.ts';
import { settled } from '../../core/doubles.support.ts';
import { fixture } from '../../core/fixtures.support.ts';
import { openTab, TestBrowser } from '../../core/play.support.ts';
import { resetProgress } from '../../core/progress.ts';
import { stopWatching, watchPar } from '../../core/replay.ts';
import { seededRandom } from '../../model/random.ts';
import { writeBoard } from '../../model/rotation/board-text.ts';
import { reversed } from '../../model/rotation/move.ts';
import { numberedPattern } from '../../model/rotation/pattern.ts';
import { scramble } from '../../model/rotation/scramble.ts';
import { readPuzzleText } from '../pasted.ts';
import { ENDLESS_ADDRESS } from './address.ts';
import { markShared, nextEndless } from './endless.ts';
import { riddleMessage } from './message.ts';
import { CURRENT, SAVED_RATING, SAVED_RIDDLE_AWARDS } from './saved.ts';
import { ENDLESS_IDEA } from './settings.ts';
import { costOfHelp, termsOf, verdictOf } from './view/words.ts';

const levelOf = ({ shown }) => shown.details.endless.level;
const ideaOf = ({ shown }) => shown.details.riddle.idea;
const next = (tab) => nextEndless(tab.controller);

function practise({ controller }, idea) {
  controller.changeSetting(ENDLESS_IDEA, idea);
  return controller.open(ENDLESS_ADDRESS);
}

function solve(tab, detour) {
  tab.controller.tryAgain();
  if (detour) tab.play(detour);
  tab.play(tab.shown.details.riddle.solution.join(' '));
  return tab;
}

/** Two moves that never win on the way, as no riddle takes only one. */
const DETOUR = 'L0 R0';

/** A player who is past the first, quick steps. */
async function tabAt(level) {
  const tab = await openTab();
  tab.saves.write(SAVED_RATING, CURRENT, { level, best: level, steps: 20 });
  await tab.controller.open(ENDLESS_ADDRESS);
  return tab;
}

describe('the level', () => {
  test('rises quickly at first, falls by Skip, and keeps its best', async () => {
    const tab = await openTab(ENDLESS_ADDRESS);
    const levels = [levelOf(tab)];
    while (levels.length < 8) {
      await next(solve(tab));
      levels.push(levelOf(tab));
    }
    expect([levels, tab.shown.details.riddle.solution.length]).toEqual([[1, 4, 7, 9, 11, 13, 14, 15], 5]);
    await next(tab);
    expect(tab.shown.details.endless).toMatchObject({ level: 14, best: 15 });
  });

  test.each([
    [0, 1],
    [10, 4],
    [30, 11],
    [60, 21],
  ])('starts, after %i stars, at %i, even if Endless was looked at before', async (stars, level) => {
    const tab = await openTab(ENDLESS_ADDRESS);
    for (let number = 1; number <= stars; number++) tab.saves.write(SAVED_RIDDLE_AWARDS, `${number}`, 'star');
    await tab.controller.open(ENDLESS_ADDRESS);
    expect([levelOf(tab), tab.shown.title]).toEqual([level, `Endless riddle, level ${level}`]);
  });

  const hinted = async (tab) => {
    await tab.hint();
    solve(tab);
  };
  const watch = (tab) => {
    watchPar(tab.controller);
    stopWatching(tab.controller);
  };
  const long = (tab) => solve(tab, DETOUR);
  const restart = (tab) => tab.controller.tryAgain();
  test.each([
    ['a win in the number, twice', [solve, solve], 8, 'You go up 1 level.'],
    ['a win with a hint', [hinted], 6, 'You go down 1 level, as you had help.'],
    [
      'a hint, and a win on the next day',
      [(tab) => tab.hint(), (tab) => tab.clock.pass(86_400_000), solve],
      6,
      'You go down 1 level, as you had help.',
    ],
    ['a longer win', [long], 7, 'Solve it in 3 to go up. Watching counts as a hint.'],
    ['a longer win and then one in the number', [long, solve], 8, 'You go up 1 level.'],
    ['a longer win, the solution and then a win', [long, watch, solve], 7, 'Your level stays as it is.'],
    ['a win and then a hint', [solve, restart, hinted], 8, 'You go up 1 level.'],
  ])('after %s is changed once at most', async (_, steps, level, words) => {
    const tab = await tabAt(7);
    for (const step of steps) await step(tab);
    expect([levelOf(tab), verdictOf(tab.shown).aim]).toEqual([level, words]);
    restart(tab);
    await next(tab);
    expect(levelOf(tab)).toBe(level);
  });

  test('goes down for help even if another idea is then chosen, and not without it', async () => {
    const tab = await tabAt(12);
    const changeIdea = () => practise(tab, ideaOf(tab) === 'twins' ? 'aside' : 'twins');
    tab.play('L0');
    await changeIdea();
    expect([levelOf(tab), tab.played]).toEqual([12, []]);
    await tab.hint();
    await changeIdea();
    expect(levelOf(tab)).toBe(11);
  });

  test('is said to change by what the win did, even if a restore has raised it since the deal', async () => {
    const tab = await tabAt(3);
    await tab.hint();
    await tab.restore(await (await tabAt(12)).backUp());
    expect(verdictOf(solve(tab).shown).aim).toBe('You go down 1 level, as you had help.');
  });

  test.each([
    [1, '3 moves win a star and take you up. A hint rules that out.', 'It rules out the star.'],
    [
      7,
      '3 moves win a star and take you up. Hint or Skip takes you down.',
      'It rules out the star, and takes you down.',
    ],
    [30, '3 moves win a star. Hint or Skip takes you down.', 'It rules out the star, and takes you down.'],
  ])('at %i is said to go only where it can', async (level, terms, cost) => {
    // A riddle of the top level is slow to make, so only the player's level is changed.
    const { shown: real } = await tabAt(7);
    const shown = { ...real, details: { ...real.details, endless: { ...real.details.endless, level } } };
    expect([termsOf(shown), costOfHelp(shown)]).toEqual([terms, cost]);
  });

  test('stays between 1 and 30', async () => {
    const [bottom, top] = [await tabAt(1), await tabAt(30)];
    await next(bottom);
    expect([levelOf(bottom), levelOf(solve(top))]).toEqual([1, 30]);
  });
});

test('no idea comes twice running, unless it is the one to practise', async () => {
  const tab = await tabAt(3);
  const playFor = async (count) => {
    const ideas = [];
    while (ideas.push(ideaOf(tab)) < count) await next(ideas.length % 2 ? solve(tab) : tab);
    return ideas;
  };
  const mixed = await playFor(20);
  expect(mixed.filter((idea, index) => idea === mixed[index - 1])).toEqual([]);
  const level = levelOf(tab);
  await practise(tab, 'aside');
  expect([levelOf(tab), (await tab.hint()).clue]).toEqual([
    level,
    expect.stringContaining('One line goes out and comes back.'),
  ]);
  expect(await playFor(5)).toEqual(Array(5).fill('aside'));
});

test('whatever the player does, the next riddle was ordered before the press', async () => {
  const tab = await tabAt(7);
  const { maker } = tab.context;
  const make = maker.make.bind(maker);
  for (const play of [solve, (each) => solve(each, DETOUR), () => undefined, solve]) {
    const before = tab.shown.record.start;
    const ordered = [];
    maker.make = (order) => new Promise((resolve) => ordered.push(() => resolve(make(order))));
    play(tab);
    void next(tab);
    await settled();
    expect(tab.shown.record.start).not.toBe(before);
    for (const deliver of ordered) deliver();
  }
});

test('a double press, or a press in each of two tabs, skips one riddle, and both tabs show the new one', async () => {
  const tab = await tabAt(7);
  const other = await tab.browser.open(ENDLESS_ADDRESS);
  tab.play('L0');
  await Promise.all([next(tab), next(tab), next(other)]);
  expect([levelOf(tab), levelOf(other), other.shown.record.start, tab.played]).toEqual([
    6,
    6,
    tab.shown.record.start,
    [],
  ]);
});

test('if no riddle can be made, Skip costs nothing, and works the next time', async () => {
  const tab = await (await tabAt(7)).browser.open();
  const { maker } = tab.context;
  maker.make = () => Promise.reject(new Error('stopped'));
  const reloaded = await tab.browser.open(ENDLESS_ADDRESS);
  await tab.controller.open(ENDLESS_ADDRESS);
  await settled();
  tab.context.saves.write(SAVED_RATING, CURRENT, { level: 12, best: 12, steps: 20 });
  await expect(next(tab)).rejects.toThrow('stopped');
  expect([levelOf(tab), tab.shown.record.start]).toEqual([12, reloaded.shown.record.start]);
  delete maker.make;
  await next(tab);
  expect(levelOf(tab)).toBe(11);
});

test('the riddle and its moves survive a reload, and storage does not grow', async () => {
  const tab = await tabAt(5);
  tab.play('L0');
  const reloaded = await tab.browser.open();
  expect([reloaded.shown.record.start, reloaded.played]).toEqual([tab.shown.record.start, ['L0']]);
  const sizes = [];
  while (sizes.length < 60) {
    if (sizes.length % 2) await tab.hint();
    await next(solve(tab));
    sizes.push([...tab.browser.stored].flat().join('').length);
  }
  expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThan(100);
  expect(tab.browser.archive.values.size).toBe(0);
});

test('with storage full, Endless goes on in memory', async () => {
  const tab = await new TestBrowser({ room: 0 }).open(ENDLESS_ADDRESS);
  await next(solve(tab));
  expect([levelOf(tab), tab.shown.isOver, tab.shown.details.riddle.solution.length]).toEqual([4, false, 3]);
});

test('a restore never lowers the level, and Reset progress forgets it', async () => {
  const [low, high] = [await tabAt(3), await tabAt(12)];
  low.play('L0');
  const backups = [await low.backUp(), await high.backUp()];
  await low.restore(backups[1]);
  await high.restore(backups[0]);
  expect([levelOf(low), low.played, levelOf(high), high.played]).toEqual([12, ['L0'], 12, []]);
  await resetProgress(high.controller);
  await high.controller.open(ENDLESS_ADDRESS);
  expect(levelOf(high)).toBe(1);
});

test('a real backup with an endless riddle in it restores whole', async () => {
  const text = fixture('backup-v4-endless.json');
  const tab = await openTab();
  await tab.restore(text);
  await tab.controller.open(ENDLESS_ADDRESS);
  expect([levelOf(tab), tab.played]).toEqual([4, ['U1']]);
  const ofEndless = JSON.parse(text).saves.filter(({ shelf }) => /endless|riddle/.test(shelf));
  expect(JSON.parse(await tab.backUp()).saves).toEqual(expect.arrayContaining(ofEndless));
});

describe('a link to a riddle of its own', () => {
  const share = ({ shown, saves }) => riddleMessage(shown, shown.record.result, saves).address;

  test('is what Endless shares, and the reply finds the score after other riddles have come', async () => {
    const tab = solve(await tabAt(9));
    markShared(tab.controller);
    const { start, goal } = tab.shown.record;
    expect(share(tab)).toMatch(`riddle=own&start=${start}&goal=${goal}&vs=`);
    const friend = solve(await openTab(share(tab)), DETOUR);
    expect([friend.shown.record.par, friend.shown.details.endless]).toEqual([4, undefined]);
    await next(tab);
    await tab.controller.open(share(friend));
    expect(replyWords(tab.shown)).toBe('You took 4, your friend 6.');
  });

  test('has its number proven and its title read, and can be pasted as a puzzle', async () => {
    const address = 'RIDDLE=Own&name=For~20Ada&start=2,3,1/4,5,6/7,8,9';
    const { shown } = await openTab(address);
    expect([shown.details.scene, shown.record.par, shown.title, shown.address]).toEqual([
      'riddle',
      1,
      'For Ada',
      'riddle=own&name=For~20Ada&start=231/456/789&goal=123/456/789',
    ]);
    expect(writeBoard(readPuzzleText(`http://example.test/#${address}`).start)).toBe('231/456/789');
  });

  test('opens as an ordinary puzzle if it is too long to prove, or not mixed', async () => {
    const goal = numberedPattern({ rows: 6, columns: 6 });
    const start = writeBoard(goal.after(reversed(scramble(goal, 'full', seededRandom(1)))));
    for (const board of [start, writeBoard(goal)]) {
      const { shown } = await openTab(`riddle=own&start=${board}`);
      expect([shown.details.scene, shown.address]).toEqual([
        'play',
        `start=${board}&goal=${writeBoard(goal)}`,
      ]);
    }
  });

  test.each([
    ['riddle=own', 'no boards'],
    ['riddle=own&start=BO/OB&goal=BB/BO', 'goal'],
  ])('#%s is refused', (address, reason) => expect(openTab(address)).rejects.toThrow(reason));
});
