import { describe, expect, test } from 'vitest';
import { settled } from '../../core/doubles.support.ts';
import { TestBrowser } from '../../core/play.support.ts';
import { resetProgress } from '../../core/progress.ts';
import { newRecord } from '../../core/record.ts';
import { playOrPause } from '../../core/replay.ts';
import { solveByMethod } from '../../solver/method/method.ts';
import { outcomeOf, raceMessage } from './challenge.ts';
import { deleteSolve, nextSolve, practise, replaySolve, undeleteSolve, watchRival } from './commands.ts';
import { allSolves, wholeSolve } from './pending-solves.ts';
import { playedGame, solveOfGame } from './race.support.ts';
import { readRace } from './race.ts';
import { rivalAddress, solveAddress } from './solve-link.ts';

async function race(address = 'race=4x4', browser = new TestBrowser()) {
  const tab = await browser.open(address);
  await settled();
  return tab;
}

const resultsOf = (tab) => tab.shown.details.results;
const listed = (tab) =>
  Array.from({ length: resultsOf(tab).solves.length }, (_, index) => resultsOf(tab).solves.at(index));
const wayHome = ({ shown }) => solveByMethod(shown.board, shown.goal).flatMap(({ moves }) => moves);

/** Solves the board, with `ms` between its first and second moves and no time between the rest. */
async function solveIn(tab, ms) {
  const [first, ...rest] = wayHome(tab);
  tab.controller.play(first);
  await tab.clock.pass(ms);
  for (const move of rest) tab.controller.play(move);
}

test('a solve is timed by its inputs, from the first move to the last, and counts in the same snapshot', async () => {
  const tab = (await race()).scramble();
  const way = wayHome(tab);
  const start = tab.clock.now() + 7000;
  await tab.clock.pass(60_000);
  for (const [index, move] of way.entries()) tab.controller.play(move, start + 100 * index);
  const ms = 100 * (way.length - 1);
  expect(listed(tab)).toEqual([expect.objectContaining({ date: start, ms, moves: way.length, dnf: false })]);
  expect(tab.shown.runningSince).toBeUndefined();

  tab.scramble();
  await solveIn(tab, 50);
  expect(resultsOf(tab).latest.bests).toEqual([{ size: 1, best: 50, previous: ms }]);
});

test('a solve that ends before the results have been read still breaks its record', async () => {
  const tab = (await race()).scramble();
  await solveIn(tab, 900);
  await tab.controller.open('race=4x4');
  tab.scramble().play(wayHome(tab).join(' '));
  await settled();
  expect(resultsOf(tab).latest.bests).toEqual([{ size: 1, best: 0, previous: 900 }]);
});

test.each([
  ['normal', '', []],
  ['normal', 'L0 U1', [{ ms: 900, moves: 2, dnf: true }]],
  ['blind', '', [{ ms: 900, memoMs: 900, moves: 0, dnf: true }]],
])('Scramble in %s after the moves "%s" records %j', async (event, moves, solves) => {
  const tab = (await race(`race=4x4&event=${event}`)).scramble(moves);
  await tab.clock.pass(900);
  tab.scramble();
  await settled();
  expect(listed(await race(tab.shown.address, tab.browser))).toMatchObject(solves);
});

test('blind hides the board from the first move to Done, and keeps the memorising time', async () => {
  const tab = (await race('race=4x4&event=blind')).scramble();
  await tab.clock.pass(3000);
  expect(tab.shown.isBoardHidden).toBe(false);
  await solveIn(tab, 2000);
  expect(tab.shown).toMatchObject({ isBoardHidden: true, isOver: false, link: 'race=4x4&event=blind' });
  await tab.clock.pass(500);
  tab.controller.done();
  tab.controller.done();
  expect(listed(tab)).toMatchObject([{ ms: 5500, memoMs: 3000, dnf: false }]);
});

