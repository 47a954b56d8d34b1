import { test } from './support/host.ts';
import { expect } from './support/player.ts';

test('in a sandboxed frame the game plays, its forms work, and Back up claims no file', async ({
  page,
  host,
}) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  host.publish('first', {
    'school.html':
      '<iframe sandbox="allow-scripts" src="./#traffic-jam=1,1" width="1200" height="760"></iframe>',
  });
  await page.goto('school.html');
  const game = page.frameLocator('iframe');
  const press = async (...names) => {
    for (const name of names)
      await game.getByRole('button', { name, exact: typeof name === 'string' }).click();
  };
  await press(/^Rock 1:/, /^Rock 3:/, /^Rock 2:/);
  await expect(game.getByRole('status')).toContainText('Hurray');

  await press('Set up');
  await game.getByLabel('Left').last().fill('3');
  await page.keyboard.press('Enter');
  await expect(game.getByRole('button', { name: /^Rock/ })).toHaveCount(5);
  await press('More', 'Open a puzzle');
  await game.getByLabel('Link, board or Sixteen ID').fill('CAB/DEF');
  await press('Open', 'Row 1 left');
  await expect(game.getByRole('status')).toContainText('Goal achieved');

  await press('More', 'Settings', 'Back up', 'Back up the rest');
  await expect(game.getByRole('dialog')).toContainText('If no file comes');
  await expect(game.getByRole('dialog')).not.toContainText('Saved as');
  expect(errors).toEqual([]);
});
