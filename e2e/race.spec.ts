import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { countWaits, expectRest, pixelsUnder } from './support/canvas.ts';
import { edgesOf, rotated, wayTo } from './support/plain-rules.ts';
import { expect, Player, test } from './support/player.ts';

const GOAL = [
  ['1', '2', '3'],
  ['4', '5', '6'],
];

/** Five solves as Loopover writes them: the top row goes left and right, and after a pause left again. */
const EXPORT = [4000, 2000, 9000, 3000, 5009].map((time, index) => ({
  event: '3x2',
  startTime: Date.UTC(2026, 0, 1 + index),
  time,
  moves: [0, 100, time - 100].map((wait, move) => [0, 0, move === 1 ? 1 : -1, wait]),
  scramble: [
    [2, 0, 1],
    [3, 4, 5],
  ],
}));

const solves = ({ page }) => page.getByRole('table', { name: 'Solves' }).getByRole('row');
const average = ({ page }) =>
  page.getByRole('table', { name: 'Averages' }).getByRole('row', { name: 'Average of 5' });
const wayHome = async (player) => wayTo(await player.board(), GOAL);

async function pick({ page }, button, text) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (await chooser).setFiles({ name: 'file', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function saved(player, button) {
  const download = player.page.waitForEvent('download');
  await player.press(button);
  return readFile(await (await download).path(), 'utf8');
}

async function openWithSolves(player) {
  await player.open('#race=3x2');
  await player.press('Results');
  await pick(player, 'Import solves', JSON.stringify(EXPORT));
  await expect(player.dialog).toContainText('Imported 5 solves.');
}

test('a normal solve by keys alone survives a reload, and the clock rests at its end', async ({
  player,
  page,
}) => {
  await countWaits(page);
  await player.open('#race=3x2');
  await page.keyboard.press('Enter');
  const start = await player.board();
  await page.keyboard.press('s');
  await page.keyboard.press('h');
  expect(await player.board()).toEqual(start);
  // The cursor is on the last dot. One of these two leaves the board unsolved.
  const [key, move] =
    `${rotated(start, 'Row 2 left')}` === `${GOAL}` ? ['d', 'Row 2 right'] : ['a', 'Row 2 left'];
  await page.keyboard.press(`Space+${key}`);
  await player.reload();
  expect(await player.board()).toEqual(rotated(start, move));
  await expect(page.getByRole('timer')).not.toHaveText('0.00');

  await page.keyboard.press('j');
  for (const name of await wayHome(player)) await player.key(name, 'Space');
  await expect(player.status).toContainText('Goal achieved');
  await expect(solves(player)).toContainText([await page.getByRole('timer').textContent()]);
  await expectRest(page);
  await page.keyboard.press('Enter');
  await player.expectMoves(0);
  await expect(solves(player)).toHaveCount(1);
});

test('Enter and Space stay with the race after a frame was opened by a click', async ({ player, page }) => {
  await player.open('#race=5x5');
  for (const name of ['Help', 'More', 'Results']) {
    const before = await player.board();
    await player.press(name);
    await player.dialog.press('Escape');
    await page.keyboard.press('Enter');
    expect(await player.board()).not.toEqual(before);
  }
});

test('fewest moves is handed in with Done, and then shows par', async ({ player, page }) => {
  await player.open('#race=3x2&event=fewest');
  await player.press('Scramble');
  const way = await wayHome(player);
  await player.press('Row 1 left', 'Undo', ...way);
  await expect(page.getByText(/^Par/)).toHaveCount(0);
  // Enter says Done, although the focus is on an edge of the board.
  await page.keyboard.press('Enter');
  await expect(player.status).toContainText(`Goal achieved in ${way.length} move`);
  await expect(page.getByText(/^Par/)).toHaveText(`Par ${way.length}`);
});

test('a blind board looks and reads the same whether or not it is solved', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open('#race=3x2&event=blind');
  await player.button('Scramble').dblclick();
  const way = await wayHome(player);
  const markup = () =>
    page.locator('main').evaluate((main) => main.innerHTML.replace(/role="timer".*?<|Moves: \d+/g, ''));
  await player.press('Row 2 left', 'Row 2 right', 'Row 1 left');
  const unsolved = await markup();
  await player.press('Row 1 right', ...way, 'Row 1 right', 'Row 1 left');
  expect(await markup()).toBe(unsolved);
  expect((await player.board()).flat()).toEqual(Array(6).fill('hidden'));
  await page.mouse.move(0, 0);
  await expect
    .poll(async () => new Set(await pixelsUnder(page.getByRole('gridcell'), 0.3, 0.3)).size)
    .toBe(1);
  await player.press('Done');
  await expect(player.status).toContainText(/Goal achieved.*memorised in/);

  await player.press('Scramble');
  // Enter says Done, and its bounce starts no new solve.
  const devtools = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  for (const timestamp of [now, now + 0.1])
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Enter', timestamp });
  await expect(player.status).toContainText('DNF: ');
  await expect(solves(player)).toContainText(['DNF', /\d\.\d\d/]);
});

test('no regrip is solved by dragging the held dot', async ({ player }) => {
  await player.open('#race=3x2&event=no-regrip');
  await player.press('Scramble');
  const start = await player.board();
  const ways = new Map([[`${start}`, { board: start, way: [] }]]);
  for (const { board, way } of ways.values()) {
    const cell = board.flat().indexOf('2');
    const held = new RegExp(`Row ${Math.floor(cell / 3) + 1}|Column ${(cell % 3) + 1}`);
    for (const name of edgesOf(board).filter((edge) => held.test(edge))) {
      const next = rotated(board, name);
      if (!ways.has(`${next}`)) ways.set(`${next}`, { board: next, way: [...way, name] });
    }
  }
  await player.press(start[0].includes('2') ? 'Row 2 left' : 'Row 1 left');
  await player.expectMoves(0);
  await expect(player.status).toContainText('only the row and the column of the ringed dot');
  for (const name of ways.get(`${GOAL}`).way) await player.drag(Player.dragFor(name));
  await expect(player.status).toContainText('Goal achieved');
});

test('solves go through import, export, backup and restore to a clean browser', async ({
  player,
  stranger,
  page,
}) => {
  await openWithSolves(player);
  const csv = await saved(player, 'Export CSV');
  expect(csv).toContain('3x2,2026-01-05T00:00:00.000Z,5009,3,0,false');
  await pick(player, 'Import solves', Buffer.from(`\ufeff${csv.replaceAll(',', ';')}`, 'utf16le'));
  await expect(player.dialog).toContainText('5 already here');
  await pick(player, 'Import solves', JSON.stringify(EXPORT).slice(0, -9));
  await expect(player.alert).toContainText('cut');
  await page.keyboard.press('Escape');
  await player.more('Settings');
  const backup = await saved(player, 'Back up');

  await stranger.open('#race=3x2');
  await stranger.more('Settings');
  await pick(stranger, 'Restore', backup);
  await expect(stranger.dialog).toContainText('restored');
  await stranger.page.keyboard.press('Escape');
  await expect(solves(stranger)).toContainText(['5.00', '3.00', '9.00', '2.00', '4.00']);
  await expect(average(stranger).getByRole('cell')).toHaveText(['4.00', '4.00']);
  await stranger.press('Replay solve 2');
  await expect(stranger.status).toHaveText('Replay: move 3 of 3.');
});

test('a solve is deleted and brought back, stepped through, shared and practised', async ({
  player,
  stranger,
  page,
}) => {
  await openWithSolves(player);
  await page.keyboard.press('Escape');
  await player.button('Delete solve 3').dblclick();
  await expect(solves(player)).toContainText(['5.00', '3.00', '2.00', '4.00']);
  await player.press('Delete solve 1');
  await expect(solves(player)).toHaveCount(3);
  await player.button('Undo delete').dblclick();
  await expect(player.status).toHaveText('The solve is back.');
  await expect(solves(player)).toHaveCount(4);
  await player.press('Undo delete');
  await expect(solves(player)).toContainText(['5.00', '3.00', '9.00', '2.00', '4.00']);
  await player.press('Replay solve 3', '8.90 s pause after move 2');
  await expect(page.getByRole('timer')).toHaveText('0.10');
  await player.press('Step back');
  expect(await player.board()).toEqual(GOAL);
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('timer')).toHaveText('9.00');

  await player.more('Copy link');
  await stranger.open(new URL(await player.dialog.getByRole('textbox').inputValue()).hash);
  await expect(stranger.page.locator('.primary')).toHaveText('Race it');
  await stranger.press('Try again');
  await stranger.button('Scramble').waitFor();
  await stranger.press('Row 1 left');
  await expect(stranger.status).toContainText('Goal achieved');
  await expect(solves(stranger)).toHaveCount(0);
});

