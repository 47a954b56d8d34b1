import { expectDotsToMatch } from './support/canvas.ts';
import { expect, test } from './support/player.ts';

const PIXI = /assets.pixi-/;

/** Holds Pixi back until the returned function is called. */
async function holdPixi(page) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(PIXI, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

/** The share of the screen that plainly differs between two screenshots. Smoothed edges and type may differ a little. */
function shareThatDiffers(page, ...shots) {
  return page.evaluate(
    async (files) => {
      const [before, after] = await Promise.all(
        files.map(async (bytes) => {
          const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
          context.filter = 'blur(1.5px)';
          context.drawImage(picture, 0, 0);
          return context.getImageData(0, 0, picture.width, picture.height).data;
        }),
      );
      return before.filter((value, index) => Math.abs(value - after[index]) > 40).length / before.length;
    },
    shots.map((shot) => [...shot]),
  );
}

/** Lets Pixi come, and returns the share of the screen that changes. */
async function changeAtTakeover(player, release) {
  const { page } = player;
  await page.locator('.stills').waitFor();
  const still = await page.screenshot({ animations: 'disabled' });
  release();
  await player.canvasIsShown();
  return shareThatDiffers(page, still, await page.screenshot({ animations: 'disabled' }));
}

const STATES = {
  'the warm-up': [''],
  'a riddle with its small dots': ['#riddle=12'],
  'a won picture': ['#start=RBB/BBB&goal=BRB/BBB', 'Row 1 right'],
  'Teach me': ['#start=5,2,3/4,1,6/7,9,8/10,12,11', 'Teach me'],
  'a race': ['#race=5x5', 'Scramble'],
  'a picture being painted': ['#make'],
};

for (const [name, [hash, ...presses]] of Object.entries(STATES))
  for (const [colorScheme, width, height] of [
    ['light', 1280, 800],
    ['dark', 360, 640],
  ])
    test(`nothing is seen to change when the canvas takes over ${name}, ${colorScheme}`, async ({
      player,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      const release = await holdPixi(page);
      await page.goto(`./${hash}`);
      await player.press(...presses);
      if (presses.includes('Teach me')) await expect(player.status).toContainText('Next: ');
      if (presses.includes('Row 1 right')) await player.button('Watch par').waitFor();
      expect(await changeAtTakeover(player, release)).toBeLessThan(0.0001);
    });

test('a board can be dragged before Pixi has come, and the drag goes on after it has', async ({
  player,
  page,
}) => {
  const release = await holdPixi(page);
  await page.goto('./#start=BOGP/RSYV/VBOG');
  await player.puzzle.waitFor();
  const drawing = () => page.locator('.stills').innerHTML();
  const before = await drawing();
  await player.drag(
    [
      [0, 0],
      [0, 1],
    ],
    { release: false },
  );
  await player.expectMoves(1);
  await expect.poll(drawing).not.toBe(before);
  release();
  await player.canvasIsShown();
  const { x, y, width, height } = await page.getByRole('gridcell').nth(2).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.up();
  await player.expectMoves(2);
  await expectDotsToMatch(player);
});

test('if Pixi never comes, the board can still be won', async ({ player, page }) => {
  await page.route(PIXI, (route) => route.abort());
  const failure = page.waitForEvent('requestfailed');
  await page.goto('./#start=RBB/BBB&goal=BRB/BBB');
  await failure;
  await player.press('Row 1 right');
  await expect(player.status).toContainText('Goal achieved');
  await expect(page.locator('.stills')).toBeVisible();
});

test('in forced colours too, nothing is seen to change', async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark', reducedMotion: 'reduce' });
  const release = await holdPixi(page);
  await page.goto('./#riddle=12');
  expect(await changeAtTakeover(player, release)).toBeLessThan(0.0001);
});
