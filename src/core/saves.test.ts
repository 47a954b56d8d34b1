import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyBoardWithMoves, mangled } from '../model/rotation/boards.support.ts';
import { addressOfBoards } from '../rotation/board/addresses.ts';
import { SAVED_AWARDS } from '../rotation/patterns/results.ts';
import { bringBack } from './bring-back.ts';
import { settled, silentSolver } from './doubles.support.ts';
import { asUpgraded, everything, refuse, STORED } from './fixtures.support.ts';
import { tidySaves } from './housekeeping.ts';
import { openTab, TestBrowser } from './play.support.ts';
import { resetProgress } from './progress.ts';

const DIAMOND = 'pattern=diamond';
const KEY = 'gradual-insanity:game:diamond';
const ENDED_KEY = 'gradual-insanity:game:ended:diamond';
const open = (entries, faults = {}) =>
  new TestBrowser({ stored: new Map(entries), faults }).open(DIAMOND, silentSolver);
const dataOf = (key) => JSON.parse(new Map(STORED).get(key)).data;

describe("the first release's storage", () => {
  test('opens whole', async () => {
    const tab = await open(STORED);
    await tidySaves(tab.controller);
    const all = await everything(tab);
    for (const [key] of STORED.filter(([key]) => key !== ENDED_KEY)) {
      const [, kind, ...id] = key.split(':');
      const { shelf, data } = asUpgraded({ shelf: kind, data: dataOf(key) });
      expect({ data: all[shelf][id.join(':')] }).toMatchObject({ data });
    }
    expect(all.recent).toEqual([{ address: DIAMOND, title: 'Diamond', record: dataOf(ENDED_KEY) }]);
    expect(tab.shown).toMatchObject({ moveCount: 2, can: { redo: true }, record: { hinted: true } });
    await tab.controller.open('pattern=meadow');
    expect(tab.shown).toMatchObject({
      isOver: true,
      record: { result: { moves: 4, ms: 370, hinted: true } },
    });
    expect(tab.told).toEqual([]);
  });

  test('still offers its ended game, once, however often it is opened', async () => {
    const tab = await (await open(STORED)).browser.open(DIAMOND, silentSolver);
    bringBack(tab.controller);
    expect(tab.shown.record).toMatchObject(dataOf(ENDED_KEY));
    expect((await everything(tab)).recent).toMatchObject([{ record: dataOf(KEY) }]);
  });

  test('keeps its ended game when there is no room to move it', async () => {
    const tab = await open(STORED, { set: refuse });
    await settled();
    expect((await everything(await tab.browser.open(DIAMOND, silentSolver))).recent).toMatchObject([
      { record: dataOf(ENDED_KEY) },
    ]);
  });

  test('gives up to Recent games a game that repainting had hidden', async () => {
    const tab = await open([['gradual-insanity:game:own-gone:VVSVV', new Map(STORED).get(KEY)]]);
    await tidySaves(tab.controller);
    (await tab.recent())[0].open();
    expect(tab.shown.record).toMatchObject(dataOf(KEY));
  });
});

test('every record reads back equal', async () => {
  await fc.assert(
    fc.asyncProperty(anyBoardWithMoves, fc.nat(5), async ({ board, moves }, undos) => {
      const address = addressOfBoards({ start: board.after(moves.slice(0, 3)), goal: board });
      const tab = await openTab(address, silentSolver);
      for (const move of moves) tab.controller.play(move);
      for (let undo = 0; undo < undos; undo++) tab.controller.undo();
      const { record, board: loaded } = (await tab.browser.open(address, silentSolver)).shown;
      expect([{ ...record, address }, loaded]).toEqual([{ ...tab.shown.record, address }, tab.shown.board]);
    }),
  );
});

