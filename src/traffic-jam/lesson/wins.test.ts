import { expect, test } from 'vitest';
import { TestBrowser } from '../../core/play.support.ts';
import { playBack, showSolution } from '../../core/replay.ts';
import { openJam, THREE_FROM_LEFT, THREE_FROM_RIGHT } from '../game/jam.support.ts';
import { changeGroups } from '../river/address.ts';

test('the same groups keep one row, however often and by whichever way they are won', async () => {
  const tab = await openJam('=3,3');
  const { controller } = tab;
  tab.table.predict(tab.shown.start, '13');
  tab.play(THREE_FROM_LEFT);
  const waysToTheEnd = [
    () => [controller.undo(), controller.redo()],
    () => [controller.undo(), tab.play('4')],
    async () => [controller.undo(), await controller.open('traffic-jam=3,3'), tab.play('4')],
    () => [controller.seek(0), tab.play(THREE_FROM_RIGHT)],
    () => [controller.startOver(), tab.play(THREE_FROM_LEFT)],
    () => playBack(controller),
    () => tab.table.replay(tab.rows()[0]),
  ];
  for (const go of waysToTheEnd) {
    await go();
    await tab.clock.pass(10_000);
    expect([tab.river(), tab.csv().slice(1)], `${go}`).toEqual(['<<<.>>>', ['3,3,13,6,9,15,no']]);
  }
});

test('a win from another position has no row', async () => {
  const tab = await openJam('=1,1&start=ERL');
  tab.play('3 2');
  expect([tab.shown.isOver, tab.rows()]).toEqual([true, []]);
});

test.each([
  [
    'a hint on each move',
    async (tab) => {
      while (!tab.shown.isOver) tab.controller.play((await tab.hint()).move);
    },
  ],
  ['Show solution', (tab) => [showSolution(tab.controller), tab.clock.pass(10_000)][1]],
])(
  'an unaided win that is made again with %s is a win with hints, which does not replace it in the table',
  async (_, winAgain) => {
    for (const moves of [THREE_FROM_LEFT, THREE_FROM_RIGHT]) {
      const tab = await openJam('=3,3&aids');
      const hints = () => [tab.shown.record.result.hinted, tab.rows()[0].win.hinted];
      tab.play(moves);
      tab.controller.seek(0);
      await winAgain(tab);
      expect(hints()).toEqual([true, false]);
      tab.controller.startOver();
      tab.play(moves);
      expect(hints()).toEqual([false, false]);
    }
  },
);

test("a pupil's table is their own, also on the teacher's computer, and follows them to other groups", async () => {
  const teacher = await openJam('=1,1');
  teacher.play('1 3 2');
  const pupil = await openJam('=1,1&PUPIL', teacher.browser);
  expect([pupil.river(), pupil.rows()]).toEqual(['>.<', []]);
  changeGroups(pupil.controller, { left: 1, right: 2 }, pupil.shown.details);
  pupil.play('1 3 2 4 3');
  expect([pupil.shown.address, pupil.totals()]).toEqual(['traffic-jam=1,2&pupil', [5]]);
  expect((await openJam('', teacher.browser)).totals()).toEqual([3]);
});

test('an unaided win replaces a hinted one in the table', async () => {
  const tab = await openJam('=1,1&aids');
  await tab.hint();
  const hints = [1, 2].map(() => {
    tab.play('1 3 2');
    tab.controller.startOver();
    return tab.rows()[0].win.hinted;
  });
  expect(hints).toEqual([true, false]);
});

test.each([
  [['traffic-jam=2,2&pupil'], 'traffic-jam=2,2&pupil'],
  [['traffic-jam=2,2&pupil', 'traffic-jam=3,3'], 'traffic-jam=3,3'],
])(
  'after following the links %j without a move, Today and a reload, the tab leads to #%s',
  async (links, address) => {
    const browser = new TestBrowser();
    for (const link of links) await (await browser.open(link)).controller.open('riddle=today');
    const tab = await browser.open();
    await tab.controller.resume('traffic-jam');
    expect(tab.shown.address).toBe(address);
  },
);

test.each(['1,000', ' 1 000', '1000'])('a prediction of %j is a thousand', async (text) => {
  const tab = await openJam('=3,3');
  tab.table.predict(tab.shown.start, text);
  expect(tab.rows()[0].prediction).toBe(1000);
});
