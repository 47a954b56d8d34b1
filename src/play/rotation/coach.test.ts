import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allMoves } from '../../model/rotation/move.ts';
import { readLink } from '../links/address.ts';
import { gameAt, hastySolver, openSaves, scrambled } from '../play.support.ts';

const QUILT = { kind: 'pattern', id: 'quilt' };
const LINK = readLink('#start=7,2,9,4/1,12,3,8/5,10,11,6');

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
      const { saves } = openSaves();
      let game = gameAt(saves, LINK);
      let most = Infinity;
      while (!game.session.isWon) {
        const { move, remaining } = await game.advise();
        expect(remaining).toBeLessThanOrEqual(most);
        const next = actions.pop() ?? 'follow';
        most = remaining + (next === 'follow' ? -1 : next === 'reload' ? 0 : 1);
        if (next === 'reload') game.close();
        if (next === 'reload') game = gameAt(saves, LINK);
        else if (next === 'undo') game.session.undo();
        else game.session.commit(next === 'follow' ? move : next);
      }
    }),
    { numRuns: 30 },
  );
});

test('a player who follows the plan waits for no search', async () => {
  const solver = { ...hastySolver };
  const game = gameAt(openSaves().saves, LINK, solver);
  let advice = await game.advise();
  solver.ask = () => new Promise(() => {});
  while (game.session.commit(advice.move) && !game.session.isWon) advice = await game.advise();
  expect([advice.remaining, game.session.isWon]).toEqual([1, true]);
});

test('a reply for a position that is gone is dropped, but the hint still counts as asked for', async () => {
  const game = scrambled(openSaves().saves, QUILT);
  const pending = game.advise();
  game.session.commit('L0');
  expect([await pending, game.session.record.hinted]).toEqual([undefined, true]);
});

test('a proof holds along the plan, and is not claimed off it', async () => {
  const solver = { ...hastySolver };
  const game = gameAt(openSaves().saves, readLink('#start=BCA/EFD/HIG'), solver);
  const first = await game.advise();
  solver.ask = async ({ known }) => ({ moves: known, optimal: false });
  game.session.commit(first.move);
  expect(await game.advise()).toMatchObject({ remaining: 2, isProven: true });
  game.session.commit('U1');
  expect(await game.advise()).toMatchObject({ move: 'D1', remaining: 3, isProven: false });
});

test('without a solver, hints follow the scramble back; with no way known they fail', async () => {
  const broken = { ask: () => Promise.reject(new Error('gone')), cancel() {} };
  const game = scrambled(openSaves().saves, QUILT, broken);
  while (!game.session.isWon) game.session.commit((await game.advise()).move);
  await expect(gameAt(openSaves().saves, LINK, broken).advise()).rejects.toThrow('gone');
});

test('par is the length of a real solution, and is no hint', async () => {
  const game = scrambled(openSaves().saves, QUILT);
  await new Promise((resolve) => Object.assign(game, { onPar: resolve }).prepare());
  const { par, solution, hinted } = game.session.record;
  expect([solution.length, hinted]).toEqual([par, false]);
  expect(game.session.board.after(solution).equals(game.session.puzzle.goal)).toBe(true);
});

test("a hint is no longer than the player's own win", async () => {
  const game = gameAt(openSaves().saves, readLink('#start=BCA/DEF'), {
    ask: () => Promise.reject(new Error('gone')),
  });
  for (const move of ['L0', 'L0']) game.session.commit(move);
  game.session.seek(0);
  expect(await game.advise()).toMatchObject({ move: 'R0', remaining: 1 });
});