test('fewest moves counts no undone move, keeps its clock through Undo, and finds par afterwards', async () => {
  const tab = (await race('race=3x3&event=fewest')).scramble();
  const way = wayHome(tab);
  tab.play(way[0] === 'L0' ? 'R0' : 'L0');
  await tab.clock.pass(4000);
  tab.controller.undo();
  tab.play(`${way.join(' ')} U0`);
  tab.controller.undo();
  await settled();
  expect(tab.shown.record.par).toBeNull();
  tab.controller.done();
  await settled();
  expect(listed(tab)).toMatchObject([{ moves: way.length, ms: 4000, dnf: false }]);
  expect(resultsOf(tab).averages[0].best).toBe(way.length);
  expect(tab.shown.record.par).toBeGreaterThan(0);
});

test('no regrip moves only the lines of the middle dot', async () => {
  const tab = (await race('race=3x3&event=no-regrip')).scramble();
  const row = Math.floor(tab.shown.board.cells.indexOf('5') / 3);
  expect(tab.play(`L${(row + 1) % 3} L${row}`)).toEqual([false, true]);
});

test.each([0, 3_600_000])(
  'a solve goes on through a reload, with the steady clock %i ms behind before',
  async (lag) => {
    const browser = new TestBrowser();
    browser.clock.systemShift = lag;
    (await race('race=4x4', browser)).scramble('L0');
    browser.clock.systemShift = 0;
    await browser.clock.pass(lag + 2000);
    const tab = await race('race=4x4', browser);
    await solveIn(tab, 500);
    expect(listed(tab)).toMatchObject([{ ms: 2500 }]);
  },
);

test('with no database, solves are kept, exported, deleted and brought back, and filed once there is one', async () => {
  const browser = new TestBrowser();
  browser.archive.isDown = () => true;
  await solveIn((await race('race=4x4', browser)).scramble(), 800);
  const tab = await race('race=4x4', browser);
  expect(await allSolves(tab.context)).toMatchObject({ solves: [{ ms: 800 }], isWhole: false });
  await deleteSolve(tab.controller, listed(tab)[0]);
  expect(listed(await race('race=4x4', browser))).toEqual([]);
  await undeleteSolve(tab.controller);

  browser.archive.isDown = () => false;
  await race('race=3x3', browser);
  browser.stored.clear();
  expect(listed(await race('race=4x4', browser))).toMatchObject([{ ms: 800, isRecorded: true }]);
});

test('two tabs share one solve and one list, which follows a delete, a reset and a restore', async () => {
  const first = (await race()).scramble('L0');
  const second = await race('race=4x4', first.browser);
  const seen = async () => {
    await settled();
    first.controller.refresh();
    await settled();
    return listed(first).map(({ ms }) => ms);
  };
  await solveIn(second, 700);
  await solveIn(first.scramble(), 300);
  expect(await seen()).toEqual([700, 300]);
  await deleteSolve(second.controller, listed(first)[0]);
  expect(await seen()).toEqual([300]);
  await undeleteSolve(second.controller);
  expect(listed(second)).toMatchObject([{ ms: 700 }, { ms: 300 }]);
  const backup = await second.backUp();
  await resetProgress(second.controller);
  expect(await seen()).toEqual([]);
  await second.restore(backup);
  expect(await seen()).toEqual([700, 300]);
});

test('a solve is replayed at its pace, from the list and from a link, and practice does not count', async () => {
  const tab = (await race()).scramble();
  const { start } = tab.shown.record;
  await solveIn(tab, 5000);
  await replaySolve(tab.controller, tab.shown.details.race, listed(tab)[0]);
  await tab.clock.pass(5000);
  expect(tab.shown.moveCount).toBe(1);
  await tab.clock.pass(500);
  expect(tab.shown.isAtGoal).toBe(true);

  const friend = await race(solveAddress(tab.shown.details.solve.solve));
  expect(friend.shown.details.solve.solve).toEqual(
    await wholeSolve(tab.context, tab.shown.details.race, listed(tab)[0]),
  );
  practise(friend.controller, friend.shown);
  expect(friend.shown.record.start).toBe(start);
  await solveIn(friend, 100);
  await settled();
  expect([friend.shown.isOver, listed(friend)]).toEqual([true, []]);
});

