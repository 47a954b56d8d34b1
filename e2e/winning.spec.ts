import { newRecord } from '../src/core/record.ts';
import { pixelsUnder } from './support/canvas.ts';
import { expect, test } from './support/player.ts';
import { saveGame } from './support/saved-position.ts';
import { unseedDate } from './support/seed.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a win closes the dots, and its card leads to another try, a new best and par', async ({
  player,
  page,
}) => {
  const card = page.getByRole('region', { name: 'Result' });
  const corners = () => pixelsUnder(player.puzzle.getByRole('gridcell'), 0.1, 0.1);
  // The card names the method only on a scramble where that is longer than the star allows.
  await saveGame(page, 'plus', newRecord('BOB/OOO/BOB', 'OOO/BBO/OBB', 'full'));
  await player.open();
  const start = await player.board();
  const par = (await player.way()).length;
  await expect(page.locator('.primary:visible')).toHaveCount(0);
  await expect.poll(async () => new Set(await corners())).toEqual(new Set(['253,252,249']));
  await player.press(...Array(3).fill(['Row 1 left', 'Row 1 right']).flat());
  await player.winUnaided();
  await expect.poll(async () => new Set(await corners())).toEqual(new Set(['0,114,178', '230,159,0']));
  await expect(card.getByRole('heading')).toHaveText('Plus');
  await expect(card).toContainText(/Aim for \d+ moves, like the method in Teach me\.|A star takes \d+ moves/);
  await expect(card.getByRole('button')).toHaveText(['Next pattern', 'Share', 'Try again']);
  await expect(card.getByText(`Par ${par}`, { exact: true })).toBeVisible();
  await expect(player.button('Watch par')).toHaveAccessibleDescription(/gives up this scramble's star/);
  await expect(page.locator('.primary:visible')).toHaveText(['Next pattern']);

  await player.press('Try again');
  expect(await player.board()).toEqual(start);
  await player.winUnaided();
  await expect(card.getByRole('img', { name: 'A star' })).toBeVisible();
  await expect(card).toContainText('Your best, by 6');
  await expect(player.status).not.toContainText('gives up');
  await expect(player.square('Plus')).toHaveAccessibleDescription('with a star');

  await player.press('Watch par');
  await expect(player.status).toHaveText(`Replay: move ${par} of ${par}.`);
  await player.press('Back to game');
  await expect(player.status).toContainText('A star!');
  await player.press('Try again');
  await player.winUnaided();
  await expect(player.status).toContainText('with hints');
  await player.more('Results');
  await expect(player.dialog.getByRole('heading', { level: 3 })).toHaveText([
    'Plus: 1 solve without hints',
    'Plus: another try with hints',
  ]);
  await player.press('Close', 'Next pattern', 'More', 'Results');
  await expect(player.dialog.getByRole('row', { name: `Plus 1 ${par}` })).toBeVisible();
  await expect(player.dialog.getByRole('button', { name: 'Patterns' })).toContainText('1 of 16');
});

test("the full scramble is the calendar date's, and has the streak and a line to share", async ({
  player,
  page,
  stranger,
}) => {
  await unseedDate(page);
  await page.clock.setFixedTime(new Date(2026, 11, 28, 23, 30));
  await player.open('#daily');
  await expect(page.getByText('Streak: 0')).toBeVisible();
  await expect(player.button(/^(Scramble|Pattern: .*)$/)).toHaveCount(0);
  await stranger.open('#daily=2026-12-28');
  expect(await player.board()).toEqual(await stranger.board());
  await expect(page.getByText(/^Par/)).toBeVisible();
  await player.winUnaided();
  await expect(player.button('Today, solved')).toBeVisible();
  await expect(page.getByText('Streak: 1')).toBeVisible();
  await player.press('Share', 'Copy');
  await expect(player.dialog).toContainText('Message and link copied.');
  await expect(player.button('Send')).toHaveCount(0);
  const line = await page.evaluate(() => navigator.clipboard.readText());
  expect(line).toMatch(
    /^Gradual Insanity, Monday 28 December\n(\p{ExtPict}+\n)+(\d) moves \(par \2\), no hints, in 0:\d\d\.\nStreak: 1\n.*\nhttp.*&daily=2026-12-28&vs=\w+$/u,
  );
  await page.keyboard.press('Escape');
  await player.more('Results');
  await expect(player.dialog).toContainText('Dailies: 1 solve');

  await page.clock.setFixedTime(new Date(2026, 11, 29, 8));
  await page.addInitScript(() =>
    Object.assign(navigator, { share: async ({ text }) => Object.assign(window, { shared: text }) }),
  );
  await player.reload();
  await player.open('#daily=2026-12-28');
  await expect(page.locator('.primary:visible')).toHaveText(["Play today's"]);
  await player.press('Share', 'Send');
  await expect.poll(() => page.evaluate('window.shared')).toBe(line);
  await page.keyboard.press('Escape');
  await player.press('Album', '27 December 2026, not solved', 'Album', 'Full scramble');
  await page.keyboard.press('s');
  await expect(page).toHaveURL(/#daily=2026-12-27$/);
});

for (const hash of ['#daily', '#riddle=today'])
  test(`a reload after midnight keeps the game that is under way at ${hash}`, async ({ player, page }) => {
    await unseedDate(page);
    await page.clock.setFixedTime(new Date(2026, 11, 28, 23, 59));
    await player.open(hash);
    await player.press('Row 1 left');
    await page.clock.setFixedTime(new Date(2026, 11, 29, 0, 1));
    await player.reload();
    await expect(page.getByText('Monday 28 December')).toBeVisible();
    await player.expectMoves(1);
  });

test('a double click on a control that gives way to another presses only the first', async ({ player }) => {
  await player.open();
  await player.press('Scramble');
  await player.winUnaided();
  await player.press('Scramble', 'Row 1 left', 'Scramble');
  const board = await player.board();
  await player.more('Results', 'Replay best solve');
  await expect(player.status).toHaveText(/^Replay: move (\d) of \1/);
  await player.button('Back to game').dblclick();
  await expect(player.button('Bring back last game')).toBeVisible();
  expect(await player.board()).toEqual(board);
});
