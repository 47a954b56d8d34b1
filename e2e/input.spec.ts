import { expectDotsToMatch, pixelsUnder } from './support/canvas.ts';
import { JAM_SOLUTION, rotated } from './support/plain-rules.ts';
import { expect, Player, test } from './support/player.ts';

const BOARD = '#start=BOGP/RSYV/VBOG/PRSY';

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });

  async function fingers(player) {
    const at = await player.locateCells();
    const session = await player.page.context().newCDPSession(player.page);
    return (type, ...cells) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: cells.map((cell, id) => ({ ...at(...cell), id })),
      });
  }

  test('a game is won by drags alone', async ({ player }) => {
    await player.open();
    await player.button('Scramble').tap();
    const touch = await fingers(player);
    for (const [from, to] of (await player.way()).map(Player.dragFor)) {
      await touch('touchStart', from);
      await touch('touchMove', to);
      await touch('touchEnd');
    }
    await expect(player.square('Plus')).toHaveAccessibleName('Pattern: Plus, solved');
  });

  test('a tap straight after a flick is not lost', async ({ player, page }) => {
    await player.open(BOARD);
    const touch = await fingers(player);
    const session = await page.context().newCDPSession(page);
    const [x, y] = await player.centreOf(player.button('Row 4 left'));
    const tap = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [0, 0]);
    for (const column of [0.4, 0.9, 1.4]) await touch('touchMove', [0, column]);
    await Promise.all([touch('touchEnd'), tap('touchStart', { x, y }), tap('touchEnd')]);
    await player.expectMoves(2);
  });

  test('the second half of a double tap does not fall through a frame', async ({ player, page }) => {
    await player.open(BOARD);
    await player.button('Help').tap();
    await expect(player.dialog).not.toContainText(/Keys|right click/);
    await page.keyboard.press('Escape');
    await player.button('More').tap();
    await player.dialog.waitFor();
    // Both taps carry one time, however slow the test. The first closes the frame, and Scramble lies beneath.
    const [x, y] = await player.centreOf(page.locator('button', { hasText: 'Scramble' }));
    const session = await page.context().newCDPSession(page);
    const timestamp = Date.now() / 1000;
    for (const _ of [1, 2]) {
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x, y }],
        timestamp,
      });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
      await expect(player.dialog).toHaveCount(0);
    }
    await player.button('Row 1 left').tap();
    await player.expectMoves(1);
    expect((await player.board())[1]).toEqual(['red', 'sky blue', 'yellow', 'violet']);
  });

  test('a second finger that takes over, and a cancelled touch, leave a whole board', async ({ player }) => {
    await player.open(BOARD);
    const board = await player.board();
    const touch = await fingers(player);
    await touch('touchStart', [0, 0]);
    await touch('touchMove', [0, 1]);
    await touch('touchStart', [0, 1], [3, 3]);
    await touch('touchMove', [0, 1.4], [1, 3]);
    await touch('touchCancel');
    await expectDotsToMatch(player);
    const moves = ['Row 1 right', 'Column 4 up', 'Column 4 up'];
    expect(await player.board()).toEqual(moves.reduce(rotated, board));
  });
});

test('a dragged line follows the pointer and wraps, and dragging back leaves no move', async ({
  player,
  page,
}) => {
  await player.open(BOARD);
  await player.drag(
    [
      [0, 0],
      [0, 2],
      [0, 0.45],
    ],
    { release: false },
  );
  const topRow = player.puzzle.getByRole('row').first();
  await expect.poll(() => pixelsUnder(topRow, 0.95 / 4, 0.2)).toEqual(['0,114,178']);
  expect(await pixelsUnder(topRow, 0.01, 0.2)).toEqual(['204,121,167']);
  await page.mouse.up();
  await player.expectMoves(0);
  await expect(player.button('Redo')).toBeDisabled();
  await expectDotsToMatch(player);
});

test('a drag turns corners, ends outside the window, and lets go when a key changes the board', async ({
  player,
  page,
}) => {
  await player.open(BOARD);
  const board = await player.board();
  await player.drag(
    [
      [0, 0],
      [0, 2],
      [1, 2],
    ],
    { release: false },
  );
  expect(await player.board()).toEqual(
    ['Row 1 right', 'Row 1 right', 'Column 3 down'].reduce(rotated, board),
  );
  await page.keyboard.press('Control+z');
  await page.mouse.move(0, 0);
  await page.mouse.up();
  await player.expectMoves(2);

  await player.drag([
    [3, 3],
    [3, 9],
  ]);
  await page.mouse.move(600, 400);
  await player.expectMoves(8);
  await expectDotsToMatch(player);
});