test("Try again on a friend's replay leaves a solve that is under way waiting", async () => {
  const tab = (await race()).scramble('L0');
  await tab.controller.open(solveAddress(solveOfGame(playedGame(readRace('4x4'), 1))));
  practise(tab.controller, tab.shown);
  await solveIn(tab, 100);
  expect(tab.shown.details.isSolveWaiting).toBe(true);
  nextSolve(tab.controller, tab.shown);
  await settled();
  expect([tab.shown.address, tab.played, listed(tab)]).toEqual(['race=4x4', ['L0'], []]);
});

test('Undo delete works after a new solve and a reload on the next day, but not for ever', async () => {
  const tab = await race();
  for (const ms of [700, 300]) await solveIn(tab.scramble(), ms);
  await settled();
  for (const solve of listed(tab)) await deleteSolve(tab.controller, solve);
  await solveIn(tab.scramble(), 500);
  await tab.clock.pass(25 * 3_600_000);
  const later = await race('race=4x4', tab.browser);
  await undeleteSolve(later.controller);
  expect([listed(later).map(({ ms }) => ms), resultsOf(later).canUndelete]).toEqual([[300, 500], true]);
  await tab.clock.pass(25 * 3_600_000);
  expect(resultsOf(await race('race=4x4', tab.browser)).canUndelete).toBe(false);
});

test('Race opens where it was left, and Patterns goes back to the game before it', async () => {
  const tab = await race('pattern=diamond');
  const { controller } = tab;
  const visit = async (address) => {
    await controller.open(address);
    return (await tab.browser.open()).shown.address;
  };
  await visit('numbered=3x2');
  expect(await visit('race')).toBe('race=5x5');
  await visit('race=6X4&event=Blind');
  await controller.resume('patterns');
  expect((await tab.browser.open()).shown.address).toBe('numbered=3x2');
  expect(await visit('race')).toBe('race=6x4&event=blind');
});

test.each([
  ['sleeps for ten minutes', [600_000], 614_000],
  ["has the system's clock set back", [-3_600_000], 14_000],
  ['has it set back, and then sleeps', [-3_600_000, 600_000], 614_000],
])('a race that %s has its true time', async (_, jumps, ms) => {
  const tab = (await race()).scramble('L0');
  for (const jump of jumps) {
    tab.clock.systemShift += jump;
    tab.controller.setInView(true);
  }
  await solveIn(tab, 14_000);
  expect(listed(tab)).toMatchObject([{ ms }]);
});

test.each([false, true])(
  'a race that two tabs finish at once is one solve, with the database down: %s',
  async (isDown) => {
    const first = (await race()).scramble('L0');
    const second = await race('race=4x4', first.browser);
    const key = 'gradual-insanity:race-game:4x4';
    const unfinished = first.browser.stored.get(key);
    first.browser.archive.isDown = () => isDown;
    await solveIn(first, 700);
    // The second tab has yet to hear of the first one's moves.
    first.browser.stored.set(key, unfinished);
    await solveIn(second, 30);
    await settled();
    expect([second.shown.isOver, listed(second).length]).toEqual([true, 1]);
    expect(listed(await race('race=4x4', first.browser))).toHaveLength(1);
  },
);

test('two races that the system clock gives one date are two solves', async () => {
  const tab = await race();
  for (const ms of [700, 300]) {
    await solveIn(tab.scramble(), ms);
    await settled();
    tab.clock.systemShift -= ms;
  }
  expect(listed(await race('race=4x4', tab.browser))).toHaveLength(2);
});

test("reading a race's address writes nothing", async () => {
  const tab = await race('start=BA/AB');
  await tab.context.levels.load('race=3x3');
  expect([tab.context.levels.at('race=3x3').address, tab.browser.stored.size]).toEqual(['race=3x3', 0]);
});

test.each([
  ['full', [{ ms: 2500 + 400 }]],
  ['given', []],
])('a race that version 1.1 dealt as "%s" goes on, with its clock, and gives %j', async (deal, solves) => {
  const browser = new TestBrowser();
  const playedAt = browser.clock.date() - 2000;
  const data = {
    ...newRecord('123/456', '213/456', deal),
    moves: ['L1', 'R1'],
    stamps: [0, 500],
    dealtAt: 77,
    playedAt,
  };
  browser.stored.set('gradual-insanity:race-game:3x2', JSON.stringify({ version: 1, data }));
  const tab = await race('race=3x2', browser);
  await solveIn(tab, 400);
  expect([tab.shown.isOver, listed(tab)]).toMatchObject([true, solves]);
});

