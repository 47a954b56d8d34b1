import { truncateSync, writeFileSync } from 'node:fs';
import { expectDotsToMatch, isBlack } from './support/canvas.ts';
import { expect, Player, test } from './support/player.ts';
import { unseedDate } from './support/seed.ts';

const KEY = 'gradual-insanity:game:sunset';

async function playSunset(player) {
  await player.square('Sunset').click();
  await player.press('Scramble', 'Row 1 left', 'Column 2 down', 'Row 5 right', 'Undo');
  await expect(player.page.getByText(/^Par/)).toBeVisible();
  return player.board();
}

/** Restores a text, or with a `path` the file there. */
async function restore(player, text) {
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.press('Restore')]);
  await chooser.setFiles(
    text.path ?? { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) },
  );
}

test('a reload in mid-game keeps the board, and the history both ways', async ({ player }) => {
  await player.open();
  const board = await playSunset(player);
  await player.reload();
  expect(await player.board()).toEqual(board);
  await player.press('Redo');
  await player.expectMoves(3);
  await player.press('Undo', 'Undo', 'Undo', 'Traffic Jam', 'Rock 5');
  await player.open();
  expect(await player.river()).toBe('>>>>.><<<<<');
  await player.press('Gradual Insanity', 'Redo', 'Redo');
  expect(await player.board()).toEqual(board);
});

test('a stray Scramble key is undone from beside the status line, even after a reload', async ({
  player,
  page,
}) => {
  await player.open();
  const board = await playSunset(player);
  await page.keyboard.type('ss');
  await player.reload();
  await player.press('Bring back last game');
  expect(await player.board()).toEqual(board);
  await expect(player.button('Bring back last game')).toHaveCount(0);
});

test("two tabs keep each other's games, and an award shows in both", async ({ player, context }) => {
  await player.open();
  const other = await new Player(await context.newPage()).open();
  const board = await playSunset(other);
  await player.press('Scramble');
  await player.winUnaided();
  await expect(other.square('Plus')).toHaveAccessibleName('Pattern: Plus, solved');
  await expect.poll(() => isBlack(other.square('Plus'))).toBe(true);

  await player.square('Sunset').click();
  expect(await player.board()).toEqual(board);
  await player.press('Redo');
  await other.expectMoves(3);
});

for (const [kind, text, message] of [
  ['a damaged record is set aside', '{"version":1,"data":{"mo', 'damaged'],
  ['newer data is left untouched', '{"version":2,"data":[]}', 'newer version'],
]) {
  test(`${kind}, and the rest plays on`, async ({ player, page }) => {
    await player.open();
    await player.press('Scramble');
    await player.winUnaided();
    await playSunset(player);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
    await player.reload();
    await expect(player.alert).toContainText(message);
    await expect(player.square('Plus')).toHaveAccessibleName('Pattern: Plus, solved');
    await playSunset(player);
    const stored = await player.stored();
    expect(Object.values(stored)).toContain(text);
    expect(stored[KEY] === text).toBe(message !== 'damaged');
  });
}

