import { beforeAll, describe, expect, test } from 'vitest';
import { silentSolver } from '../../core/doubles.support.ts';
import { openTab, TestBrowser } from '../../core/play.support.ts';
import { teach } from './commands.ts';
import { loadMethod } from './tutor.ts';

const SEVEN_NEXT = 'start=1,2,3,4/5,6,14,11/7,16,9,13/10,8,15,12';
const LAST_ROW = 'start=1,2,3,4/5,6,7,8/9,10,11,12/13,15,16,14';

beforeAll(loadMethod);

describe('Teach me', () => {
  test('scrambles a solved board, counts as a hint, and leads to a win', async () => {
    const tab = await openTab('pattern=picnic', silentSolver);
    teach(tab.controller, true);
    while (!tab.shown.isOver) tab.controller.play(tab.shown.details.teaching.next);
    expect(tab.shown.board).toEqual(tab.shown.goal);
    expect(tab.shown.details.awards).toContain('hinted');
    expect(tab.shown.details.teaching).toBeUndefined();
  });

  test('keeps its step through a reload, when the board alone would give another', async () => {
    const browser = new TestBrowser();
    const tab = await browser.open(SEVEN_NEXT, silentSolver);
    teach(tab.controller, true);
    tab.play('D2 R2');
    const { teaching } = (await browser.open(SEVEN_NEXT, silentSolver)).shown.details;
    expect(teaching).toMatchObject({ title: 'Bring 7 home', next: 'R2', isAstray: false });
  });

  test('finds the trick again after it was switched off', async () => {
    const tab = await openTab(LAST_ROW, silentSolver);
    teach(tab.controller, true);
    tab.play('U3 R3 R3 D3');
    const { teaching } = tab.shown.details;
    teach(tab.controller, false);
    teach(tab.controller, true);
    expect(tab.shown.details.teaching).toEqual(teaching);
  });

  test('explains its marks until a step with squares has been made', async () => {
    const tab = await openTab('start=2,1,3/4,5,6/7,9,8', silentSolver);
    teach(tab.controller, true);
    const keys = [];
    for (; !tab.shown.isOver; tab.controller.play(tab.shown.details.teaching.next))
      keys.push(`${Math.min(tab.shown.details.teaching.finished, 2)}:${tab.shown.details.showsKey}`);
    expect([...new Set(keys)]).toEqual(['0:true', '1:true', '2:false']);
  });

  test("blames a move that leaves the step only if it was not a hint's", async () => {
    const hinted = await openTab(SEVEN_NEXT);
    const own = await openTab(SEVEN_NEXT);
    for (const tab of [hinted, own]) teach(tab.controller, true);
    do {
      const { move } = await hinted.hint();
      for (const tab of [hinted, own]) tab.play(move);
    } while (!hinted.shown.details.teaching.isAstray);
    expect([hinted, own].map(({ shown }) => shown.details.teaching.reason)).toEqual([
      'The way back to this step takes 1 move.',
      'That move was not part of this step.',
    ]);
  });

  test('counts a long drag, and follows one that is drawn back', async () => {
    const tab = await openTab(SEVEN_NEXT, silentSolver);
    teach(tab.controller, true);
    for (const move of ['D2', 'R2', 'R2', 'U2']) tab.controller.drag(move);
    expect(tab.shown.details.teaching.title).toBe('Bring 8 home');
    tab.controller.retract();
    expect(tab.shown.details.teaching).toMatchObject({ title: 'Bring 7 home', next: 'U2' });
  });
});

describe('the offer of Teach me', () => {
  const offersDuring = (tab, count) =>
    Array.from({ length: count }, () => {
      tab.play('L3');
      return Number(tab.shown.details.suggestsTeaching);
    }).join('');

  test('comes after some moves on the last row, is no hint, survives a reload and returns in a later game', async () => {
    const browser = new TestBrowser();
    const tab = await browser.open(LAST_ROW, silentSolver);
    expect(offersDuring(tab, 12)).toMatch(/^0{4,}1{4,}$/);
    expect(tab.shown.record.hinted).toBe(false);
    expect((await browser.open(LAST_ROW, silentSolver)).shown.details.suggestsTeaching).toBe(true);
    tab.controller.tryAgain();
    expect(offersDuring(tab, 12)).toMatch(/^0{4,}1{4,}$/);
  });

  test('ends when another dot is finished', async () => {
    const tab = await openTab(LAST_ROW.replace('13,15,16,14', '13,15,14,16'), silentSolver);
    offersDuring(tab, 8);
    tab.play('U2 R3 D2 L3 L3 U2 R3');
    expect(tab.shown.details.suggestsTeaching).toBe(true);
    tab.play('D2');
    expect(tab.shown.details.suggestsTeaching).toBe(false);
  });

  test('leads back to the last row for as long as it stands', async () => {
    const wrecking = 'D0 R0 D1 L1 U2 R2 D3 R0 D2 L1'.split(' ');
    for (let count = 1; count <= wrecking.length; count++) {
      const tab = await openTab(LAST_ROW, silentSolver);
      offersDuring(tab, 8);
      tab.play(wrecking.slice(0, count).join(' '));
      expect(tab.shown.details.suggestsTeaching).toBe(count <= 8);
      teach(tab.controller, true);
      if (count <= 8) expect(tab.shown.details.teaching.heading).toContain('Row 4 of 4');
    }
  });

  test('comes to a player who only looks at the last row, but not while they are away', async () => {
    const tab = await openTab(LAST_ROW, silentSolver);
    tab.play('L3');
    tab.controller.setInView(false);
    await tab.clock.pass(600_000);
    tab.controller.setInView(true);
    expect(tab.shown.details.suggestsTeaching).toBe(false);
    await tab.clock.pass(30_000);
    expect(tab.shown.details.suggestsTeaching).toBe(true);
  });

  test('does not come while a higher row is wrong', async () => {
    const tab = await openTab(SEVEN_NEXT, silentSolver);
    expect(offersDuring(tab, 24)).not.toContain('1');
  });
});