describe('a challenge', () => {
  async function sentBy(address, ms) {
    const sender = (await race(address)).scramble();
    await solveIn(sender, ms);
    sender.controller.done();
    return { sender, start: sender.shown.start, link: raceMessage(sender.shown.details.solve.solve).address };
  }

  test('is raced on the same scramble, counts for nothing, and leaves a running solve alone', async () => {
    const { start, link } = await sentBy('race=4x4', 3000);
    const friend = (await race()).scramble('L0');
    await friend.controller.open(link);
    expect(friend.shown).toMatchObject({ board: start, details: { rival: { solve: { ms: 3000 } } } });
    await solveIn(friend, 2000);
    const { solve, rival } = friend.shown.details;
    expect(outcomeOf(solve.solve, rival.solve).words).toBe('You won by 1.00 s');
    friend.scramble();
    expect(friend.shown.board).toEqual(start);
    await friend.controller.open('race=4x4');
    await settled();
    expect([friend.played, listed(friend)]).toEqual([['L0'], []]);
  });

  test.each(['race=4x4', 'race=3x3&event=blind'])(
    'at #%s is answered with the outcome, and racing it again wins nothing',
    async (address) => {
      const { sender, link } = await sentBy(address, 3000);
      const friend = (await race(link)).scramble();
      await solveIn(friend, 2000);
      friend.controller.done();
      await sender.controller.open(raceMessage(friend.shown.details.solve.solve).address);
      const { ownScore, rival, hasSeenScramble } = sender.shown.details;
      expect([outcomeOf(ownScore, rival.solve).words, hasSeenScramble]).toEqual([
        'Your friend won by 1.00 s',
        true,
      ]);

      await solveIn(sender.scramble(), 100);
      sender.controller.done();
      const { solve } = sender.shown.details.solve;
      expect(outcomeOf(solve, rival.solve).isWon).toBe(false);
      await friend.controller.open(raceMessage(solve).address);
      const { details } = friend.shown;
      expect(outcomeOf(details.ownScore, details.rival.solve).words).toBe('No winner: they had seen it');
    },
  );

  test.each([
    ['normal', 0, undefined],
    ['normal', 1, true],
    ['blind', 0, true],
  ])('in %s, after %i moves of its replay, is marked as seen: %s', async (event, count, isSeen) => {
    const solve = solveOfGame(playedGame(readRace('4x4', event), 1));
    const tab = await race(solveAddress(solve));
    tab.controller.seek(count);
    await tab.controller.open(rivalAddress(solve));
    await solveIn(tab.scramble(), 100);
    tab.controller.done();
    expect(tab.shown.details.solve.solve.isSeen).toBe(isSeen);
  });

  test('is marked as seen once its scramble has been dealt for practice', async () => {
    const solve = solveOfGame(playedGame(readRace('4x4'), 1));
    const tab = await race(solveAddress(solve));
    practise(tab.controller, tab.shown);
    await tab.controller.open(rivalAddress(solve));
    expect(tab.shown.record.hinted).toBe(true);
  });

  test('finds the solve that it answers among those of an earlier release', async () => {
    const { sender, link } = await sentBy('race=4x4', 3000);
    sender.scramble();
    await settled();
    sender.browser.stored.delete('gradual-insanity:scramble-log:latest');
    const { shown } = await race(link, sender.browser);
    expect([shown.details.ownScore.ms, shown.record.hinted]).toEqual([3000, true]);
  });

  test('that is blind waits for Start after Try again, with its first result', async () => {
    const { link } = await sentBy('race=3x3&event=blind', 3000);
    const friend = (await race(link)).scramble();
    await solveIn(friend, 2000);
    friend.controller.done();
    expect(friend.scramble().shown).toMatchObject({
      runningSince: undefined,
      details: { first: { ms: 2000 } },
    });
    expect(friend.scramble().shown).toMatchObject({
      runningSince: friend.clock.now(),
      details: { first: { ms: 2000 } },
    });
  });

  test('keeps its first result through Watch theirs, later tries and a reload', async () => {
    const { link } = await sentBy('race=4x4', 3000);
    const friend = await race(link);
    await solveIn(friend, 5000);
    const first = friend.shown.details.solve.solve;
    watchRival(friend.controller, friend.shown.details.rival.solve);
    await solveIn(friend.scramble(), 100);
    friend.scramble();
    expect((await race(link, friend.browser)).shown.details).toMatchObject({ first, ownScore: { ms: 5000 } });
  });

  test.each(['race=4x4', 'race=3x3&event=blind'])(
    'at #%s is where the Race tab leads until it is finished, and then the race that was left',
    async (address) => {
      const { sender, link } = await sentBy(address, 3000);
      const backInRace = async (tab) => {
        await tab.controller.open('pattern=plus');
        await tab.controller.resume('race');
        return tab.shown.address;
      };
      const friend = (await race('race=6x6')).scramble('L0');
      await friend.controller.open(link);
      friend.scramble('L0');
      expect(await backInRace(friend)).toBe(link);
      await solveIn(friend, 2000);
      friend.controller.done();
      const answer = raceMessage(friend.shown.details.solve.solve).address;
      expect([await backInRace(friend), friend.played]).toEqual(['race=6x6', ['L0']]);

      // The link itself still opens it, and another try does not make it unfinished.
      const later = (await race(link, friend.browser)).scramble();
      expect(later.shown.details.ownScore.ms).toBe(2000);
      expect((await friend.browser.open()).shown.address).toBe('race=6x6');
      await sender.controller.open(answer);
      expect(await backInRace(sender)).toBe(address);
    },
  );

  test('shows a blind scramble only when its clock starts', async () => {
    const { start, link } = await sentBy('race=3x3&event=blind', 3000);
    const friend = await race(link);
    expect([friend.shown.board, friend.shown.runningSince]).toEqual([friend.shown.goal, undefined]);
    expect(friend.scramble().shown).toMatchObject({ board: start, runningSince: friend.clock.now() });
  });

  test('that is cut short keeps its scramble if it can, and says why it has no score', async () => {
    const { start, link } = await sentBy('race=4x4', 3000);
    const friend = await race();
    const boards = new Set();
    for (let end = link.indexOf('&vs') + 3; end < link.length; end++) {
      expect(await friend.controller.open(link.slice(0, end))).toContain('cut short');
      expect(friend.shown.details.rival).toBeUndefined();
      boards.add(friend.shown.board.cells.join());
    }
    expect([...boards]).toEqual([friend.shown.goal.cells.join(), start.cells.join()]);
  });

  test('in no-regrip holds the tile that its sender held', async () => {
    const game = playedGame(readRace('4x4', 'no-regrip'), 1, 30, 15);
    for (const address of [rivalAddress, solveAddress]) {
      const friend = await race(address(solveOfGame(game)));
      for (const { move } of game.moves) expect(friend.controller.play(move)).toBe(true);
      expect(friend.shown.isAtGoal).toBe(true);
    }
  });
});

test('the ghost is the best solve, also after a reload and a delete', async () => {
  const browser = new TestBrowser();
  const tab = await race('race=4x4', browser);
  const ghostIn = (each) => resultsOf(each).form.best.solve.ms;
  for (const ms of [3000, 1000, 2000]) await solveIn(tab.scramble(), ms);
  await settled();
  expect([ghostIn(tab), ghostIn(await race('race=4x4', browser))]).toEqual([1000, 1000]);
  await deleteSolve(tab.controller, listed(tab)[1]);
  expect(ghostIn(tab)).toBe(2000);
});

test('Play in a pause plays the pause', async () => {
  const tab = (await race()).scramble();
  await solveIn(tab, 5000);
  await replaySolve(tab.controller, tab.shown.details.race, listed(tab)[0]);
  tab.controller.seek(1);
  playOrPause(tab.controller);
  await tab.clock.pass(4999);
  expect(tab.shown.moveCount).toBe(1);
  await tab.clock.pass(1);
  expect(tab.shown.moveCount).toBeGreaterThan(1);
});
