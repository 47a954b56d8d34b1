import { createServer } from 'vite';
import { countWaits, expectDotsToMatch } from './support/canvas.ts';
import { expect, test } from './support/player.ts';

test('the development server shows the same board as the build', async ({ player, page }) => {
  test.slow();
  await countWaits(page);
  await player.open('#start=BOGP/RSYV/VBOG');
  const built = await page.getByRole('grid').boundingBox();

  const server = await createServer({ logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
  try {
    await server.listen();
    await page.goto(`${server.resolvedUrls.local[0]}#start=BOGP/RSYV/VBOG`);
    await player.canvasIsShown();
    await player.press('Row 1 left');
    await expectDotsToMatch(player);
    expect(await page.getByRole('grid').boundingBox()).toEqual(built);
  } finally {
    await page.goto('about:blank');
    await server.close();
  }
});
