import {
  countWaits,
  expectDotsToMatch,
  expectRest,
  expectWholePicture,
  pixelsUnder,
} from './support/canvas.ts';
import { expect, test } from './support/player.ts';
import { unseedDate } from './support/seed.ts';

const PINK = '204,121,167';
const BLUE = '0,114,178';

/** How many of the canvas's pixels under an element are dark enough to be writing. */
const inkUnder = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { data } = document.querySelector('canvas').getContext('2d').getImageData(x, y, width, height);
    return data.filter((red, at) => at % 4 === 0 && red < 60 && data[at + 1] < 60).length;
  });

test('a dot that is wrapping round shows at both ends of its line, and only while it is', async ({
  player,
  page,
}) => {
  await countWaits(page);
  await player.open('#start=BOGP/RSYV/VBOG');
  const cells = page.getByRole('gridcell');
  await player.drag(
    [
      [0, 0],
      [0, 0.4],
    ],
    { release: false },
  );
  await expect.poll(() => pixelsUnder(cells.nth(0), 0.2, 0.5)).toEqual([PINK]);
  await expect.poll(() => pixelsUnder(cells.nth(3), 0.6, 0.5)).toEqual([PINK]);
  await page.mouse.up();
  await player.press('Column 4 down', 'Row 3 left');
  await expectDotsToMatch(player);
  await expectWholePicture(page);
});

test('dots are used again for a board of another shape, and leave nothing behind', async ({
  player,
  page,
}) => {
  await countWaits(page);
  await player.open('#numbered=6x6');
  await player.press('Row 1 left', 'Column 2 up');
  for (const start of ['BOGPRS/RSYVBO', 'BO/GP/RS/YV/BO/GP']) {
    await page.evaluate((hash) => location.assign(hash), `#start=${start}`);
    await expect(page.getByRole('grid').getByRole('row')).toHaveCount(start.split('/').length);
    await player.press('Column 2 down', 'Row 2 right');
    await expectDotsToMatch(player);
    await expectWholePicture(page);
  }
});

test('numbers are still drawn after Pixi has freed what it no longer needs', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await unseedDate(page);
  await page.clock.install();
  await player.open('#numbered=4x4');
  const cell = page.getByRole('gridcell').last();
  await expect.poll(() => inkUnder(cell)).toBeGreaterThan(100);
  const ink = await inkUnder(cell);
  await player.press('Traffic Jam');
  // Pixi looks for garbage after a frame, at most twice a minute.
  for (const rock of ['Rock 5', 'Rock 7', 'Rock 8']) {
    await page.clock.fastForward('02:00');
    await player.press(rock);
  }
  await player.press('Gradual Insanity');
  await expect.poll(() => inkUnder(cell)).toBe(ink);
});

test('after a win the goal is kept for screen readers, but is not drawn over the card', async ({
  player,
  page,
}) => {
  await countWaits(page);
  await player.open('#start=RBB/BBB&goal=BRB/BBB');
  const cell = page.getByRole('table', { name: 'Goal' }).getByRole('cell').first();
  await expectDotsToMatch(player, 'Goal');
  await player.winUnaided();
  await expectRest(page);
  expect(await pixelsUnder(cell, 0.27, 0.27)).not.toEqual([BLUE]);

  await player.press('Try again');
  await expectDotsToMatch(player, 'Goal');
});
