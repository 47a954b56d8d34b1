import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { faultOf } from '../../model/input-error.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { anyBoardWithMoves, mangled } from '../../model/rotation/boards.support.ts';
import { sharedPlace } from '../place.ts';
import { gameAt, openSaves, scrambled, win } from '../play.support.ts';
import { SAVED_AWARDS } from '../rotation/award.ts';
import { SAVED_PATTERNS, saveOwnPattern } from '../rotation/own-patterns.ts';
import { changeSettings } from '../settings.ts';
import { deleteOwnPattern, resetProgress, SHELVES } from '../shelves.ts';
import { checkBackupSize, restoreBackup, writeBackup } from './backup.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const BACKUP = fixture('backup-v1.json');
const STORED = Object.entries(JSON.parse(fixture('storage-v1.json')));
const everything = (saves) =>
  Object.fromEntries(SHELVES.map((shelf) => [shelf.name, Object.fromEntries(saves.list(shelf))]));
const DIAMOND = { kind: 'pattern', id: 'diamond' };
const KEY = 'gradual-insanity:game:diamond';
const refuse = () => {
  throw new Error('refused');
};

describe('version 1', () => {
  test('storage opens whole, with something on every shelf', () => {
    const { saves, told } = openSaves(new Map(STORED));
    const all = everything(saves);
    for (const [key, text] of STORED) {
      const [, shelf, ...id] = key.split(':');
      expect(all[shelf][id.join(':')]).toEqual(JSON.parse(text).data);
    }
    expect(SHELVES.filter((shelf) => saves.list(shelf).length === 0)).toEqual([]);
    expect(gameAt(saves, DIAMOND).session).toMatchObject({
      moveCount: 2,
      canRedo: true,
      record: { hinted: true },
    });
    expect(told).toEqual([]);
  });

  test('a backup restores to the same, however often', () => {
    const { saves } = openSaves();
    restoreBackup(saves, `\uFEFF${BACKUP}`);
    restoreBackup(saves, BACKUP);
    restoreBackup(saves, writeBackup(saves));
    expect(everything(saves)).toEqual(everything(openSaves(new Map(STORED)).saves));
  });
});

test('every record reads back equal', () => {
  fc.assert(
    fc.property(anyBoardWithMoves, fc.nat(5), ({ board, moves }, undos) => {
      const { saves, stored } = openSaves();
      const place = sharedPlace({ start: board.after(moves.slice(0, 3)), goal: board });
      const { session } = gameAt(saves, place);
      for (const move of moves) session.commit(move);
      for (let undo = 0; undo < undos; undo++) session.undo();
      const loaded = gameAt(openSaves(stored).saves, place).session;
      expect([loaded.record, loaded.board.cells]).toEqual([session.record, session.board.cells]);
    }),
  );
});

describe('a damaged record', () => {
  const changed = (change) => {
    const saved = JSON.parse(new Map(STORED).get(KEY));
    return JSON.stringify({ ...saved, data: { ...saved.data, ...change } });
  };

  test.each([
    ['cut off', '{"version":1,"da'],
    ['null', 'null'],
    ['without a version', changed({}).replace('"version":1', '"version":0')],
    ['with a line that is not there', changed({ moves: ['L7'] })],
    ['with more undone than done', changed({ undone: 99 })],
    ['with a solution that does not solve', changed({ solution: ['L0'] })],
    ['with other dots', changed({ start: 'AB/AB' })],
    ['that is free play away from its goal', changed({ deal: 'free' })],
  ])('%s is set aside, costs nothing else, and is reported', (_, text) => {
    const { saves, stored, told } = openSaves(new Map([...STORED, [KEY, text]]));
    scrambled(saves, DIAMOND);
    expect(told).toEqual(['A saved game was damaged and has been set aside.']);
    expect([...stored.values()]).toContain(text);
    for (const [key, kept] of STORED.filter(([key]) => key !== KEY)) expect(stored.get(key)).toBe(kept);
  });

  test('stays where it is if there is no room to set it aside', () => {
    const stored = new Map([[KEY, 'damaged']]);
    const set = (key, text) => (stored.has(key) ? stored.set(key, text) : refuse());
    scrambled(openSaves(stored, { set }).saves, DIAMOND);
    expect([...stored]).toEqual([[KEY, 'damaged']]);
  });

  test('mangled at random, gives a valid game or a message, never a crash', () => {
    fc.assert(
      fc.property(
        fc
          .constantFrom(...STORED)
          .chain(([key, text]) => fc.tuple(fc.constant(key), mangled(fc.constant(text)))),
        ([key, text]) => {
          const { saves, stored } = openSaves(new Map([...STORED, [key, text]]));
          everything(saves);
          expect([...stored.values()]).toContain(text);
          const { session } = gameAt(saves, DIAMOND);
          while (session.undo());
          expect(session.board.equals(session.puzzle.start)).toBe(true);
        },
      ),
    );
  });
});

test('newer data is left untouched by play and by a reset, and play goes on in memory', () => {
  const newer = '{"version":2,"data":"anything"}';
  const { saves, stored, told } = openSaves(new Map([[KEY, newer]]));
  scrambled(saves, DIAMOND).session.commit('L0');
  expect(gameAt(saves, DIAMOND).session.moveCount).toBe(1);
  resetProgress(saves);
  expect([stored.get(KEY), told]).toEqual([newer, [expect.stringContaining('newer version')]]);
});

