import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { followOtherTabs, tidySaves } from '../../core/housekeeping.ts';
import { TestBrowser } from '../../core/play.support.ts';
import { openJam, THREE_FROM_LEFT, THREE_FROM_RIGHT } from '../game/jam.support.ts';
import { changeGroups } from '../river/crossing.ts';
import { clearTable, predict, predictionFor, predictRow, removeRow, replayRow, typeIn } from './commands.ts';
import { plottedRows, toCsv } from './table.ts';

const fixture = (name) => readFileSync(new URL(`../../core/fixtures/${name}`, import.meta.url), 'utf8');

test('Clear table forgets a hint from before the class, and keeps the old games', async () => {
  const tab = await openJam('=3,3&aids');
  await tab.hint();
  await tab.controller.open('traffic-jam=1,1');
  tab.play('1 3 2');
  replayRow(tab.controller, tab.rows()[0]);
  clearTable(tab.controller);
  expect([tab.river(), tab.shown.isWatching]).toEqual(['>.<', false]);
  await tab.controller.open('traffic-jam=3,3');
  tab.play(THREE_FROM_LEFT);
  expect(toCsv(tab.rows()).split('\r\n').slice(1)).toEqual(['3,3,,6,9,15,no', '']);
  expect(JSON.stringify(await tab.recent())).toContain('"moves":[1,3,2]');
});

test('any row replays its own win, while the game on show waits', async () => {
  const tab = await openJam('=3,3');
  for (const moves of [THREE_FROM_RIGHT, THREE_FROM_LEFT]) {
    tab.play(moves);
    tab.controller.startOver();
  }
  changeGroups(tab.controller, { left: 4, right: 4 }, false);
  tab.play('4');
  for (const [index, moves] of [THREE_FROM_RIGHT, THREE_FROM_LEFT].entries()) {
    replayRow(tab.controller, tab.rows()[index]);
    await tab.clock.pass(10_000);
    expect(tab.played.join(' ')).toBe(moves);
    expect(tab.shown.link).toBe('traffic-jam=3,3&start=RRRELLL');
  }
  tab.controller.stopWatching();
  expect(tab.river()).toBe('>>>.><<<<');
});

test('a prediction waits for its own groups, and can be added or taken back after the win', async () => {
  const tab = await openJam('=3,3');
  predict(tab.controller, tab.shown, ' 13 ');
  await tab.controller.open('traffic-jam=1,1');
  tab.play('1 3 2');
  predict(tab.controller, tab.shown, '2');
  await tab.controller.open('traffic-jam=3,3');
  tab.play(THREE_FROM_LEFT);
  expect(tab.predictions()).toEqual([2, 13]);
  expect(() => predict(tab.controller, tab.shown, '1.5')).toThrow('whole number from 0 to 9999, not "1.5"');
  predictRow(tab.controller, tab.rows()[0], '');
  expect(tab.predictions()).toEqual([null, 13]);
});

test('typed results are marked in the CSV, plotted only for equal groups, and removed one by one', async () => {
  const tab = await openJam('=1,1');
  tab.play('1 3 2');
  for (const typed of ['3 5 23', '4 4 25', '4 4 25']) typeIn(tab.controller, ...typed.split(' '));
  expect(() => typeIn(tab.controller, '4', '21', '3')).toThrow('right group');
  expect(() => typeIn(tab.controller, '4', '4', '')).toThrow('The total must be');
  removeRow(tab.controller, tab.rows()[3]);
  expect(toCsv(tab.rows()).split('\r\n')).toEqual([
    'Left,Right,Prediction,Steps,Jumps,Total,Hinted,Typed',
    '1,1,,2,1,3,no,no',
    '3,5,,,,23,,yes',
    '4,4,,,,25,,yes',
    '',
  ]);
  expect(plottedRows(tab.rows()).map((row) => row.left)).toEqual([1, 4]);
});

describe('saved tables', () => {
  const RELEASED_CSV = 'Left,Right,Prediction,Steps,Jumps,Total,Hinted\r\n1,1,,2,1,3,yes\r\n';

  test("the first release's table opens whole, and its row replays a win", async () => {
    const stored = new Map(Object.entries(JSON.parse(fixture('storage-v1.json'))));
    const tab = await openJam('=3,3', new TestBrowser({ stored }));
    expect([toCsv(tab.rows()), tab.told]).toEqual([RELEASED_CSV, []]);
    replayRow(tab.controller, tab.rows()[0]);
    expect([tab.river(), predictionFor(tab.shown)]).toEqual(['>.<', 3]);
    await tab.clock.pass(10_000);
    expect(tab.river()).toBe('<.>');
  });

  test('restoring again adds nothing, even after a late prediction', async () => {
    const tab = await openJam('=3,3');
    tab.play(THREE_FROM_LEFT);
    typeIn(tab.controller, '2', '2', '8');
    const own = await tab.backUp();
    await tab.restore(fixture('backup-v1.json'));
    for (const row of tab.rows()) predictRow(tab.controller, row, '7');
    for (const backup of [fixture('backup-v1.json'), own]) await tab.restore(backup);
    expect(tab.totals()).toEqual([3, 15, 8]);
    expect(tab.predictions()).toEqual([7, 7, 7]);
  });

  test('a table whose moves are no win is set aside, and never replayed', async () => {
    const tab = await openJam('=1,1');
    tab.play('1 3 2');
    const key = 'gradual-insanity:lesson:table';
    tab.browser.stored.set(key, tab.browser.stored.get(key).replace('[1,3,2]', '[1,9,2]'));
    tab.controller.refresh();
    expect(tab.totals()).toEqual([]);
    expect(tab.told).toEqual(['A saved lesson table was damaged and has been set aside.']);
  });
});

describe('beside a page of version 1.0', () => {
  const KEY = 'gradual-insanity:lesson:table';
  const rowsUnderKey = ({ browser }) => JSON.parse(browser.stored.get(KEY)).data.rows;

  test('a typed result is kept where that page does not look', async () => {
    const tab = await openJam('=1,1');
    tab.play('1 3 2');
    typeIn(tab.controller, '2', '2', '8');
    expect([rowsUnderKey(tab), (await openJam('', tab.browser)).totals()]).toMatchObject([
      [{ steps: 2 }],
      [3, 8],
    ]);
  });

  test.each([tidySaves, followOtherTabs])(
    'a table that it has set aside is taken back by %o, for good',
    async (look) => {
      const tab = await openJam('=1,1');
      tab.play('1 3 2');
      const data = {
        rows: [{ at: 5, left: 2, right: 2, prediction: null, typedTotal: 8 }],
        predictions: { '4,4': 24 },
      };
      const { stored } = tab.browser;
      stored.set('gradual-insanity-damaged:lesson:table:1798205943857', JSON.stringify({ version: 1, data }));
      stored.set('gradual-insanity-damaged:lesson:table:1798205943858', '{"version":1,"da');
      await look(tab.controller);
      expect([tab.totals(), tab.shown.details.table.predictions]).toEqual([[8, 3], data.predictions]);
      expect(rowsUnderKey(tab)).toMatchObject([{ steps: 2 }]);
      expect([...stored.keys()].filter((key) => key.includes('damaged'))).toHaveLength(1);
    },
  );
});
