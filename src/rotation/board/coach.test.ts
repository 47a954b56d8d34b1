import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { hastySolver, settled, silentSolver } from '../../core/doubles.support.ts';
import { openTab, TestBrowser } from '../../core/play.support.ts';
import { pause, playBack, showSolution } from '../../core/replay.ts';
import { BUILT_IN_PATTERNS } from '../../model/rotation/built-in-patterns.ts';
import { allMoves } from '../../model/rotation/move.ts';

const QUILT = 'pattern=quilt';
const LINK = 'start=7,2,9,4/1,12,3,8/5,10,11,6';
const broken = { ask: () => Promise.reject(new Error('gone')), cancel() {} };

/** Follows hints to the win, and checks that each brings the number of moves to go down. */
async function winWithHints(tab) {
  for (let most = Infinity; !tab.shown.isOver; ) {
    const { move, remaining } = await tab.hint();
    expect(remaining).toBeLessThan(most);
    most = remaining;
    tab.controller.play(move);
  }
}

test.each(BUILT_IN_PATTERNS)('hints lead to the goal of $name', async ({ id, goal }) => {
  const tab = (await openTab(`pattern=${id}`)).scramble();
  await winWithHints(tab);
  expect([tab.shown.board.cells, tab.shown.details.awards.filter(Boolean)]).toEqual([goal.cells, ['hinted']]);
});

test('following hints always counts down, through detours, undos and reloads', async () => {
  const action = fc.constantFrom(
    'follow',
    'follow',
    'follow',
    'undo',
    'reload',
    ...allMoves({ rows: 2, columns: 2 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(action, { maxLength: 15, size: 'max' }), async (actions) => {
      let tab = await openTab(LINK);
      let most = Infinity;
      while (!tab.shown.isOver) {
        const { move, remaining } = await tab.hint();
        expect(remaining).toBeLessThanOrEqual(most);
        const next = actions.pop() ?? 'follow';
        most = remaining + (next === 'follow' ? -1 : next === 'reload' ? 0 : 1);
        if (next === 'reload') tab = await tab.browser.open(LINK);
        else if (next === 'undo') tab.controller.undo();
        else tab.controller.play(next === 'follow' ? move : next);
      }
    }),
    { numRuns: 30 },
  );
});

test('a player who follows the plan waits for no search', async () => {
  const solver = { ...hastySolver };
  const tab = await openTab(LINK, solver);
  await tab.hint();
  solver.ask = silentSolver.ask;
  await winWithHints(tab);
});

test('a reply for a position that is gone is dropped, but the hint still counts as asked for', async () => {
  const tab = (await openTab(QUILT)).scramble();
  tab.controller.hint();
  tab.play('L0');
  await settled();
  expect([tab.shown.hint, tab.shown.record.hinted]).toEqual([undefined, true]);
});

test('a slow search says so, and only then', async () => {
  const tab = await openTab(LINK, silentSolver);
  expect(await tab.hint()).toBeUndefined();
  await tab.clock.pass(300);
  expect(tab.shown.hint).toEqual({ kind: 'thinking' });
});

test('a proof holds along the plan, and is not claimed off it', async () => {
  const solver = { ...hastySolver };
  const tab = await openTab('start=BCA/EFD/HIG', solver);
  const first = await tab.hint();
  solver.ask = async ({ known }) => ({ moves: known, optimal: false });
  tab.controller.play(first.move);
  expect(await tab.hint()).toMatchObject({ remaining: 2, isProven: true });
  tab.play('U1');
  expect(await tab.hint()).toMatchObject({ move: 'D1', remaining: 3, isProven: false });
});

test('without a solver, hints follow the scramble back; with no way known they fail', async () => {
  await winWithHints((await openTab(QUILT, broken)).scramble());
  expect(await (await openTab(LINK, broken)).hint()).toEqual({ kind: 'failed' });
});

test('par is the length of a real solution, and is no hint', async () => {
  const tab = await openTab(LINK);
  await settled();
  const { record, board, goal } = tab.shown;
  expect([record.solution.length, record.hinted]).toEqual([record.par, false]);
  expect(board.after(record.solution).equals(goal)).toBe(true);
});

test('par is asked for in the same words whoever scrambled, and no shorter way changes it', async () => {
  const ask = vi.fn(async ({ timeMs }) => ({
    moves: timeMs ? ['R0'] : ['U2', 'R0', 'L0', 'D2', 'L0', 'L0', 'L0'],
    optimal: false,
  }));
  const own = (await openTab(QUILT, { ...silentSolver, ask })).scramble();
  await new TestBrowser().open(own.shown.link, { ...silentSolver, ask });
  expect(ask.mock.calls[1]).toEqual(ask.mock.calls[0]);

  const answers = [['R0', 'D0', 'L0', 'U0', 'R0', 'D0', 'L0', 'U0', 'R0', 'D0', 'L0', 'U0', 'R0'], ['R0']];
  const tab = await openTab('start=BCA/DEF/GHI', {
    ...silentSolver,
    ask: async () => ({ moves: answers.shift(), optimal: false }),
  });
  await settled();
  tab.play('R0');
  expect(tab.shown.record).toMatchObject({ par: 13, solution: ['R0'] });
});

test('a hint on show shortens when par finds a shorter way', async () => {
  const replies = [];
  const ask = (question) =>
    question.timeMs
      ? Promise.resolve({ moves: question.known, optimal: false })
      : new Promise((resolve) => replies.push(() => resolve(hastySolver.ask(question))));
  const tab = (await openTab('pattern=sixteen', { ...silentSolver, ask })).scramble();
  const { remaining } = await tab.hint();
  replies[0]();
  await settled();
  expect(tab.shown.record.par).toBeLessThan(remaining);
  expect(tab.shown.hint.remaining).toBe(tab.shown.record.par);
});

test("a hint is no longer than the player's own win", async () => {
  const tab = await openTab('start=BCA/DEF', broken);
  tab.play('L0 L0');
  tab.controller.seek(0);
  expect(await tab.hint()).toMatchObject({ move: 'R0', remaining: 1 });
});

test('Show solution plays to the goal, pauses, and goes on', async () => {
  const tab = await openTab(LINK);
  showSolution(tab.controller);
  await tab.clock.pass(1000);
  pause(tab.controller);
  await tab.clock.pass(9000);
  expect([tab.shown.moveCount, tab.shown.hint]).toEqual([2, undefined]);
  playBack(tab.controller);
  await tab.clock.pass(60_000);
  expect([tab.shown.record.result?.hinted, tab.shown.playback]).toEqual([true, undefined]);
});

test('a late look ahead does not swap the hint that the player is about to act on', async () => {
  const late = [];
  const ask = async ({ timeMs, known }) => {
    if (timeMs > 100) return new Promise((resolve) => late.push(resolve));
    return { moves: known ?? ['R0', 'R1', 'R2'], optimal: false };
  };
  const tab = await openTab('start=BCA/EFD/HIG', { ...silentSolver, ask });
  await settled();
  tab.controller.play((await tab.hint()).move);
  const hint = await tab.hint();
  late[0]({ moves: ['L2', 'U0', 'D0', 'L2', 'L1', 'L1'], optimal: false });
  await settled();
  expect([hint.move, tab.shown.hint]).toEqual(['R1', hint]);
});
