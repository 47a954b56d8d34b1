import { readFileSync } from 'node:fs';
import { countWaits, expectRest, pixelsUnder } from './support/canvas.ts';
import { JAM_SOLUTION } from './support/plain-rules.ts';
import { expect, test } from './support/player.ts';
import { hopQuickly, hurryPlayback } from './support/river.ts';

// Hops are slow to draw without a graphics card, so only the first test has them.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('Traffic Jam is won by clicks, and illegal ones are ignored', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.open('#traffic-jam');
  const greeting = await player.status.textContent();
  await player.hop(1, 6, 8);
  await player.expectMoves(0);
  await expect(player.status).toHaveText(greeting);
  await player.hop(...JAM_SOLUTION.slice(0, 5));
  expect(await player.river()).toBe('>>>.<><><<<');
  const painted = async () =>
    (await pixelsUnder(player.button(/^Rock/), 0.5, 0.31)).map(
      (colour) => ({ '0,102,160': '>', '168,67,0': '<' })[colour] ?? '.',
    );
  await expect.poll(painted).toEqual([...'>>>.<><><<<']);
  await player.press('Undo', 'Redo');
  await hopQuickly(player, JAM_SOLUTION.slice(5));
  await expect(player.status).toContainText('Hurray, you won!');
  await player.expectMoves(35);
});

test('Scramble deals another position, Start over the line-up, and the ended game comes back', async ({
  player,
}) => {
  await player.open('#traffic-jam');
  await player.hop(5, 7);
  await player.press('Scramble');
  expect(await player.river()).not.toBe('>>>>>.<<<<<');
  await player.press('Start over');
  expect(await player.river()).toBe('>>>>>.<<<<<');
  await player.expectMoves(0);
  await player.press('Bring back last game');
  expect(await player.river()).toBe('>>>><>.<<<<');
  await player.expectMoves(2);
});

test('with the aids off, nothing gives a move or a dead end away', async ({ player, page }) => {
  await countWaits(page);
  await player.open('#traffic-jam');
  await player.more();
  await expect(player.button('Show solution')).toBeDisabled();
  await player.press('Close', 'Set up');
  await player.choose('Lesson panel');
  await expect(page.getByText('Record')).toBeVisible();

  // Rock 5 can move and rock 2 cannot: they must look, read and react alike.
  const impression = async (rock) => {
    await player.rock(rock).hover();
    await expectRest(page);
    const around = [
      [0.04, 0.62],
      [0.5, 0.14],
      [0.08, 0.75],
      [0.5, 0.31],
    ].map((point) => pixelsUnder(player.rock(rock), ...point));
    const markup = await player
      .rock(rock)
      .evaluate((button) => [button.getAttributeNames().sort(), getComputedStyle(button).cursor]);
    return [await Promise.all(around), markup];
  };
  expect(await impression(5)).toEqual(await impression(2));

  // The game is lost after the second of these, but there are moves to make.
  await player.hop(5, 4, 3, 2);
  await page.keyboard.press('h');
  await expect(player.status).toHaveText('Step from rock 2 to 3.');
  const tree = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
  const words = tree.nodes.flatMap((node) => [node.name?.value, node.description?.value]).join();
  expect(words).toContain('Rock 2: empty');
  expect(words).not.toMatch(/hint|can move|no move|cannot|to go|a × b/i);
  await player.hop(1);
  await expect(player.status).toHaveText('Nobody can move. Undo, or start over.');
  await expect(page.locator('.primary')).toHaveText(['Undo']);
});

test('the aids mark the movers, hint exactly, and tell a dead end', async ({ player, page }) => {
  await player.open('#traffic-jam=3,5&aids');
  await expect(page.locator('[aria-description="can move"]')).toHaveCount(2);
  await expect(player.rock(5)).toHaveAccessibleDescription('can move');
  expect(await player.hint()).toMatchObject({ remaining: 23, isProven: true });
  await player.hop(3, 2, 1);
  await expect(player.status).toContainText('Nobody can move');
  await player.press('Hint');
  await expect(player.status).toContainText(/^Hint: Undo 2 moves.*22 moves to go/);
  await hurryPlayback(page);
  await player.more('Show solution');
  await expect(player.status).toHaveText('Hurray, you won! 23 moves, with hints.');
});

