import { readBoard } from '../model/rotation/board-text.ts';
import { solve } from '../solver/solve.ts';
import { RotationGame } from './rotation-game.ts';
import { Saves } from './saves.ts';

/** Saves over a map that the test can see, share between two tabs, or damage. */
export function openSaves(stored = new Map(), overrides = {}) {
  const told = [];
  const store = {
    keys: () => [...stored.keys()],
    get: (key) => stored.get(key) ?? null,
    set: (key, text) => stored.set(key, text),
    remove: (key) => stored.delete(key),
    ...overrides,
  };
  return { saves: new Saves(store, (trouble) => told.push(trouble)), stored, told };
}

/** The real solver with so little work that it proves only small boards. */
export const hastySolver = {
  ask: async ({ start, goal, known }) => solve(readBoard(start), readBoard(goal), { known, work: 20_000 }),
  cancel() {},
};

export const PLUS = { kind: 'pattern', id: 'plus' };

export const gameAt = (saves, place = PLUS, solver = hastySolver) => new RotationGame(saves, solver, place);

export const scrambled = (saves, place = PLUS, solver = hastySolver) =>
  gameAt(saves, gameAt(saves, place).scramble(), solver);

export function win({ session }) {
  for (const move of solve(session.board, session.puzzle.goal, { work: 20_000 }).moves) session.commit(move);
}
