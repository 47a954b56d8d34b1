import { readFile } from 'node:fs/promises';
import { expect, Player, test } from './support/player.ts';

/** Leaves one race solve in the database, and nowhere else. */
async function raceOnce(player) {
  await player.open('#race=4x4');
  await player.press('Scramble', 'Row 1 left', 'Scramble');
  await expect.poll(async () => Object.keys(await player.stored()).join()).toContain('race-mark');
  await expect.poll(async () => Object.keys(await player.stored()).join()).not.toContain('race-solve');
}

test('a database that will not open is named by Export CSV, Back up and Reset', async ({ player, page }) => {
  await raceOnce(player);
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
  });
  await player.reload();
  await expect(player.alert).toContainText('Some stored solves cannot be read');
  await player.press('Dismiss', 'Results', 'Export CSV');
  await expect(player.alert).toContainText('cannot all be read');
  await player.press('Close');

  await player.more('Settings', 'Back up');
  await expect(player.alert).toContainText(/^No file is saved.*Recent games and the race solves/);
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Back up the rest')]);
  expect(await readFile(await download.path(), 'utf8')).toContain('"shelf":"race-game"');
  await expect(player.dialog).toContainText(/Saved as .*, without .*race solves/);

  await player.press('Reset progress');
  await expect(player.dialog).toContainText(/course.*class's table/);
  await player.press('Reset');
  await expect(player.alert).toContainText(/^Not all is forgotten.*race solves/);
});

test('a database that another tab holds up gives a message, and then a whole backup', async ({
  player,
  page,
  context,
}) => {
  await raceOnce(player);
  const other = await context.newPage();
  await new Player(other).open();
  await other.evaluate(
    () =>
      new Promise((started) => {
        indexedDB.open('gradual-insanity').onsuccess = ({ target }) => {
          const store = target.result.transaction('archive', 'readwrite').objectStore('archive');
          const keepBusy = () => {
            store.count().onsuccess = () => started() ?? (window.letsGo || keepBusy());
          };
          keepBusy();
        };
      }),
  );
  await player.more('Settings', 'Back up');
  await expect(player.alert).toContainText('cannot be reached');
  await other.evaluate('window.letsGo = true');
  await expect(async () => {
    await player.press('Back up');
    await expect(player.dialog).toContainText(/Saved as [^,]*\.json\./, { timeout: 1000 });
  }).toPass();
  await expect(page.getByText('Back up the rest')).toHaveCount(0);
});

test('the word that the game cannot save goes once there is room again', async ({ player, page }) => {
  await player.open('#start=CAB/DEF');
  await page.evaluate(() => {
    for (let size = 2 ** 22, index = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${index++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await player.press('Row 2 left');
  await expect(player.alert).toContainText('cannot save');
  await page.evaluate(() => localStorage.removeItem('filler0'));
  await player.press('Row 2 left');
  await expect(player.alert).toHaveCount(0);
});