test.each([{ set: refuse }, { set: refuse, get: refuse, keys: refuse, remove: refuse }])(
  'with storage full or blocked (%#), the game plays on and says so once',
  (faults) => {
    const { saves, told } = openSaves(new Map(), faults);
    win(scrambled(saves));
    expect(saves.list(SAVED_AWARDS)).toEqual([['plus', 'solved']]);
    expect(told).toEqual([expect.stringContaining('cannot save')]);
  },
);

test("two tabs keep each other's awards and games, and notice a shared game", async () => {
  const { saves: first, stored } = openSaves();
  const { saves: second } = openSaves(stored);
  const hinted = scrambled(second);
  await hinted.advise();
  hinted.close();
  scrambled(first, DIAMOND).session.commit('L0');
  win(scrambled(first));
  expect(hinted.isStale).toBe(true);
  win(hinted);
  expect([first.read(SAVED_AWARDS, 'plus'), gameAt(second, DIAMOND).session.played]).toEqual([
    'solved',
    ['L0'],
  ]);
});

test("a tab that is hidden saves its time, but never over another tab's move", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { saves, stored } = openSaves();
  const game = scrambled(saves, DIAMOND);
  const otherTab = () => gameAt(openSaves(stored).saves, DIAMOND).session;
  game.session.commit('L0');
  for (const elsewhere of [() => {}, () => otherTab().commit('U1')]) {
    game.setWatched(true);
    vi.advanceTimersByTime(700);
    elsewhere();
    game.setWatched(false);
  }
  expect(otherTab().record).toMatchObject({ moves: ['L0', 'U1'], playedMs: 700 });
});

describe('restoring', () => {
  test('an older backup undoes no move, edit or setting', () => {
    const { saves } = openSaves();
    restoreBackup(saves, BACKUP);
    const [[id]] = saves.list(SAVED_PATTERNS);
    saves.write(SAVED_PATTERNS, id, { name: 'Later', board: 'BO/OB', editedAt: Number.MAX_SAFE_INTEGER });
    changeSettings(saves, { showsTimer: false });
    gameAt(saves, DIAMOND).session.commit('D4');
    const before = everything(saves);
    restoreBackup(saves, BACKUP);
    expect(everything(saves)).toEqual(before);
  });

  test('keeps a game in progress here, the better award, and a hint', () => {
    const { saves } = openSaves();
    scrambled(saves, DIAMOND).session.commit('D4');
    saves.write(SAVED_AWARDS, 'meadow', 'star');
    expect(restoreBackup(saves, BACKUP)).toContain('1 game in it gave way');
    expect([gameAt(saves, DIAMOND).session.played, saves.read(SAVED_AWARDS, 'meadow')]).toEqual([
      ['D4'],
      'star',
    ]);

    const game = scrambled(saves);
    const beforeHint = writeBackup(saves);
    game.session.note({ hinted: true });
    restoreBackup(saves, beforeHint);
    expect(gameAt(saves).session.record.hinted).toBe(true);
  });

  test.each([
    ['', 'empty'],
    ['Left,Right', 'not a Gradual Insanity backup'],
    ['{"name":"other"}', 'not a Gradual Insanity backup'],
    [BACKUP.slice(0, -9), 'cut off'],
    [BACKUP.replace(/("best":.*?"moves":\[)/, '$1"L1",'), 'damaged: its list of results'],
    [BACKUP.replace('"version":1', '"version":2'), 'newer version'],
    [BACKUP.replace('"showsTimer":true', '"showsTimer":7'), 'damaged: its choice of settings'],
  ])('a bad file (%#) changes nothing and names the cause', (text, cause) => {
    const { saves, stored } = openSaves();
    expect(() => restoreBackup(saves, text)).toThrow(cause);
    expect(stored.size).toBe(0);
  });

  test('a mangled file is taken whole or not at all', () => {
    fc.assert(
      fc.property(mangled(fc.constant(BACKUP)), (text) => {
        const { saves, stored } = openSaves();
        const fault = faultOf(() => restoreBackup(saves, text));
        expect(stored.size).toBe(fault ? 0 : JSON.parse(text.trim()).saves.length);
      }),
    );
  });

  test('says so if it cannot be saved', () => {
    expect(restoreBackup(openSaves(new Map(), { set: refuse }).saves, BACKUP)).toContain('this visit only');
  });

  test('takes 5 MB and no more', () => {
    expect([0, 1].map((over) => faultOf(() => checkBackupSize(5 * 2 ** 20 + over)))).toEqual([
      undefined,
      expect.stringContaining('5 MB'),
    ]);
  });
});

test('a reset forgets progress, but not patterns or settings', () => {
  const { saves } = openSaves(new Map(STORED));
  resetProgress(saves);
  expect(SHELVES.filter((shelf) => saves.list(shelf).length > 0).map(({ name }) => name)).toEqual([
    'pattern',
    'settings',
    'place',
  ]);
});

test('an own pattern needs two colours and a name, and takes its games with it when deleted', () => {
  const { saves, stored } = openSaves();
  expect(() => saveOwnPattern(saves, 'Sea', readBoard('BB/BB'))).toThrow('two colours');
  expect(() => saveOwnPattern(saves, ' ', readBoard('BO/BB'))).toThrow('name');
  expect(() => saveOwnPattern(saves, 'x'.repeat(41), readBoard('BO/BB'))).toThrow('40');
  const id = saveOwnPattern(saves, ' Sea ', readBoard('BO/BB'));
  const game = scrambled(saves, { kind: 'pattern', id });
  expect([game.title, saves.list(SAVED_PATTERNS).length]).toEqual(['Sea', 1]);
  deleteOwnPattern(saves, id);
  expect([stored.size, game.isStale]).toEqual([0, true]);
});
