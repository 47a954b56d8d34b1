import { expectDotsToMatch } from './support/canvas.ts';
import { expect, test } from './support/player.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copied(player, ...buttons) {
  await player.press(...buttons);
  await expect(player.status).toContainText('copied');
  await player.page.keyboard.press('Escape');
  return player.page.evaluate(() => navigator.clipboard.readText());
}

test('a copied link opens alike in a clean profile, keeps its moves, and blackens nothing', async ({
  player,
  stranger,
}) => {
  await player.open();
  await player.press('Scramble');
  const start = await player.board();
  await player.press('Row 1 left');
  await stranger.page.goto(`${await copied(player, 'More', 'Copy link')}).`);
  expect(await stranger.board()).toEqual(start);
  await expectDotsToMatch(stranger);
  await stranger.press((await stranger.way())[0]);
  await stranger.reload();
  await stranger.expectMoves(1);
  await stranger.winUnaided();
  await expect(stranger.square('Plus')).toHaveAccessibleName('Pattern: Plus');
});

test("a link leaves the pattern's game alone, and Back and Forward work", async ({ player, page }) => {
  await player.open();
  await player.press('Scramble', 'Row 1 left');
  const own = await player.board();
  await player.open('#3x2:2,3,1,4,6,5');
  await player.press('Row 1 right', 'Traffic Jam');
  await page.goBack();
  await expect
    .poll(() => player.board())
    .toEqual([
      ['1', '2', '3'],
      ['4', '6', '5'],
    ]);
  await page.goBack();
  await expect.poll(() => player.board()).toEqual(own);
  await page.goForward();
  await page.goForward();
  await expect(player.rock(6)).toHaveAccessibleName('Rock 6: empty');
});

test('a puzzle that cannot be opened gets its reason, and the present game stays', async ({
  player,
  page,
}) => {
  await player.open('#start=BOG/GOB');
  const board = await player.board();
  await player.open('#3x3:2,1,3,4,5,6,7,8,9');
  await expect(player.alert).toContainText('parity');
  await player.press('Dismiss');
  await player.more('Open a puzzle');
  for (const [text, cause] of [
    ['4x4#1997', 'random seed'],
    ['AB/A', 'Row 2'],
    ['21x2:1', '2 to 20'],
  ]) {
    await player.dialog.getByLabel('Link, board').fill(text);
    await player.press('Open');
    await expect(player.alert).toContainText(cause);
  }
  expect(await player.board()).toEqual(board);
  await player.dialog.getByLabel('Link, board').fill('');
  await player.dialog.getByLabel('Link, board').pressSequentially('2 1\n3 4\n5 6\n');
  await page.keyboard.press('Control+Enter');
  expect(await player.board()).toEqual([
    ['2', '1'],
    ['3', '4'],
    ['5', '6'],
  ]);
});

test("Traffic Jam's link gives the same groups, aids and starting position", async ({ player, stranger }) => {
  await player.open('#traffic-jam=7,4');
  await player.press('Set up');
  await player.choose('Aids');
  await player.press('Scramble');
  await stranger.page.goto(await copied(player, 'More', 'Copy link'));
  await expect(stranger.button('Hint')).toBeVisible();
  expect(await stranger.river()).toBe(await player.river());
  await stranger.winWithHints();
});

test('a numbered board of any size can be opened', async ({ player }) => {
  await player.open();
  await player.more('Open a puzzle');
  await player.dialog.getByLabel('Rows').fill('2');
  await player.press('Play numbered');
  expect((await player.board()).join(' ')).toBe('1,2,3,4,5,6 7,8,9,10,11,12');
});

test('Back after a replay does not bring back the pattern that has been left since', async ({
  player,
  page,
}) => {
  await player.open('#riddle=1');
  await player.press('Patterns', 'Scramble');
  await player.winUnaided();
  await player.press('Watch par');
  await player.square('Meadow').click();
  await expect(page.getByRole('heading', { name: 'Meadow' })).toBeVisible();
  await page.goBack();
  await expect(page.getByText('Solve it in 1')).toBeVisible();
  await page.goForward();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('Meadow');
});

test('a press outside closes a frame, unless something was typed there', async ({ player, page }) => {
  await player.open('#3:2,3,1,4,5,6,7,8,9');
  expect((await player.board())[0]).toEqual(['2', '3', '1']);
  await player.more('Open a puzzle');
  await player.dialog.getByLabel('Link, board').waitFor();
  await page.mouse.click(3, 3);
  await expect(player.dialog).toHaveCount(0);
  await player.more('Open a puzzle');
  await player.dialog.getByLabel('Link, board').fill('BCA/DEF');
  await page.mouse.click(3, 3);
  await player.press('Open');
  await expect.poll(() => player.board()).toHaveLength(2);
});

test('a pasted text with several puzzles offers each', async ({ player }) => {
  await player.open();
  await player.more('Open a puzzle');
  await player.dialog.getByLabel('Link, board').fill('#warm-up\nBCA/DEF\n2 3 1/4 5 6');
  await player.press('Open', 'Puzzle 2');
  expect((await player.board()).join(' ')).toBe('2,3,1 4,5,6');
});

test('a link from free play has the board on show, and none of the query', async ({ player, stranger }) => {
  await player.open('?fbclid=abc#pattern=plus');
  await player.press('Row 1 left');
  const link = await copied(player, 'More', 'Copy link');
  expect(link).not.toContain('fbclid');
  await stranger.page.goto(link);
  expect(await stranger.board()).toEqual(await player.board());
});

test("ticking Pupil's view copies the pupils' link, from which a teacher has a way back", async ({
  player,
  page,
}) => {
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await player.open('#traffic-jam=2,2');
  await player.more('Copy link');
  await expect(player.dialog).toContainText('Link copied.');
  await player.dialog.getByLabel("Pupil's view").check();
  await expect.poll(clipboard).toMatch(/&pupil$/);
  await page.goto(await clipboard());
  await expect(page.getByRole('table', { name: 'Results' })).toBeVisible();
  await expect(page).toHaveURL(/#traffic-jam=2,2&pupil$/);
  await player.press('Set up', "Teacher's view");
  await expect(page).toHaveURL(/#traffic-jam=2,2$/);
});
