import { expect, test } from './support/player.ts';
import { solutionOf } from './support/riddles.ts';

/** Notes the pitch of every note that starts, and every vibration. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    Object.assign(window, { notes: [], buzzes: [] });
    navigator.audioSession = { type: 'auto' };
    navigator.vibrate = (pattern) => window.buzzes.push(pattern);
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...times) {
      window.audio = this.context;
      window.notes.push(Math.round(this.frequency.value));
      return start.apply(this, times);
    };
  }),
);

/** The notes that a press brings. It waits until the speaker has gone back to sleep. */
async function hear(player, name) {
  const { page } = player;
  await page.evaluate('notes.length = 0');
  await player.press(name);
  await page.waitForFunction(() => window.notes.length > 0 && window.audio.state === 'suspended');
  return page.evaluate('notes');
}

test('a good move and a bad one sound alike, a star is brighter than a win, and then nothing runs', async ({
  player,
  page,
}) => {
  const [first, second] = solutionOf(11);
  await player.open('#riddle=11');
  expect(await page.evaluate('window.audio')).toBeUndefined();
  const good = await hear(player, first);
  const star = await hear(player, second);
  await player.press('Start over');
  expect(await hear(player, 'Row 1 left')).toEqual(good);
  for (const name of ['Row 1 right', first]) await hear(player, name);
  const win = await hear(player, second);
  expect([good.length, win.length, star.length]).toEqual([1, 3, 4]);
  expect(Math.max(...star)).toBeGreaterThan(Math.max(...win));
  expect(await page.evaluate('navigator.audioSession.type')).toBe('ambient');
  expect(await page.evaluate('buzzes.length')).toBe(6);

  await player.press('Traffic Jam');
  const hop = await hear(player, 'Rock 5');
  expect([hop.length, hop[0] === good[0]]).toEqual([1, false]);
});

test('the switch under More silences both sound and vibration, and is remembered', async ({
  player,
  page,
}) => {
  await player.open('#riddle=1');
  await player.more();
  await player.choose('Sound');
  await player.reload();
  await player.press(...solutionOf(1));
  await expect(player.status).toContainText('Goal achieved');
  await player.more();
  await player.choose('Sound');
  expect(await page.evaluate('[notes, buzzes]')).toEqual([[], []]);
  expect(await hear(player, 'Undo')).toHaveLength(1);
});
