import { expect, test } from 'vitest';
import { openJam, THREE_FROM_LEFT, THREE_FROM_RIGHT } from '../game/jam.support.ts';
import { predict, predictionFor, replayRow } from './commands.ts';
import { toCsv } from './table.ts';

async function wonOnce() {
  const tab = await openJam('=3,3');
  tab.play(THREE_FROM_LEFT);
  return tab;
}

test.each([
  ['the other side', THREE_FROM_RIGHT],
  ['the same side', THREE_FROM_LEFT],
])('a second win from the beginning, from %s, adds a row and takes the prediction', async (_, moves) => {
  const tab = await wonOnce();
  tab.controller.seek(0);
  predict(tab.controller, tab.shown, '14');
  tab.play(moves);
  expect(tab.totals()).toEqual([15, 15]);
  expect(tab.predictions()).toEqual([null, 14]);
  tab.controller.startOver();
  expect(predictionFor(tab.shown)).toBeUndefined();
});

test('a repeated win counts although a move was undone and redone on the way', async () => {
  const tab = await wonOnce();
  tab.controller.seek(0);
  tab.play('3 5 6');
  tab.controller.undo();
  tab.controller.redo();
  tab.play(THREE_FROM_LEFT.slice('3 5 6 '.length));
  expect(tab.totals()).toEqual([15, 15]);
});

test.each([
  ['a reload', 'traffic-jam=3,3'],
  ['switching the aids on', 'traffic-jam=3,3&aids'],
])('a repeated win counts although %s came halfway', async (_, address) => {
  const tab = await wonOnce();
  tab.controller.seek(0);
  tab.play('3 5 6');
  await tab.controller.open(address);
  tab.play(THREE_FROM_LEFT.slice('3 5 6 '.length));
  expect(tab.totals()).toEqual([15, 15]);
});

test('Redo, the record, a replay and a last move made again add no row', async () => {
  const tab = await wonOnce();
  const { controller } = tab;
  const waysToTheEnd = [
    () => [controller.undo(), controller.redo()],
    () => [controller.undo(), tab.play('4')],
    () => [controller.seek(0), controller.seek(15)],
    () => [controller.seek(0), tab.play('3'), controller.seek(14), tab.play('4')],
    () => [controller.seek(0), ...THREE_FROM_LEFT.split(' ').map(() => controller.redo())],
    () => controller.playBack(),
    () => replayRow(tab.controller, tab.rows()[0]),
    () => [controller.seek(0), tab.play(THREE_FROM_LEFT)],
  ];
  for (const go of waysToTheEnd) {
    go();
    await tab.clock.pass(10_000);
    expect([tab.river(), tab.totals()], `${go}`).toEqual(['<<<.>>>', [15]]);
  }
});

test('a row has its prediction and its hint, and a win from another position has no row', async () => {
  const tab = await openJam('=1,2');
  predict(tab.controller, tab.shown, '6');
  tab.play('1 3 2 4 3');
  await tab.controller.open('traffic-jam=1,2&aids');
  tab.controller.startOver();
  await tab.hint();
  await tab.controller.open('traffic-jam=1,2');
  tab.play('1 3 2 4 3');
  await tab.controller.open('traffic-jam=1,1&start=ERL');
  tab.play('3 2');
  expect(tab.shown.isOver).toBe(true);
  expect(toCsv(tab.rows())).toBe(
    'Left,Right,Prediction,Steps,Jumps,Total,Hinted\r\n1,2,6,3,2,5,no\r\n1,2,,3,2,5,yes\r\n',
  );
});
