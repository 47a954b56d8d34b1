import { expect, test } from 'vitest';
import { fixture } from '../../core/fixtures.support.ts';
import { openTab, TestBrowser } from '../../core/play.support.ts';
import { toggle } from '../../core/settings.ts';
import { solve } from '../../solver/solve.ts';
import { firstVisit } from './warm-up.ts';

const FIRST = 'warm-up=1';
const kindsIn = ({ browser }) => [...browser.stored.keys()].map((key) => key.split(':')[1]);

async function warmUp(tab) {
  const lengths = [];
  for (;;) {
    const { start, goal, details } = tab.shown;
    lengths.push(solve(start, goal).moves.length);
    tab.play(details.warmUp.solution.join(' '));
    expect(tab.shown.isOver).toBe(true);
    if (!details.warmUp.next) return lengths;
    await tab.controller.open(details.warmUp.next);
  }
}

test('its boards take one, one and two moves, store no result, and never come again', async () => {
  const tab = await openTab(FIRST);
  expect([tab.controller.read(firstVisit), tab.shown.title, tab.shown.tab]).toEqual([
    FIRST,
    'Plus',
    'patterns',
  ]);
  expect(await warmUp(tab)).toEqual([1, 1, 2]);
  expect(kindsIn(tab)).toEqual(['notice']);
  expect(tab.controller.read(firstVisit)).toBeUndefined();
});

test("Scramble deals the pattern's own game, with nothing to bring back", async () => {
  const tab = await openTab('warm-up=2');
  tab.play('U0');
  const { address, record, can, details } = tab.scramble().shown;
  expect([address, record.deal, can.bringBack, details.warmUp]).toEqual([
    'pattern=meadow',
    'full',
    false,
    undefined,
  ]);
  expect([await tab.recent(), tab.win().shown.details.awards[1]]).toEqual([[], expect.any(String)]);
});

test.each(['riddle=today', 'traffic-jam', 'pattern=heart'])('going to %s ends it', async (address) => {
  const tab = await openTab(FIRST);
  await tab.controller.open(address);
  await tab.resume('patterns');
  expect(tab.shown.details.warmUp).toBeUndefined();
});

test('a player with saves never sees it, but choosing a setting does not end it', async () => {
  const { localStorage } = JSON.parse(fixture('storage-1.2.json'));
  const veteran = await new TestBrowser({ stored: new Map(Object.entries(localStorage)) }).open(FIRST);
  expect([veteran.controller.read(firstVisit), veteran.shown.address]).toEqual([undefined, 'pattern=plus']);

  const tab = await openTab(FIRST);
  tab.controller.changeSetting(toggle('sound'), false);
  expect(await warmUp(tab)).toHaveLength(3);
});
