import { describe, expect, test } from 'vitest';
import { bringBack } from '../../core/bring-back.ts';
import { pause, playBack, showSolution } from '../../core/replay.ts';
import { changeGroups, goToLineUp, linkFor, startOver } from '../river/address.ts';
import { openJam, THREE_FROM_LEFT } from './jam.support.ts';

const TEACHERS_LINK = '=2,2&start=RLREL';

describe("a teacher's link", () => {
  test('Start over returns to its position, and the line-up is one command away', async () => {
    const tab = await openJam(TEACHERS_LINK);
    tab.play('3');
    for (const _ of ['once', 'twice']) {
      tab.controller.startOver();
      expect([tab.river(), tab.shown.address]).toEqual(['><>.<', `traffic-jam${TEACHERS_LINK}`]);
    }
    goToLineUp(tab.controller, tab.shown.details.groups);
    expect(tab.river()).toBe('>>.<<');
  });

  test('the game that Start over displaces can be brought back', async () => {
    const tab = await openJam(TEACHERS_LINK);
    tab.play('5 3');
    tab.controller.startOver();
    bringBack(tab.controller);
    expect(tab.played).toEqual([5, 3]);
  });

  test('it leaves the game with the same groups alone, and keeps its own', async () => {
    const own = await openJam('=2,2');
    own.play('2');
    const linked = await openJam(TEACHERS_LINK, own.browser);
    linked.play('5');
    goToLineUp(linked.controller, linked.shown.details.groups);
    expect((await openJam('=2,2', own.browser)).played).toEqual([2]);
    expect((await openJam(TEACHERS_LINK, own.browser)).played).toEqual([5]);
  });

  test('Start over returns to its position after any number of scrambles, and a reload', async () => {
    const tab = (await openJam('=3,3&pupil&start=RRLRELL')).scramble().scramble();
    const later = await openJam(tab.shown.address.replace('traffic-jam', ''), tab.browser);
    startOver(later.controller, later.shown.details);
    expect(later.shown.address).toBe('traffic-jam=3,3&pupil&start=RRLRELL');
  });

  test('is short for the line-up, and spells out any other position', async () => {
    const { shown } = await openJam('=20,20&aids');
    expect(linkFor(shown.start, shown.details)).toBe('traffic-jam=20,20&aids');
    const linked = (await openJam(TEACHERS_LINK)).shown;
    expect(linkFor(linked.start, { aids: false, pupil: 'steps' })).toBe(
      'traffic-jam=2,2&pupil=steps&start=RLREL',
    );
  });

  test('with a faulty position quotes what was typed', async () => {
    await expect(openJam('=2,2&start=RRxLL')).rejects.toThrow('"RRxLL" is not a position');
  });
});

test('other groups start at the line-up, with the aids as they were and the old game on offer', async () => {
  const tab = await openJam('=3,3&aids');
  tab.play('3 5');
  changeGroups(tab.controller, { left: 3, right: 4 }, tab.shown.details);
  changeGroups(tab.controller, { left: 3, right: 3 }, tab.shown.details);
  expect([tab.river(), tab.shown.can.hint]).toEqual(['>>>.<<<', true]);
  bringBack(tab.controller);
  expect(tab.played).toEqual([3, 5]);
});

describe('the aids', () => {
  test('from a lost position the hint says how far to undo', async () => {
    const tab = await openJam('&aids');
    tab.play('5 7 6 4');
    expect(await tab.hint()).toMatchObject({ kind: 'undo', count: 2, remaining: 33 });
  });

  test('a paused solution goes on from where it stands', async () => {
    const tab = await openJam('=3,3&aids');
    showSolution(tab.controller);
    await tab.clock.pass(2000);
    pause(tab.controller);
    const paused = tab.shown.moveCount;
    await tab.clock.pass(2000);
    playBack(tab.controller);
    expect(paused).toBeGreaterThan(0);
    expect(tab.shown.moveCount).toBe(paused);
    await tab.clock.pass(10_000);
    expect([tab.river(), tab.totals()]).toEqual(['<<<.>>>', [15]]);
  });

  test('on a won game the solution plays from the start, and adds no row', async () => {
    const tab = await openJam('=3,3&aids');
    tab.play(THREE_FROM_LEFT);
    showSolution(tab.controller);
    expect(tab.river()).toBe('>>>.<<<');
    await tab.clock.pass(10_000);
    expect([tab.river(), tab.totals()]).toEqual(['<<<.>>>', [15]]);
  });
});
