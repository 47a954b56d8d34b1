import { countWaits, expectDotsToMatch, expectRest, pixelsUnder } from './support/canvas.ts';
import { expect, test } from './support/player.ts';
import { solutionOf } from './support/riddles.ts';
import { unseedDate } from './support/seed.ts';

/** Drags from where the hand's fingertip is to where its arrow points. */
async function followHand({ page }) {
  const { x, y, width, height } = await page.locator('.hand').boundingBox();
  const [from, to] = await page.locator('.hand .way path').evaluate((path) =>
    [0, 85].map((length) => {
      const point = path.getPointAtLength(length).matrixTransform(path.getScreenCTM());
      return [point.x, point.y];
    }),
  );
  expect(Math.hypot(from[0] - x - width / 2, from[1] - y - height / 2)).toBeLessThan(2);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

test('a newcomer follows the hand to three wins and a first riddle, and nothing is stored for them', async ({
  player,
  page,
}) => {
  await player.open();
  for (const pattern of ['Plus', 'Meadow']) {
    await expect(player.square(pattern)).toHaveAttribute('aria-current', 'true');
    await followHand(player);
    await expect(player.status).toHaveText('Goal achieved in 1 move.');
    await page.keyboard.press('Enter');
    await player.expectMoves(0);
  }
  await expect(page.locator('.hand')).toHaveCount(0);
  await player.press('Row 2 left', 'Row 3 left');
  await expect(page.locator('.primary')).toHaveText(['Undo']);
  await player.press('Undo', 'Undo');
  expect(await player.way()).toHaveLength(2);
  await player.winUnaided();
  await expect(player.button(/^Pattern: .*solved/)).toHaveCount(0);
  expect(Object.keys(await player.stored())).toEqual(['gradual-insanity:notice:warmed up']);

  await player.press('Try a riddle', ...solutionOf(1));
  await expect(player.status).toContainText('A star!');
  await page.goBack();
  await expect(player.status).toContainText('Press Scramble');
});

test('a reload keeps the warm-up, and the menu bar ends it for good', async ({ player, page }) => {
  await player.open();
  await player.press('Row 1 right', 'Next');
  await player.reload();
  await expect(page.locator('.hand')).toHaveCount(1);
  await player.square('Plus').click();
  await expect(player.status).toContainText('Press Scramble');
  await page.goto('about:blank');
  await player.open();
  expect(await player.board()).toEqual(await player.board('Goal'));
  await expect(page.locator('.hand')).toHaveCount(0);
});

test('a newcomer on a link gets the hand once, on a line that the solution leaves alone', async ({
  player,
  page,
}) => {
  await player.open('#start=OBB/OOO/BOB&goal=BOB/OOO/BOB');
  await expect(page.locator('.hand')).toHaveText('Drag any row or column');
  const { y, height } = await page.locator('.hand').boundingBox();
  expect(y + height / 2).toBeCloseTo((await player.centreOf(player.button('Row 2 left')))[1], 0);
  await expect(page.locator('.hand')).toBeHidden();
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  await player.press('Row 3 left', 'Undo');
  await player.reload();
  await expect(page.locator('.hand')).toHaveCount(0);
});

test('a tap on a dot nudges its row and then its column, and makes no move', async ({ player, page }) => {
  await unseedDate(page);
  await page.clock.install();
  await player.open('#start=BOGP/RSYV/VBOG');
  await page.clock.pauseAt(Date.now() + 60_000);
  const cells = player.puzzle.getByRole('gridcell');
  /** The cells whose dots have left this point near their rim. */
  const shifted = async (across, down) =>
    (await pixelsUnder(cells, across, down)).flatMap((colour, cell) =>
      colour === '253,252,249' ? [cell] : [],
    );
  await page.mouse.click(...(await player.centreOf(cells.nth(6))));
  await page.clock.runFor(110);
  expect(await shifted(0.15, 0.5)).toEqual([4, 5, 6, 7]);
  await page.clock.runFor(240);
  expect(await shifted(0.5, 0.15)).toEqual([2, 6, 10]);
  await page.clock.runFor(300);
  expect(await shifted(0.5, 0.15)).toEqual([]);
  await expectDotsToMatch(player);
  await player.expectMoves(0);
});

test('free play and a finished game bring no talk of the last game', async ({ player, page }) => {
  await countWaits(page);
  await player.open('#pattern=plus');
  await player.press('Row 1 left', 'Scramble');
  await expect(page.getByText('last game')).toHaveCount(0);
  await player.winUnaided();
  await player.press('Scramble');
  await expect(page.getByText('last game')).toHaveCount(0);
  await player.press('Row 1 left', 'Scramble');
  await expect(player.button('Bring back last game')).toBeVisible();
  await expectRest(page);
});

test('a past day is marked as one of the Riddles, and its Help offers no Scramble', async ({ player }) => {
  await player.open('#daily=2026-12-20');
  await expect(player.button('Riddles')).toHaveAttribute('aria-current', 'true');
  const underlineOf = (name) =>
    player.button(name).evaluate((tab) => getComputedStyle(tab, '::before').content);
  expect([await underlineOf('Riddles'), await underlineOf('Today')]).toEqual(['""', 'none']);
  await player.press('Help');
  await expect(player.dialog).toContainText('Par is');
  await expect(player.dialog).not.toContainText('Scramble');
});

test('on a phone a first win has room above its buttons, whole lines of its link, and no empty averages', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open('#pattern=plus');
  await player.press('Scramble');
  await player.winWithHints();
  const aim = await page.locator('.result .words').boundingBox();
  expect((await player.button('Share').boundingBox()).y - aim.y - aim.height).toBeGreaterThanOrEqual(6);
  await player.press('Share');
  const lines = await player.dialog
    .getByRole('textbox', { name: 'Link' })
    .evaluate((box) => box.clientHeight / Number.parseFloat(getComputedStyle(box).lineHeight));
  expect(lines).toBeCloseTo(2, 1);
  await player.press('Close');
  await player.more('Results');
  await expect(player.dialog.getByRole('rowheader')).toHaveText(['Best', 'Latest']);
  await expect(player.dialog.getByRole('button', { name: 'Patterns' })).toContainText('0 of 16 squares');
});