describe('a damaged record', () => {
  const changed = (change) => JSON.stringify({ version: 1, data: { ...dataOf(KEY), ...change } });

  test.each([
    ['cut off', '{"version":1,"da'],
    ['null', 'null'],
    ['without a version', changed({}).replace('"version":1', '"version":0')],
    ['with a line that is not there', changed({ moves: ['L7'] })],
    ['with more undone than done', changed({ undone: 99 })],
    ['with a solution that does not solve', changed({ solution: ['L0'] })],
    ['with other dots', changed({ start: 'AB/AB' })],
    ['that is free play away from its goal', changed({ deal: 'free' })],
  ])('%s is set aside, costs nothing else, and is reported', async (_, text) => {
    const others = STORED.filter(([key]) => key !== KEY && key !== ENDED_KEY);
    const { told, browser } = (await open([...others, [KEY, text]])).scramble();
    expect(told).toEqual(['A saved game was damaged and has been set aside.']);
    expect([...browser.stored.values()]).toContain(text);
    for (const [key, kept] of others) expect(browser.stored.get(key)).toBe(kept);
  });

  test('stays where it is if there is no room to set it aside', async () => {
    const stored = new Map([[KEY, 'damaged']]);
    const set = (key, text) => (stored.has(key) ? stored.set(key, text) : refuse());
    (await new TestBrowser({ stored, faults: { set } }).open(DIAMOND, silentSolver)).scramble();
    expect([...stored]).toEqual([[KEY, 'damaged']]);
  });

  test('mangled at random, gives a valid game or a message, never a crash', async () => {
    const sound = STORED.filter(([key]) => key !== ENDED_KEY);
    await fc.assert(
      fc.asyncProperty(
        fc
          .constantFrom(...sound)
          .chain(([key, text]) => fc.tuple(fc.constant(key), mangled(fc.constant(text)))),
        async ([key, text]) => {
          const tab = await open([...sound, [key, text]]);
          await everything(tab);
          expect([...tab.browser.stored.values()]).toContain(text);
          while (tab.shown.can.undo) tab.controller.undo();
          expect(tab.shown.board).toEqual(tab.shown.start);
        },
      ),
    );
  });
});

test('newer data is left untouched by play and by a reset, and play goes on in memory', async () => {
  const newer = '{"version":2,"data":"anything"}';
  const tab = (await open([[KEY, newer]])).scramble('L0');
  await tab.controller.open(DIAMOND);
  expect(tab.shown.moveCount).toBe(1);
  await expect(resetProgress(tab.controller)).rejects.toThrow('Not all is forgotten');
  expect([tab.browser.stored.get(KEY), tab.told]).toEqual([
    newer,
    [expect.stringContaining('newer version')],
  ]);
});

test.each([{ set: refuse }, { set: refuse, get: refuse, keys: refuse, remove: refuse }])(
  'with storage full or blocked (%#), the game plays on and says so once',
  async (faults) => {
    const tab = (await new TestBrowser({ faults }).open()).scramble('L0').scramble();
    bringBack(tab.controller);
    expect(tab.played).toEqual(['L0']);
    expect(tab.win().saves.list(SAVED_AWARDS)).toEqual([['plus', 'solved']]);
    expect(tab.told).toEqual([expect.stringContaining('cannot save')]);
  },
);

test('two tabs on one game each move from where the other left it', async () => {
  const first = (await openTab(DIAMOND)).scramble('L0');
  const second = await first.browser.open();
  second.play('U1');
  first.play('L2');
  await settled();
  second.controller.refresh();
  expect([first.played, second.played]).toEqual([
    ['L0', 'U1', 'L2'],
    ['L0', 'U1', 'L2'],
  ]);
});

test("a tab that is hidden saves its time, but never over another tab's move", async () => {
  const tab = (await openTab(DIAMOND, silentSolver)).scramble('L0');
  const otherTab = () => tab.browser.open(DIAMOND, silentSolver);
  for (const elsewhere of [() => {}, async () => (await otherTab()).play('U1')]) {
    tab.controller.setInView(true);
    await tab.clock.pass(700);
    await elsewhere();
    tab.controller.setInView(false);
  }
  expect((await otherTab()).shown.record).toMatchObject({ moves: ['L0', 'U1'], playedMs: 700 });
});

test('a reset forgets progress and Recent games, but not patterns or settings', async () => {
  const tab = (await open(STORED)).scramble('L0').scramble('L1');
  await settled();
  await resetProgress(tab.controller);
  const left = Object.entries(await everything(tab)).filter(([, values]) => Object.keys(values).length > 0);
  expect([left.map(([name]) => name), tab.shown.moveCount]).toEqual([['pattern', 'settings', 'place'], 0]);
});
