import { describe, expect, test } from 'vitest';
import { settled, silentSolver } from '../../core/doubles.support.ts';
import { openTab } from '../../core/play.support.ts';
import { stopWatching, watchPar } from '../../core/replay.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { BUILT_IN_PATTERNS } from '../../model/rotation/built-in-patterns.ts';
import { solveByMethod } from '../../solver/method/method.ts';
import { solve } from '../../solver/solve.ts';
import { openScrambled } from '../board/addresses.ts';
import { loadMethod } from '../teach/tutor.ts';
import { resultsId, SAVED_AWARDS, SAVED_RESULTS } from './results.ts';
import { SCRAMBLE_DEPTH } from './settings.ts';
import { canStillWinStar, verdictOf } from './view/verdict.ts';

const resultsOf = ({ saves }, hinted = false) => saves.read(SAVED_RESULTS, resultsId('BOB/OOO/BOB', hinted));
const awardOf = ({ saves }) => saves.read(SAVED_AWARDS, 'plus');
const IDS = BUILT_IN_PATTERNS.map(({ id }) => id);

/** Far too many moves for a star: a line that is turned and turned back. */
function dawdle(tab) {
  for (let turn = 0; turn < 6; turn++) tab.play('L0 R0');
  return tab;
}

describe('awards and results', () => {
  test('a black square stays black, and hinted solves are kept apart', async () => {
    const tab = await openTab();
    const awards = [];
    for (const hinted of [true, false, true]) {
      await tab.scramble().clock.pass(1000);
      if (hinted) await tab.hint();
      dawdle(tab).win();
      tab.controller.undo();
      tab.controller.redo();
      awards.push(awardOf(tab));
    }
    expect(awards).toEqual(['hinted', 'solved', 'solved']);
    expect([resultsOf(tab).solves.length, resultsOf(tab, true).solves.length]).toEqual([1, 2]);
  });

  test('a par that arrives after the win still brings the star', async () => {
    const tab = (await openTab()).scramble().win();
    expect(awardOf(tab)).toBe('solved');
    await settled();
    expect(awardOf(tab)).toBe('star');
  });

  test('neither a link, scrambled or not, nor a gentle scramble blackens a square', async () => {
    const link = 'start=OBB/OOO/BOB&goal=BOB/OOO/BOB';
    const tab = (await openTab(link)).win();
    tab.controller.changeSetting(SCRAMBLE_DEPTH, 'gentle');
    await tab.controller.open('pattern=plus');
    expect(resultsOf(tab.scramble().win())).toBeUndefined();
    tab.controller.changeSetting(SCRAMBLE_DEPTH, 'full');
    await tab.controller.open(link);
    expect(tab.scramble().win().saves.list(SAVED_AWARDS)).toEqual([]);
  });

  test('the best solve is the one with the fewest moves', () => {
    const best = (count) => ({
      solves: [{ at: count, moves: count, ms: 0 }],
      best: { moves: Array(count).fill('L0') },
    });
    expect([best(5), best(3), best(4)].reduce(SAVED_RESULTS.merge).best.moves).toHaveLength(3);
  });

  test('only the win that blackens the last square completes the bar', async () => {
    const tab = await openTab();
    for (const id of IDS.slice(1)) tab.saves.write(SAVED_AWARDS, id, 'solved');
    expect(tab.scramble().win().shown.details).toMatchObject({ completesBar: true, nextId: undefined });
    expect(tab.scramble().win().shown.details.completesBar).toBe(false);
  });
});