test('a finish has splits against the usual ones, and the next solve has a ghost and little else', async ({
  player,
  page,
}) => {
  await openWithSolves(player);
  await expect(player.dialog).toContainText('The new solves are under 3 × 2, Normal.');
  await expect(page.getByRole('heading', { name: '3 × 2, Normal: 5 solves' })).toBeVisible();
  await page.keyboard.press('Escape');
  await player.press('Scramble', 'Row 1 left');
  const box = await player.puzzle.boundingBox();
  // The best solve has all six in place from its first move.
  await expect(page.getByRole('progressbar', { name: 'Your best' })).toHaveAttribute('value', '6');
  await expect(page.getByRole('table')).toHaveCount(0);
  await expect(player.button(/^(Size|Event)/)).toHaveCount(0);
  await expect(player.button('Results')).toBeDisabled();
  await player.press(...(await wayHome(player)));
  await expect(page.getByRole('table', { name: 'Splits' }).getByRole('row')).toHaveText([
    /usual/,
    // The imported scramble has three dots in place, so its first two stages have no split.
    /^2.+–$/,
    /^3.+–$/,
    /^4.+0\.00$/,
    /^6.*\d\.\d\d0\.00$/,
  ]);
  expect(await player.puzzle.boundingBox()).toEqual(box);
  await player.more('Settings');
  await player.choose('Show the ghost');
  await player.press('Scramble', 'Row 1 left');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('a hidden clock shows no time and no ghost, and asks for no frames, until the solve ends', async ({
  player,
  page,
}) => {
  const timer = page.getByRole('timer');
  await countWaits(page);
  await openWithSolves(player);
  await page.keyboard.press('Escape');
  await player.press('Scramble', 'Row 1 left');
  await expect(page.getByRole('progressbar')).toHaveCount(2);
  await player.more('Settings');
  await player.choose('Hide the running clock');
  await expect(timer).toHaveText('Time hidden');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expectRest(page);
  await player.reload();
  await expect(timer).toHaveText('Time hidden');
  await player.press(...(await wayHome(player)));
  await expect(player.status).toContainText(`Goal achieved in ${await timer.textContent()} s.`);

  await player.press('Replay solve 3');
  await expect(timer).toHaveText(/^[1-8]\.\d\d$/);
  await player.open('#race=3x2&event=blind');
  await player.press('Scramble');
  await expect(timer).toHaveText('Time hidden');
  await player.press('Done');
  await expect(timer).toHaveText(/^\d+\.\d\d$/);
});

test('on a small phone, a finish shows the new average of 5, and practice shows none', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openWithSolves(player);
  await page.keyboard.press('Escape');
  await player.press('Scramble');
  await player.press(...(await wayHome(player)));
  const own = Number(await page.getByRole('timer').textContent());
  const [, ...counted] = [2, 9, 3, 5.009, own].sort((a, b) => a - b).slice(0, -1);
  const [, shown] = /Average of 5: (\d+\.\d\d)\./.exec(await player.status.textContent());
  expect(Number(shown)).toBeCloseTo((counted[0] + counted[1] + counted[2]) / 3, 1);
  await expect(player.status).toBeInViewport({ ratio: 1 });
  await player.reload();
  await expect(player.status).toContainText(`Average of 5: ${shown}.`);

  await player.press('Results', 'Replay solve 1', 'Try again');
  await player.button('Scramble').waitFor();
  await player.press('Row 1 left');
  await expect(player.status).toContainText('Goal achieved');
  await expect(player.status).not.toContainText('Average');
});

test('Results lists the races with solves, once there is another to go to', async ({ player, page }) => {
  await openWithSolves(player);
  await player.open('#race=4x4');
  await player.press('Results', '3 × 2, Normal: 5 solves');
  await expect(page.getByRole('heading', { name: '3 × 2, Normal: 5 solves' })).toBeVisible();
  await expect(page.getByRole('group', { name: 'Your races' })).toBeHidden();
  await page.goBack();
  await expect(player.dialog).toBeHidden();
  await expect(page).toHaveURL(/#race=3x2$/);
});

test('Enter, Escape and Back work in a replay, and Enter after a double click on Back to race', async ({
  player,
  page,
}) => {
  await player.open('#race=4x4');
  await openWithSolves(player);
  await page.keyboard.press('Escape');
  const replay = () => player.press('Replay solve 3', '8.90 s pause after move 2');
  await replay();
  await page.getByRole('slider').click();
  await page.keyboard.press('Enter');
  await expect(player.button('Pause')).toBeVisible();
  await page.keyboard.press('Escape');
  await replay();
  await page.goBack();
  await expect(player.button('Size: 3 × 2')).toBeVisible();
  await replay();
  await player.button('Back to race').dblclick();
  await page.keyboard.press('Enter');
  await expect(player.status).toHaveText('The clock starts with your first move.');
  await expect(player.dialog).toHaveCount(0);
  await page.goBack();
  await expect(player.button('Size: 4 × 4')).toBeVisible();
});

test('a solve that came by CSV says why it has no replay, until it has one', async ({
  player,
  page,
  context,
}) => {
  await player.open('#race=3x2');
  await player.press('Results');
  await pick(
    player,
    'Import solves',
    `event,date,time,moves,memo_time,dnf
3x2,2026-01-04T00:00:00.000Z,3000,3,0,false
3x2,2026-01-05T00:00:00.000Z,5009,3,0,false`,
  );
  await expect(player.dialog).toContainText('Imported 2 solves.');
  await page.keyboard.press('Escape');
  await player.press('Replay solve 1');
  await expect(player.alert).toContainText(/CSV file, which holds no moves.*import Loopover's JSON/);
  await player.press('Scramble');
  await expect(player.alert).toHaveCount(0);

  // The moves of one solve arrive in this tab, and those of the other in another tab.
  const otherTab = await new Player(await context.newPage()).open('#race=3x2');
  for (const [number, importer] of [
    [1, player],
    [2, otherTab],
  ]) {
    await player.button(`Replay solve ${number}`).dblclick();
    await expect(player.alert).toContainText('CSV file');
    await importer.press('Results');
    await pick(importer, 'Import solves', JSON.stringify([EXPORT[2 + number]]));
    await expect(importer.dialog).toContainText('Added the replay to 1 solve');
    await importer.press('Close');
    await expect(player.alert).toHaveCount(0);
  }
});

test('the Race tab leaves a challenge once it is finished, and Back returns to it', async ({
  player,
  stranger,
}) => {
  await player.open('#race=3x2');
  await player.press('Scramble');
  const way = await wayHome(player);
  await player.press(...way, 'Share');
  const link = await player.link();
  await stranger.page.goto(link);
  await stranger.press(way[0], 'Race', ...way.slice(1));
  await expect(stranger.button('Send back')).toBeVisible();
  await stranger.button('Race').dblclick();
  await expect(stranger.page).toHaveURL(/#race=5x5$/);
  await stranger.page.goBack();
  await stranger.press('Watch theirs', 'Race');
  await expect(stranger.button('Size: 5 × 5')).toBeVisible();
});

test.describe('with two thumbs', () => {
  test.use({ hasTouch: true });

  test('the finger that moves drags, though another rests or is about to lift', async ({ player, page }) => {
    await player.open('#race=4x4');
    const at = await player.locateCells();
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...fingers) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: fingers.map(([id, ...cell]) => ({ id, ...at(...cell) })),
      });
    const start = await player.board();
    await touch('touchStart', [1, 0, 0]);
    await touch('touchMove', [1, 0, 1]);
    await touch('touchStart', [1, 0, 1], [2, 1, 3]);
    await touch('touchMove', [1, 0, 1], [2, 2, 3]);
    await touch('touchEnd', [1, 0, 1]);
    await touch('touchMove', [2, 3, 3]);
    await touch('touchEnd');
    await player.expectMoves(3);
    expect(await player.board()).toEqual(
      ['Row 1 right', 'Column 4 down', 'Column 4 down'].reduce(rotated, start),
    );
  });
});

for (const [colorScheme, width, height] of [
  ['light', 1280, 800],
  ['dark', 360, 640],
]) {
  test(`Race fits ${width}x${height} and passes axe in the ${colorScheme}`, async ({ player, page }) => {
    const check = async () => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    };
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await openWithSolves(player);
    await check();
    if (width > height) await page.keyboard.press('Escape');
    await player.press('Replay solve 1');
    await player.button('Try again').waitFor();
    await check();
    await player.press('Back to race', 'More', 'Settings');
    await player.choose('Row and column');
    expect((await player.board())[1]).toEqual(['B1', 'B2', 'B3']);
    await check();
  });
}