test('Gradual Insanity is won by keyboard alone', async ({ player, page }) => {
  await player.open();
  await page.keyboard.press('s');
  const cursor = player.puzzle.locator(':focus-visible');
  while ((await cursor.count()) === 0) await page.keyboard.press('Tab');
  await expect(page.locator('.board [tabindex="0"]')).toHaveCount(1);

  const [first, ...rest] = await player.way();
  await player.key(first, 'Space');
  await expect(player.status).toContainText(`${first}. `);
  for (const [keys, moves] of [
    ['Control+z', 0],
    ['Control+Shift+Z', 1],
    ['Meta+z', 0],
    ['Control+y', 1],
    ['Control+s', 1],
  ]) {
    await page.keyboard.press(keys);
    await player.expectMoves(moves);
  }
  await expect(cursor).toHaveCSS('outline-style', 'solid');
  for (const name of rest) await player.key(name);
  await expect(player.status).toContainText('Goal achieved');

  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Meadow' })).toBeVisible();
  await expect(cursor).toHaveCount(1);
  await page.keyboard.press('?');
  await expect(player.dialog).toContainText('Keys');
});

test('Traffic Jam is won by keyboard alone', async ({ player, page }) => {
  await player.open('#traffic-jam');
  await page.keyboard.press('ArrowRight');
  let here = 1;
  for (const rock of JAM_SOLUTION.map(Number)) {
    for (; here !== rock; here += Math.sign(rock - here))
      await page.keyboard.press(rock > here ? 'ArrowRight' : 'ArrowLeft');
    await page.keyboard.press('Enter');
  }
  await expect(player.status).toContainText('Hurray, you won!');
});

test("a cell's description tells whether it matches the goal, and the aid shows it", async ({ player }) => {
  await player.open('#start=BO/BO&goal=BB/OO');
  const cells = player.puzzle.getByRole('gridcell');
  expect(await cells.evaluateAll((all) => all.map((cell) => cell.ariaDescription))).toEqual([
    'in place',
    'should be blue',
    'should be orange',
    'in place',
  ]);
  const corners = () => pixelsUnder(cells, 0.82, 0.72);
  const [blue, orange] = ['0,114,178', '230,159,0'];
  await expect.poll(corners).toEqual([blue, orange, blue, orange]);
  await player.more('Settings');
  await player.choose('Spots on wrong dots');
  await expect.poll(corners).toEqual([blue, blue, orange, orange]);
});

test('from off the board the first pull rotates, and S and H are silent while Space is held', async ({
  player,
  page,
}) => {
  await player.open(BOARD);
  const board = await player.board();
  await page.keyboard.press('Shift+ArrowRight');
  await player.button('Undo').focus();
  await page.keyboard.down('Space');
  for (const key of ['ArrowDown', 's', 'h']) await page.keyboard.press(key);
  await page.keyboard.up('Space');
  for (const key of ['End', 'Shift+ArrowUp', 'Control+End', 'Home', 'Shift+ArrowLeft'])
    await page.keyboard.press(key);
  expect(await player.board()).toEqual(
    ['Row 1 right', 'Column 2 down', 'Column 4 up', 'Row 4 left'].reduce(rotated, board),
  );
});

test('a Ctrl+click that sends both a menu and a click makes one move', async ({ player, page }) => {
  await player.open(BOARD);
  await player.button('Row 1 left').hover();
  await page.mouse.down();
  await player.button('Row 1 left').dispatchEvent('contextmenu', { ctrlKey: true });
  await page.mouse.up();
  await player.expectMoves(1);
  await player.press('Row 1 left');
  await player.expectMoves(2);
});

test('Help scrolls by keys at once', async ({ player, page }) => {
  await page.setViewportSize({ width: 800, height: 400 });
  await player.open();
  await page.keyboard.press('?');
  await player.dialog.waitFor();
  await page.keyboard.press('End');
  await expect(page.getByText('Redo').last()).toBeInViewport();
});