const BROKEN_STORAGE = {
  full: () => {
    for (let size = 2 ** 22, index = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${index++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
};

for (const [kind, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${kind}, the game plays on and says once that it cannot save`, async ({
    player,
    page,
  }) => {
    await page.addInitScript(breakStorage);
    await player.open();
    await player.press('Scramble');
    await expect(player.alert).toContainText('cannot save');
    await player.press('Dismiss', 'Traffic Jam', 'Gradual Insanity');
    await player.winUnaided();
    await expect(player.square('Plus')).toHaveAccessibleName('Pattern: Plus, solved');
    await expect(player.alert).toHaveCount(0);
  });
}

test('a backup restores in a clean profile, a bad one changes nothing, and a reset asks first', async ({
  player,
  page,
  stranger,
}) => {
  await player.open();
  await player.press('Scramble');
  await player.winUnaided();
  const board = await playSunset(player);
  await player.more('Settings');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Back up')]);
  const backup = Buffer.concat(await (await download.createReadStream()).toArray()).toString();

  const path = test.info().outputPath('huge.json');
  writeFileSync(path, backup);
  truncateSync(path, 500 * 2 ** 20 + 1);
  await stranger.open();
  await stranger.more('Settings');
  const before = await stranger.stored();
  for (const [text, cause] of [
    [backup.slice(0, 300), 'cut off'],
    ['hello', 'not a Gradual'],
    [{ path }, '500 MB'],
  ]) {
    await restore(stranger, text);
    await expect(stranger.alert).toContainText(cause);
  }
  expect(await stranger.stored()).toEqual(before);

  await restore(stranger, Buffer.from(`\uFEFF${backup}`, 'utf16le'));
  await expect(stranger.dialog).toContainText('restored');
  await stranger.press('Reset progress', 'Cancel', 'Close');
  await expect(stranger.square('Plus')).toHaveAccessibleName('Pattern: Plus, solved');
  await stranger.square('Sunset').click();
  expect(await stranger.board()).toEqual(board);

  await stranger.more('Settings', 'Reset progress', 'Reset');
  await expect(stranger.dialog).toContainText('Progress is reset');
  await stranger.press('Close');
  await expect(stranger.square('Plus')).toHaveAccessibleName('Pattern: Plus');
  await stranger.expectMoves(0);
});

test('results count each solve, and the best one replays without touching the game', async ({ player }) => {
  await player.open();
  const lengths = [];
  for (let solve = 0; solve < 5; solve++) {
    await player.press('Scramble');
    lengths.push((await player.way()).length);
    await player.winUnaided();
  }
  await player.press('Undo', 'Redo', 'Scramble');
  const board = await player.board();
  await player.more('Results');
  const [best, ...middle] = lengths.sort().slice(0, -1);
  await expect(player.dialog).toContainText('Plus: 5 solves without hints');
  await expect(player.dialog.locator('tbody td:nth-child(2)')).toHaveText([
    `${best}`,
    /\d/,
    (middle.reduce((a, b) => a + b) / 3).toFixed(2),
  ]);
  await player.press('Replay best solve');
  await expect(player.status).toHaveText(`Replay: move ${best} of ${best}.`);
  await expectDotsToMatch(player);
  expect(await player.board()).toEqual(await player.board('Goal'));
  await player.press('Back to game');
  expect(await player.board()).toEqual(board);
});

test('the timer shows only when switched on, and stops while the board is out of view', async ({
  player,
  page,
}) => {
  await unseedDate(page);
  await page.clock.install({ time: 0 });
  await player.open('#numbered=4x4');
  await expect(page.getByRole('timer')).toHaveCount(0);
  await player.more('Settings');
  await player.choose('timer');
  await page.clock.pauseAt(600_000);
  await page.keyboard.press('s');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Shift+ArrowDown');
  for (const [hidden, shown] of [
    [false, '0:05'],
    [true, '0:05'],
    [false, '0:10'],
  ]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
    await page.clock.runFor(5000);
    await expect(page.getByRole('timer')).toHaveText(`Time ${shown}`);
  }
  await player.more('Settings');
  await page.clock.runFor(5000);
  await page.clock.setSystemTime(86_400_000);
  await page.keyboard.press('Escape');
  // Escape hides a dialog at once, but the game hears of it only by the close event, and then removes it.
  await expect(page.locator('dialog')).toHaveCount(0);
  await page.clock.runFor(2000);
  await expect(page.getByRole('timer')).toHaveText('Time 0:12');
});

test('displaced games and played links are listed in Recent games, after a reload too', async ({
  player,
  page,
}) => {
  await player.open('#start=BOG/GOB');
  await player.press('Row 1 left');
  const board = await playSunset(player);
  await player.press('Scramble', 'Row 1 left', 'Scramble', 'Row 2 left', 'Scramble');
  await player.button('Bring back last game').dblclick();
  await player.expectMoves(1);
  await player.reload();
  await player.more('Recent games');
  const entries = player.dialog.getByRole('listitem');
  await expect(entries).toHaveText([
    /^Sunset 1 move, \d+ \w+ 20\d\d/,
    /^Sunset 2 moves of 3/,
    /^Shared puzzle 1 move/,
  ]);
  await expect(entries.locator('svg')).toHaveCount(3);
  // By now the oldest is in IndexedDB alone.
  await expect
    .poll(async () =>
      Object.keys(await player.stored()).filter((key) => key.startsWith('gradual-insanity:recent')),
    )
    .toEqual([]);
  await page.getByRole('button', { name: 'Sunset 2 moves' }).click();
  expect(await player.board()).toEqual(board);
});

test('a link that was only opened stores nothing', async ({ player, page }) => {
  await player.open('#start=BOG/GOB');
  await expect(page.getByText(/^Par/)).toBeVisible();
  expect(await player.stored()).toEqual({});
});

test.describe('in Safari', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1',
  });

  test('the game after the first win brings a word on the Home Screen, once', async ({ player, page }) => {
    const notice = page.getByText('Home Screen');
    await player.open();
    await player.press('Scramble');
    await player.winUnaided();
    await expect(notice).toHaveCount(0);
    await player.press('Next pattern');
    await expect(notice).toContainText(/Move to another device.*starts empty: paste/);
    await player.winUnaided();
    await player.reload();
    await expect(player.status).toContainText('Goal achieved');
    await expect(notice).toHaveCount(0);
  });

  for (const [hash, buttons, name, text] of [
    [
      '#race=3x3',
      ['Results'],
      'solves.csv',
      'event,date,time,moves,memo_time,dnf\n3x3,2026-03-14T09:28:53.589Z,9540,21,0,false\n',
    ],
    [
      '',
      ['More', 'Settings'],
      'backup.json',
      JSON.stringify({
        app: 'gradual-insanity',
        version: 3,
        saves: [{ shelf: 'notice', id: 'safari forgets', data: true }],
      }),
    ],
  ])
    test(`taking in ${name} brings it too, and asks the browser to keep the saves`, async ({
      player,
      page,
    }) => {
      await page.addInitScript('navigator.storage.persist = async () => (window.isAsked = true)');
      await player.open(hash);
      await player.press(...buttons);
      await player.dialog
        .locator('[type=file]')
        .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
      await expect(page.getByText('Safari forgets')).toBeVisible();
      expect(await page.evaluate('window.isAsked')).toBe(true);
    });

  test.describe('on a Mac', () => {
    test.use({ userAgent: 'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/16.0 Safari/605.1.15' });

    test('the word leaves out the Home Screen', async ({ player, page }) => {
      await player.open('#start=BCA/DEF');
      await player.press('Row 1 right', 'Next pattern');
      await expect(page.getByText('Safari forgets')).toHaveText(/Back up.*Move to another device\.$/);
    });
  });
});

test('Bring back swaps two games each time it is pressed, but only once for a double click', async ({
  player,
}) => {
  await player.open();
  const first = await playSunset(player);
  await player.press('Scramble', 'Row 3 left');
  const second = await player.board();
  await player.button('Bring back last game').dblclick();
  expect(await player.board()).toEqual(first);
  await expect(player.status).toContainText('Recent games');
  for (const board of [second, first]) {
    await player.press('Bring back last game');
    expect(await player.board()).toEqual(board);
  }
  await player.press('Help');
  await expect(player.dialog).toContainText('Recent games');
});