test('a lesson: three wins fill the table, which survives a reload and downloads as CSV', async ({
  player,
  page,
}) => {
  await player.open('#traffic-jam');
  await player.press('Set up');
  await player.choose('Lesson panel');
  for (const [size, rocks] of [
    [1, '1 3 2'],
    [2, '2 4 5 3 1 2 4 3'],
    [3, '3 5 6 4 2 1 3 5 7 6 4 2 3 5 4'],
  ]) {
    await player.press('Set up');
    for (const side of ['Left', 'Right']) await player.dialog.getByLabel(side).fill(`${size}`);
    await player.press('Play');
    if (size === 3) await page.getByLabel('Prediction for 3 and 3').fill('13');
    await hopQuickly(player, rocks.split(' '));
  }
  await player.press('Steps and jumps');
  const totals = page.getByRole('table', { name: 'Results' }).locator('td:nth-child(6)');
  await expect(totals).toHaveText(['3', '8', '15']);
  await player.reload();
  await player.press('Steps and jumps');
  await expect(totals).toHaveText(['3', '8', '15']);
  await expect(page.getByText('SJSJJSJJJSJJSJS')).toBeVisible();
  await expect(page.getByText('Steps (S): 6 · Jumps (J): 9')).toBeVisible();
  await expect(page.getByRole('img', { name: '3 for 1, 8 for 2, 15 for 3' })).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Download CSV')]);
  expect(readFileSync(await download.path(), 'utf8').split('\r\n')).toEqual([
    'Left,Right,Prediction,Steps,Jumps,Total,Hinted',
    '1,1,,2,1,3,no',
    '2,2,,4,4,8,no',
    '3,3,13,6,9,15,no',
    '',
  ]);

  await expect(page.getByText('a × b + a + b')).toHaveCount(0);
  await player.press('Reveal formula');
  await expect(page.getByText('a × b + a + b')).toBeVisible();
  await player.press('Clear table', 'Clear');
  await expect(page.getByRole('table', { name: 'Results' }).locator('tbody tr')).toHaveText(['33']);
  expect(await player.river()).toBe('>>>.<<<');
  await expect(page.getByText('a × b + a + b')).toHaveCount(0);
});

test('the record goes to any position, steps, and replays without counting the win again', async ({
  player,
  page,
}) => {
  await player.open('#traffic-jam=1,2');
  await player.press('Set up');
  await player.choose('Lesson panel');
  await player.hop(1, 3, 2, 4, 3);
  await player.press('Move 2: jump left from 3');
  expect(await player.river()).toBe('<>.<');
  await player.press('Undo');
  await player.expectMoves(1);
  await player.press('Redo', 'Beginning', 'Play replay', 'Pause replay');
  await hurryPlayback(page);
  await player.press('Play replay');
  await expect(player.status).toContainText('Hurray');
  await expect(page.getByRole('table', { name: 'Results' }).getByRole('row')).toHaveCount(2);
});

test('a bad group size is explained in the form and in a link', async ({ player }) => {
  await player.open('#traffic-jam=21,5');
  await expect(player.alert).toContainText('left group must be a whole number from 1 to 20, not "21"');
  await player.press('Traffic Jam');
  await player.press('Set up');
  await player.dialog.getByLabel('Right').fill('six');
  await player.press('Play');
  await expect(player.alert).toContainText('right group must be a whole number from 1 to 20, not "six"');
  expect(await player.river()).toHaveLength(11);
});

test('S scrambles only while the lesson is off, and a replay offers nothing that acts on the hidden game', async ({
  player,
  page,
}) => {
  await player.open('#traffic-jam=1,1&aids');
  await player.press('Set up');
  await player.choose('Lesson panel');
  await player.hop(1, 3, 2);
  await player.press('One more on the right', 'Rock 1', 'Replay 1 and 1');
  await expect(player.button('Start over')).toBeDisabled();
  await player.more();
  await expect(player.button('Show solution')).toBeDisabled();
  await player.press('Close', 'Set up');
  await expect(player.dialog.getByLabel('Right')).toHaveValue('1');
  await page.keyboard.press('Escape');
  await player.press('Back to game');
  await page.keyboard.press('s');
  expect(await player.river()).toBe('.><<');
  await player.press('Set up');
  await player.choose('Lesson panel');
  await page.keyboard.press('s');
  await player.expectMoves(0);
});

test("a row's prediction outlasts a slip, and the table works by keyboard alone", async ({
  player,
  page,
}) => {
  await player.open('#traffic-jam=1,1');
  await player.press('Set up');
  await player.choose('Lesson panel');
  await player.hop(3, 1, 2);
  await player.press('One more on the right');
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys('Tab', 'Tab', '4', 'Enter', 'ControlOrMeta+a', 'Backspace', 'x');
  await expect(player.alert).toContainText('A prediction must be a whole number');
  await keys('Tab');
  await expect(page.getByLabel('Prediction for 1 and 1')).toHaveValue('4');
  await keys('Enter');
  await expect(player.status).toHaveText('Replay: move 3 of 3.');
  await expect(player.button('Move 1: step left from 3')).toBeVisible();
  await keys('Tab', 'Enter', 'Shift+Tab', 'Enter');
  await expect(player.button('Replay 1 and 1')).toHaveCount(0);
  await expect(page.getByLabel('Prediction for 1 and 1')).toHaveValue('');
});

test('on an upright phone the rocks run from top to bottom, a finger high, and a win leads on', async ({
  player,
  page,
}) => {
  await player.open('#traffic-jam&aids');
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [360, 740],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(async () => {
      const boxes = await player
        .button(/^Rock/)
        .evaluateAll((rocks) => rocks.map((rock) => rock.getBoundingClientRect().toJSON()));
      expect(Math.min(...boxes.flatMap((box) => [box.width, box.height]))).toBeGreaterThanOrEqual(44);
      expect(boxes.slice(1).every((box, index) => box.x === boxes[0].x && box.y > boxes[index].y)).toBe(true);
      expect(boxes.at(-1).bottom).toBeLessThan(height);
      expect(boxes.at(-1).bottom).toBeGreaterThan(height * 0.7);
    }).toPass({ timeout: 20_000 });
  }
  await hopQuickly(player, JAM_SOLUTION);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Moves: 35');
  await player.press('Try 6 a side');
  expect(await player.river()).toBe('>>>>>>.<<<<<<');
});
