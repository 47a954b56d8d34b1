import { expect, test } from 'vitest';
import { winMessage } from '../common/share-message.ts';
import { ROTATION_CODES } from '../rotation/board/rules.ts';
import { canStillWinStar } from '../rotation/patterns/view/verdict.ts';
import { TableCommands } from '../traffic-jam/lesson/commands.ts';
import { settled, silentSolver } from './doubles.support.ts';
import { openTab, TestBrowser } from './play.support.ts';
import { resetProgress } from './progress.ts';
import { factsOf, noteFacts } from './scramble-log.ts';

const LOG_KEY = 'gradual-insanity:scramble-log:latest';

async function hintedPlus() {
  const tab = (await openTab('pattern=plus')).scramble();
  await tab.hint();
  return tab;
}

test('a scramble that the player has just dealt starts clean, even if it equals one that was hinted', async () => {
  const tab = await hintedPlus();
  const { start } = tab.win().shown.record;
  do tab.scramble();
  while (tab.shown.record.start !== start);
  const later = await tab.browser.open(tab.shown.link);
  expect(later.shown.record.hinted).toBe(false);
  expect(tab.win().shown.record.result).toMatchObject({ hinted: false });
  expect(tab.shown.record.result.isRepeat).toBeUndefined();
});

test("a hint in another tab counts for this tab's last move", async () => {
  const tab = await openTab('start=CAB/DEF', silentSolver);
  const other = await tab.browser.open('name=Copy&start=CAB/DEF&vs=100', silentSolver);
  other.controller.hint();
  tab.play('L0');
  expect(tab.shown.record.result.hinted).toBe(true);
});

test('the hints in the games of an earlier release count at every address', async () => {
  const old = await hintedPlus();
  old.browser.stored.delete(LOG_KEY);
  const tab = await new TestBrowser({ stored: old.browser.stored }).open(old.shown.link);
  await settled();
  expect(tab.shown.record.hinted).toBe(true);
});

test.each(['pattern=plus', 'riddle=3'])(
  "an earlier release's hinted win at #%s is known to a challenge on it",
  async (address) => {
    const old = (await openTab(address)).scramble();
    await old.hint();
    const challenge = winMessage(ROTATION_CODES, old.win().shown, old.shown.record.result).address;
    old.scramble('L0').scramble();
    await settled();
    old.browser.stored.delete(LOG_KEY);
    const tab = await old.browser.open(challenge);
    await settled();
    expect(tab.shown.scramble.best).toMatchObject({ isSolved: true, hinted: true });
  },
);

test('the log travels in a backup, and Reset progress forgets it', async () => {
  const first = await hintedPlus();
  const { link } = first.shown;
  const tab = await openTab(link);
  await tab.restore(await first.scramble().backUp());
  expect(tab.shown.record.hinted).toBe(true);
  await resetProgress(tab.controller);
  expect(tab.shown.record.hinted).toBe(false);
});

test('the log keeps the latest thousand', async () => {
  const { saves } = await openTab('pattern=plus', silentSolver);
  noteFacts(saves, ...Array.from({ length: 1001 }, (_, index) => [`key${index}`, { isSeen: true }]));
  expect([0, 1, 1000].map((index) => factsOf(saves, `key${index}`).isSeen)).toEqual([undefined, true, true]);
});

test.each([
  ['traffic-jam=2,2&aids', false],
  ['traffic-jam=2,2&aids&start=RLREL', true],
])('at #%s a hint outlasts Start over: %s; but never the class', async (address, isHinted) => {
  const tab = await openTab(address);
  await tab.hint();
  tab.controller.startOver();
  expect(tab.shown.record.hinted).toBe(isHinted);
  new TableCommands(tab.controller, 'table').clear();
  expect(tab.shown.record.hinted).toBe(false);
});

test('Watch par gives up no star once the pattern has one', async () => {
  const tab = await openTab('pattern=plus');
  const isAtStakeAfter = async (detour) => {
    tab.scramble(detour).win();
    await settled();
    return canStillWinStar(tab.shown);
  };
  const long = 'L0 R0 L0 R0 L0 R0';
  expect([await isAtStakeAfter(long), await isAtStakeAfter(''), await isAtStakeAfter(long)]).toEqual([
    true,
    false,
    false,
  ]);
});
