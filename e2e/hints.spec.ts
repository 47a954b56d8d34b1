import { isBlack } from './support/canvas.ts';
import { expect, test } from './support/player.ts';

const LINK = '#4x4:13,8,10,3,1,16,5,12,7,2,15,9,4,14,6,11';

test.use({ reducedMotion: 'reduce' });

for (const name of ['Meadow', 'Sixteen', 'Rainbow']) {
  test(`hints lead to the goal of ${name}`, async ({ player }) => {
    await player.open();
    await player.square(name).click();
    await player.press('Scramble');
    await player.winWithHints();
    expect(await player.board()).toEqual(await player.board('Goal'));
    await expect(player.square(name)).toHaveAccessibleName(/, solved with hints$/);
  });
}

test('a proven hint is as short as plain search finds, and the next move clears it', async ({ player }) => {
  await player.open('#start=GSY/YGS/GYS&goal=SSS/YYY/GGG');
  const hint = await player.hint();
  expect(hint).toMatchObject({ remaining: (await player.way()).length, isProven: true });
  await player.press('Row 1 left');
  await expect(player.status).not.toContainText('Hint');
});

test('wandering off the plan, and moving during a search, bring no stale hint', async ({ player, page }) => {
  // Holds the worker's replies back until the test lets them go, so that the move surely comes first.
  await page.addInitScript(() => {
    window.held = [];
    window.Worker = class extends Worker {
      addEventListener(type, listener) {
        super.addEventListener(type, (event) =>
          window.isHolding ? window.held.push(() => listener(event)) : listener(event),
        );
      }
    };
  });
  await player.open('#numbered=5x5');
  await player.press('Scramble');
  await expect(page.getByText(/^Par/)).toBeVisible();
  const first = await player.hint();
  await player.press('Row 1 left', 'Column 2 up', 'Row 4 left');
  await page.evaluate('window.isHolding = true');
  await player.press('Hint');
  await page.waitForFunction(() => window.held.length > 0);
  await player.press('Column 5 down');
  await page.evaluate('window.isHolding = false; window.held.forEach((release) => release())');
  await expect(player.status).toContainText('Column 5 down.');
  expect((await player.hint()).remaining).toBeLessThanOrEqual(first.remaining + 4);
  await player.winWithHints();
});

test('a worker that fails is replaced, and the player is told when none can be had', async ({
  player,
  page,
}) => {
  await page.route(/solver-worker/, (route) => route.abort());
  await player.open(LINK);
  await player.press('Hint');
  await expect(player.status).toContainText('No hint can be had');
  await page.unroute(/solver-worker/);
  await player.winWithHints();
});

test('Show solution can be paused, undone and resumed, and counts as a hint', async ({ player }) => {
  await player.open();
  await player.square('Sixteen').click();
  await player.press('Scramble');
  const start = await player.board();
  await player.more('Show solution');
  await expect(player.button('Undo')).toBeEnabled();
  await player.press('Pause');
  while (await player.button('Undo').isEnabled()) await player.press('Undo');
  expect(await player.board()).toEqual(start);
  await player.press('Resume');
  await expect(player.status).toContainText('Goal achieved');
  await expect(player.square('Sixteen')).toHaveAccessibleName(/with hints/);
  await expect(player.button('Next pattern')).toBeVisible();
});

test('a gentle scramble is a few moves, and earns no black square', async ({ player }) => {
  await player.open();
  await player.more('Settings');
  await player.choose('Gentle');
  await player.square('Saltire').click();
  await player.press('Scramble');
  await player.winUnaided();
  await expect(player.status).toContainText(/in [34] moves/);
  await expect(player.square('Saltire')).toHaveAccessibleName('Pattern: Saltire');
  expect(await isBlack(player.square('Saltire'))).toBe(false);
});

test('a hint never shows a longer way than par', async ({ player, page }) => {
  await player.open('#pattern=rainbow');
  await player.press('Scramble', 'Hint');
  const par = Number((await page.getByText(/^Par \d/).textContent()).slice(4));
  await expect(player.status).toContainText('Hint: ');
  expect(Number(/(\d+) moves to go/.exec(await player.status.textContent())[1])).toBeLessThanOrEqual(par);
});
