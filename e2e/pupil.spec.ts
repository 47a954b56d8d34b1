import { expect, test } from './support/player.ts';

test('a prediction that is refused leaves the one before it, and says why', async ({ player, page }) => {
  await player.open('#traffic-jam=3,3&pupil');
  const field = page.getByRole('textbox', { name: 'Prediction for 3 and 3' });
  for (const [text, kept, alerts] of [
    ['24.5', '', 1],
    ['1,000', '1000', 0],
    ['12345', '1000', 1],
  ]) {
    await field.selectText();
    await page.keyboard.type(text);
    await field.blur();
    await expect(field).toHaveValue(kept);
    await expect(player.alert).toHaveCount(alerts);
  }
});

test('with the formula sent, the river is nearly as high as without it', async ({ player, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const heightAt = async (hash, part) => {
    await player.open(hash);
    await expect(page.getByText(part).first()).toBeInViewport({ ratio: 0.99 });
    return (await page.locator('.river').boundingBox()).height;
  };
  const plain = await heightAt('#traffic-jam&pupil', 'My rule');
  expect(await heightAt('#traffic-jam&pupil=formula', 'a × b + a + b')).toBeGreaterThan(0.9 * plain);
});

test('the Picture follows the current move', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open('#traffic-jam=8,8&aids&pupil');
  await player.winWithHints();
  await expect(player.button('Position after move 80')).toBeInViewport({ ratio: 0.8 });
  await player.press('Start over', 'More', 'Recent games');
  await player.dialog.getByRole('button', { name: '80 moves' }).click();
  for (let count = 0; count < 70; count++) await page.keyboard.press('Control+z');
  await expect(player.button('Position after move 10')).toBeInViewport({ ratio: 0.8 });
});

test.describe('on a phone in the dark theme', () => {
  test.use({ viewport: { width: 360, height: 640 }, colorScheme: 'dark' });

  /** What the page is like while the browser prints it. */
  async function printed(page) {
    await page.evaluate(() =>
      addEventListener('beforeprint', () => {
        const style = getComputedStyle(document.documentElement);
        const rows = [...document.querySelectorAll('.worksheet tbody tr')].map((row) => row.textContent);
        window.printed = { scheme: style.colorScheme, rows: rows.filter(Boolean) };
      }),
    );
    await page.pdf();
    return page.evaluate('window.printed');
  }

  test("the browser's own Print gives the table as it is now, on white", async ({ player, page }) => {
    await player.open('#traffic-jam=1,1&pupil');
    await player.press('My table', 'Close');
    await player.hop(1, 3, 2);
    expect(await printed(page)).toEqual({ scheme: 'light', rows: ['113'] });
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  });
});
