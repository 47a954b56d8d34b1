import { expect, test } from './support/player.ts';

const back = (page) => page.evaluate(() => history.back());

test('Back closes a frame and stays in the race, and the next Back leaves it', async ({ player, page }) => {
  await player.open('#riddle=3');
  await player.switchTo('Race');
  await player.press('Scramble', 'Row 1 left');
  for (const names of [['Help'], ['More', 'Settings']]) {
    await player.press(...names);
    await expect(player.dialog).toBeVisible();
    await back(page);
    await expect(player.dialog).toBeHidden();
    await expect(page).toHaveURL(/#race=5x5$/);
    await player.expectMoves(1);
  }
  await player.press('Help');
  await player.press('Close');
  await back(page);
  await expect(page.getByText('Solve it in')).toBeVisible();
  await page.evaluate(() => history.forward());
  await expect(page).toHaveURL(/#race=5x5$/);
});

test("Back during a second Watch par returns to this pattern's card, after closing a frame", async ({
  player,
  page,
}) => {
  const card = page.getByRole('region', { name: 'Result' });
  await player.open();
  await player.press('Scramble');
  await player.winWithHints();
  await player.press('Watch par', 'Back to game', 'Next pattern');
  await player.winWithHints();
  const name = await card.getByRole('heading').textContent();
  await player.press('Watch par', 'Help');
  await expect(player.dialog).toBeVisible();
  await back(page);
  await expect(player.dialog).toBeHidden();
  await expect(player.button('Back to game')).toBeVisible();
  await back(page);
  await expect(player.button('Back to game')).toBeHidden();
  await expect(card.getByRole('heading')).toHaveText(name);
  await player.reload();
  await expect(card.getByRole('heading')).toHaveText(name);
});
