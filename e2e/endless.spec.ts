import { expect, test } from './support/player.ts';

const level = (page, number) => page.getByText(`Level ${number}`, { exact: true });

test('Endless goes up and down, survives a reload, and lets one idea be practised', async ({
  player,
  page,
}) => {
  await player.open('#riddle=1');
  await player.press('Album', 'Endless', 'Play all ideas');
  await expect(level(page, 1)).toBeVisible();
  await expect(page).toHaveURL(/#riddle=endless$/);
  await player.winUnaided();
  await expect(level(page, 4)).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Solve it in 3')).toBeVisible();
  await player.winUnaided();
  await player.press('Next riddle');
  await player.expectMoves(0);
  await player.press('Row 1 left');
  const board = await player.board();
  await player.reload();
  expect(await player.board()).toEqual(board);

  await player.button('Skip').dblclick();
  await player.expectMoves(0);
  await expect(level(page, 5)).toBeVisible();
  await expect(page.getByText('best 7')).toBeVisible();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(level(page, 3)).toBeVisible();
  await player.press('Album', 'Step aside');
  await expect(player.status).toContainText('Move a finished dot out of the way');
  await player.press('Hint');
  await expect(player.status).toContainText('One line goes out and comes back.');
});

test('a shared endless riddle is a link to its boards, whose number the friend is told', async ({
  player,
  stranger,
}) => {
  await player.open('#riddle=endless');
  await player.winUnaided();
  await player.press('Share');
  await expect(player.dialog).toContainText('🟩🟩⭐');
  const link = await player.link();
  expect(link).toMatch(/&riddle=own&start=[\w/]+&goal=[\w/]+&vs=\w+$/);
  await stranger.open(new URL(link).hash);
  await expect(stranger.page.getByText('Solve it in 2')).toBeVisible();
  await stranger.winUnaided();
  await expect(stranger.button('Send back')).toBeVisible();

  await stranger.open('#riddle=own&start=YXWVU/TSRQP/ONMLK/JIHGF/EDCBA');
  await expect(stranger.button('Teach me')).toBeVisible();
  await expect(stranger.alert).toHaveCount(0);
});

test('if the maker of riddles cannot be fetched, the player is told, and can try again', async ({
  player,
  page,
  context,
}) => {
  await context.route(/riddle-worker/, (route) => route.abort());
  await player.open('#riddle=1');
  await player.press('Album', 'Endless', 'Play all ideas');
  await expect(player.alert).toContainText('Reconnect');
  await expect(player.status).not.toContainText('Making');
  await context.unrouteAll();
  await player.press('Album', 'Endless', 'Play all ideas');
  await expect(level(page, 1)).toBeVisible();
  await expect(player.alert).toHaveCount(0);
});
