import { expectDotsToMatch, isBlack, pixelsUnder } from './support/canvas.ts';
import { edgesOf, rotated } from './support/plain-rules.ts';
import { expect, test } from './support/player.ts';

test('a win by clicks turns the square black, with a star, and offers the next pattern', async ({
  player,
  page,
}) => {
  await player.open();
  await player.press('Scramble');
  const par = (await player.way()).length;
  expect(par).toBeGreaterThanOrEqual(3);
  await expect(page.getByText(`Par ${par}`)).toBeVisible();
  await expectDotsToMatch(player);
  await expectDotsToMatch(player, 'Goal');
  expect(await isBlack(player.square('Plus'))).toBe(false);

  await player.winUnaided();
  await expect(player.status).toHaveText(`Goal achieved in ${par} moves. A star!`);
  await expect(player.square('Plus')).toHaveAccessibleName('Pattern: Plus, solved');
  await expect.poll(() => isBlack(player.square('Plus'))).toBe(true);
  expect(await pixelsUnder(player.square('Plus'), 0.81, 0.19)).toEqual(['240,228,66']);
  // The black square keeps its picture.
  expect(await pixelsUnder(player.square('Plus'), 0.5, 0.5)).toEqual(['202,140,0']);

  await player.press('Row 1 left');
  await player.expectMoves(par);
  await player.press('Next pattern');
  await expect(page.getByRole('heading', { name: 'Meadow' })).toBeVisible();
  expect(await player.board()).not.toEqual(await player.board('Goal'));
});

test('a win after a hint leaves the square coloured, even across Undo and a reload', async ({ player }) => {
  await player.open();
  await player.press('Scramble', 'Row 1 left', 'Hint');
  await expect(player.status).toContainText('Hint: ');
  await player.press('Undo');
  await player.reload();
  await player.winUnaided();
  await expect(player.square('Plus')).toHaveAccessibleName('Pattern: Plus, solved with hints');
  await expectDotsToMatch(player);
  expect(await isBlack(player.square('Plus'))).toBe(false);
});

test('a fresh pattern invites Scramble, and free play wins nothing', async ({ player }) => {
  await player.open('#pattern=plus');
  await expect(player.button(/^Pattern: /)).toHaveCount(16);
  expect(await player.board()).toEqual(await player.board('Goal'));
  await player.press('Hint', 'Row 1 left', 'Row 1 right');
  await expect(player.status).toContainText('Scramble');
  await expect(player.square('Plus')).toHaveAccessibleName('Pattern: Plus');
});

test('each edge lies where the next dot would, rotates its line toward it, and loses no quick click', async ({
  player,
  page,
}) => {
  await player.open('#start=BOGP/RSYV/VBOG');
  let board = await player.board();
  const at = await player.locateCells();
  for (const name of edgesOf(board)) {
    const line = name.split(' ')[1] - 1;
    const [row, column] = { left: [line, -1], right: [line, 4], up: [-1, line], down: [3, line] }[
      name.split(' ')[2]
    ];
    // From the middle of the next dot to its corner beside the board.
    for (const nudge of /left|up/.test(name) ? [0, 0.45] : [0]) {
      const { x, y } = at(row + nudge, column + nudge);
      await page.mouse.click(x, y);
      board = rotated(board, name);
      expect(await player.board()).toEqual(board);
    }
  }
  await player.button('Row 2 left').click({ button: 'right' });
  expect(await player.board()).toEqual(rotated(board, 'Row 2 right'));
  await player.expectMoves(22);
  await expectDotsToMatch(player);
});

test('on a long thin board the dots stay under their cells to the far end', async ({ player, page }) => {
  await player.open(`#start=${'BO/GP/'.repeat(10)}`);
  for (const height of [800, 787, 771]) {
    await page.setViewportSize({ width: 1280, height });
    await expectDotsToMatch(player);
  }
});

test('hovering over an edge shows its line', async ({ player }) => {
  await player.open();
  const between = () => pixelsUnder(player.puzzle.getByRole('row'), 1 / 3, 0.5);
  await player.button('Row 2 left').hover();
  await expect
    .poll(async () => (await between()).map((colour, _, [top]) => colour === top))
    .toEqual([true, false, true]);
});

test('Undo stops at the scramble, Redo comes back, and each pattern keeps its game', async ({ player }) => {
  await player.open();
  await player.square('Sunset').click();
  await player.press('Row 2 left', 'Scramble');
  const start = await player.board();
  await player.press('Row 1 left', 'Column 3 down');
  const played = await player.board();
  await player.square('Plus').click();
  await player.square('Sunset').click();
  await player.expectMoves(2);
  await player.press('Undo', 'Undo');
  await expect(player.button('Undo')).toBeDisabled();
  await player.expectMoves(0);
  expect(await player.board()).toEqual(start);
  await player.press('Redo', 'Redo');
  expect(await player.board()).toEqual(played);
});

test('Help is about the game that is showing, has a picture, and closes with Escape', async ({
  player,
  page,
}) => {
  await player.open();
  for (const [game, words] of [
    ['Gradual Insanity', 'row or column'],
    ['Traffic Jam', 'empty rock'],
  ]) {
    await player.press(game, 'Help');
    await expect(page.getByRole('dialog', { name: 'Help' })).toContainText(words);
    await expect(player.dialog.getByRole('img')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(player.dialog).toHaveCount(0);
    await expect(player.button('Help')).toBeFocused();
  }
});