describe('after a win', () => {
  test('Try again can earn a star and a best, but adds no solve', async () => {
    const tab = dawdle((await openTab()).scramble()).win();
    await settled();
    const { start, par } = tab.shown.record;
    expect(awardOf(tab)).toBe('solved');
    tab.controller.tryAgain();
    tab.controller.tryAgain();
    expect(tab.shown.record).toMatchObject({ start, par, moves: [] });
    expect(tab.win().shown.record.result.bestBefore).toBe(par + 12);
    expect([awardOf(tab), resultsOf(tab).solves.length, resultsOf(tab).best.moves.length]).toEqual([
      'star',
      1,
      par,
    ]);
  });

  test('a hint on the scramble stands through Try again', async () => {
    const tab = (await openTab()).scramble();
    await tab.hint();
    tab.win().controller.tryAgain();
    expect([tab.win().shown.record.result.hinted, awardOf(tab)]).toEqual([true, 'hinted']);
  });

  test('a hint on a later try cannot be shed by going back to the first win', async () => {
    const tab = dawdle((await openTab()).scramble()).win();
    tab.controller.tryAgain();
    await tab.hint();
    await tab.clock.pass(1);
    (await tab.scramble().recent())[0].open();
    tab.controller.tryAgain();
    expect([tab.win().shown.record.result.hinted, awardOf(tab)]).toEqual([true, 'solved']);
  });

  test('Watch par plays the shortest way, leaves the win as it is, and makes a later try hinted', async () => {
    const tab = dawdle((await openTab()).scramble()).win();
    await settled();
    const { result, par } = tab.shown.record;
    watchPar(tab.controller);
    await tab.clock.pass(9000);
    expect(tab.shown).toMatchObject({ isWatching: true, isAtGoal: true, moveCount: par });
    stopWatching(tab.controller);
    expect([tab.shown.record.result, tab.shown.isOver]).toEqual([result, true]);
    tab.controller.tryAgain();
    expect([tab.win().shown.record.result.hinted, awardOf(tab)]).toEqual([true, 'solved']);
  });

  test('the next pattern is the first after this that is not black, round the bar', async () => {
    const tab = await openTab(`pattern=${IDS.at(-1)}`);
    for (const [index, award] of ['star', 'solved', 'hinted'].entries())
      tab.saves.write(SAVED_AWARDS, IDS[index], award);
    tab.controller.refresh();
    expect(tab.shown.details.nextId).toBe(IDS[2]);
    await tab.controller.open(`pattern=${IDS[2]}`);
    expect(tab.shown.details.nextId).toBe(IDS[3]);
  });

  test('it opens scrambled, unless a game is in progress there', async () => {
    const tab = await openTab(undefined, silentSolver);
    openScrambled(tab.controller, 'sunset');
    expect(tab.shown).toMatchObject({ address: 'pattern=sunset', isAtGoal: false });
    tab.play('L0');
    await tab.controller.open('pattern=plus');
    openScrambled(tab.controller, 'sunset');
    expect(tab.played).toEqual(['L0']);
  });
});

describe('a win says what was won', () => {
  const byMethod = ({ shown }) => solveByMethod(shown.start, shown.goal).flatMap((step) => step.moves);

  test('each better try is a record, and is given the next thing to aim for', async () => {
    await loadMethod();
    const solver = {
      ...silentSolver,
      ask: async ({ start, goal }) => solve(readBoard(start), readBoard(goal), { work: 3_000_000 }),
    };
    const tab = (await openTab('pattern=sunset', solver)).scramble();
    await settled();
    const method = byMethod(tab);
    const { solution, par } = tab.shown.record;
    const detour = Array(Math.ceil(par / 3)).fill('L0 R0');
    const cards = [['L0 R0', ...method], method, [...detour, ...solution], solution].map((moves) => {
      tab.controller.tryAgain();
      tab.play(moves.join(' '));
      const { headline, hasStar, aim, feat } = verdictOf(tab.shown);
      return [headline, hasStar, aim, feat, canStillWinStar(tab.shown)];
    });
    const forStar = `A star takes ${Math.floor(par * 1.5)} moves or fewer.`;
    const record = (by) => `Your best, by ${by} moves!`;
    expect(cards).toEqual([
      ['Sunset', false, `Aim for ${method.length} moves, like the method in Teach me.`, undefined, true],
      ['Sunset', false, forStar, record(2), true],
      ['Sunset', false, forStar, record(method.length - par - 2 * detour.length), true],
      ['Sunset', true, expect.stringContaining('shorter way'), record(2 * detour.length), false],
    ]);
  });

  test('a win is fresh once, and does not name an award that the square has already', async () => {
    const tab = (await openTab()).scramble();
    await settled();
    const isFresh = [tab.win().shown.isFreshWin];
    tab.controller.undo();
    tab.controller.redo();
    expect([...isFresh, tab.shown.isFreshWin, awardOf(tab)]).toEqual([true, false, 'star']);
    await tab.scramble().hint();
    expect(verdictOf(tab.win().shown).aim).toBe('Next, try one without hints.');
  });

  test('a win with hints is no record, and has no star to give up', async () => {
    const tab = (await openTab('pattern=lantern')).scramble();
    await tab.hint();
    expect(verdictOf(tab.win().shown)).toEqual({
      headline: 'Lantern',
      hasStar: false,
      aim: 'A win without hints earns a black square.',
    });
    expect(canStillWinStar(tab.shown)).toBe(false);
  });
});
