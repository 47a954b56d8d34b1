import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { followOtherTabs, tidySaves } from '../../core/housekeeping.ts';
import { TestBrowser } from '../../core/play.support.ts';
import { stopWatching } from '../../core/replay.ts';
import { openJam, THREE_FROM_LEFT, THREE_FROM_RIGHT } from '../game/jam.support.ts';
import { changeGroups } from '../river/address.ts';
import { rowsOf, toCsv } from './table.ts';

const fixture = (name) => readFileSync(new URL(`../../core/fixtures/${name}`, import.meta.url), 'utf8');
const groupsOf = (text) => ({ left: Number(text[0]), right: Number(text[2]) });

test('Clear table forgets a hint from before the class and the rule, and keeps the old games', async () => {
  const tab = await openJam('=3,3&aids');
  await tab.hint();
  await tab.controller.open('traffic-jam=1,1');
  tab.play('1 3 2');
  tab.table.setRule('3n');
  tab.table.replay(tab.rows()[0]);
  tab.table.clear();
  expect([tab.river(), tab.shown.isWatching, tab.shown.details.notes.rule]).toEqual([
    '>.<',
    false,
    undefined,
  ]);
  await tab.controller.open('traffic-jam=3,3');
  tab.play(THREE_FROM_LEFT);
  expect(tab.csv().slice(1)).toEqual(['3,3,,6,9,15,no']);
  expect(JSON.stringify(await tab.recent())).toContain('"moves":[1,3,2]');
});

test('snapshots share one table until something is noted in it', async () => {
  const tab = await openJam('=2,2');
  tab.table.typeIn('1', '1', '3');
  const { notes } = tab.shown.details;
  tab.play('2 4');
  expect(tab.shown.details.notes).toBe(notes);
  tab.play('5 3 1 2 4 3');
  expect(tab.totals()).toEqual([3, 8]);
});

test('a row replays its latest win, while the game on show waits', async () => {
  const tab = await openJam('=3,3');
  for (const moves of [THREE_FROM_LEFT, THREE_FROM_RIGHT]) {
    tab.play(moves);
    tab.controller.startOver();
  }
  changeGroups(tab.controller, { left: 4, right: 4 }, tab.shown.details);
  tab.play('4');
  tab.table.replay(tab.rows()[0]);
  await tab.clock.pass(10_000);
  expect(tab.played.join(' ')).toBe(THREE_FROM_RIGHT);
  stopWatching(tab.controller);
  expect(tab.river()).toBe('>>>.><<<<');
});

test('rows are in order of size, the groups on show have one, and equal groups have their differences', async () => {
  const tab = await openJam('=5,5');
  for (const typed of ['4 4 24', '1 1 3', '2 3 11', '3 3 15', '2 2 8']) tab.table.typeIn(...typed.split(' '));
  const rows = rowsOf(tab.shown.details.notes, tab.shown.start);
  expect(rows.map(({ left, right, difference }) => `${left},${right}:${difference ?? ''}`).join(' ')).toBe(
    '1,1: 2,2:5 2,3: 3,3:7 4,4:9 5,5:',
  );
});

test('a prediction stays with its groups, and text that is no number leaves it alone', async () => {
  const tab = await openJam('=3,3');
  tab.table.predict(groupsOf('3,3'), ' 13 ');
  tab.table.predict(groupsOf('1,1'), '2');
  tab.play(THREE_FROM_LEFT);
  expect(() => tab.table.predict(groupsOf('3,3'), '13x')).toThrow('whole number from 0 to 9999, not "13x"');
  expect(tab.csv().slice(1)).toEqual(['1,1,2,,,,', '3,3,13,6,9,15,no']);
  tab.table.predict(groupsOf('1,1'), '');
  expect(tab.predictions()).toEqual([13]);
});

test('typed totals stand in their row, are marked in the CSV, and are removed one by one', async () => {
  const tab = await openJam('=1,1');
  tab.play('1 3 2');
  for (const typed of ['4 4 25', '1 1 4', '4 4 24']) tab.table.typeIn(...typed.split(' '));
  expect(() => tab.table.typeIn('4', '21', '3')).toThrow('right group');
  expect(() => tab.table.typeIn('4', '4', '')).toThrow('The total must be');
  expect(tab.totals()).toEqual([3, undefined]);
  tab.table.removeResult(tab.rows()[1].typed[0]);
  expect(tab.csv()).toEqual([
    'Left,Right,Prediction,Steps,Jumps,Total,Hinted,Typed',
    '1,1,,2,1,3,no,no',
    '1,1,,,,4,,yes',
    '4,4,,,,24,,yes',
  ]);
  expect(toCsv(tab.shown.details.notes, false)).toContain('1,1,,,,3,no,no');
  tab.table.removeRow(groupsOf('1,1'));
  expect(tab.totals()).toEqual([24]);
});

describe('saved tables', () => {
  test("the first release's table opens whole, and its row replays a win", async () => {
    const stored = new Map(Object.entries(JSON.parse(fixture('storage-v1.json'))));
    const tab = await openJam('=3,3', new TestBrowser({ stored }));
    expect([tab.csv().slice(1), tab.told]).toEqual([['1,1,3,2,1,3,yes'], []]);
    tab.table.replay(tab.rows()[0]);
    await tab.clock.pass(10_000);
    expect(tab.river()).toBe('<.>');
  });

  test('several rows for the same groups become one, which loses none of their predictions', async () => {
    const win = (at, prediction, hinted) => ({
      at,
      left: 1,
      right: 1,
      prediction,
      steps: 2,
      jumps: 1,
      hinted,
    });
    const data = {
      rows: [win(1, 2, true), win(2, null, false), win(3, 4, false)],
      predictions: { '1,1': 5 },
    };
    const stored = new Map([['gradual-insanity:lesson:table', JSON.stringify({ version: 1, data })]]);
    const tab = await openJam('=1,1', new TestBrowser({ stored }));
    expect(tab.rows()).toMatchObject([{ total: 3, prediction: 5, otherPredictions: [4, 2] }]);
    tab.play('1 3 2');
    tab.table.predict(groupsOf('1,1'), '3');
    expect(tab.csv().slice(1)).toEqual(['1,1,2,2,1,3,yes', '1,1,3,2,1,3,no', '1,1,4,2,1,3,no']);
  });

  test('restoring again adds nothing, even after a late prediction', async () => {
    const tab = await openJam('=3,3');
    tab.play(THREE_FROM_LEFT);
    tab.table.typeIn('2', '2', '8');
    const own = await tab.backUp();
    await tab.restore(fixture('backup-v1.json'));
    for (const row of tab.rows()) tab.table.predict(row, '7');
    for (const backup of [fixture('backup-v1.json'), own]) await tab.restore(backup);
    expect(tab.csv().slice(1)).toEqual(['1,1,7,2,1,3,yes,no', '2,2,7,,,8,,yes', '3,3,7,6,9,15,no,no']);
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
    tab.table.typeIn('2', '2', '8');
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
      expect([tab.totals(), tab.predictions()]).toEqual([
        [3, 8, undefined],
        [undefined, undefined, 24],
      ]);
      expect(rowsUnderKey(tab)).toMatchObject([{ steps: 2 }]);
      expect([...stored.keys()].filter((key) => key.includes('damaged'))).toHaveLength(1);
    },
  );
});
