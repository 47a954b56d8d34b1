import { scan } from './support/camera.ts';
import { expectDotsToMatch } from './support/canvas.ts';
import { expect, Player, test } from './support/player.ts';
import { COLOURS } from './support/riddles.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
const coloursOf = (picture) => picture.split('/').map((row) => [...row].map((letter) => COLOURS[letter]));

async function openMake(player) {
  await player.open('#make');
  await player.button('Paint').waitFor();
}

async function startFrom(player, grid) {
  await player.press('Pictures');
  await player.dialog.getByLabel('Grid of emoji').fill(grid);
  await player.press('Use grid');
  await expect(player.dialog).toHaveCount(0);
}

/** One quick stroke of a finger, which reports only the corners of its path. */
async function stroke(player, cells) {
  const at = await player.locateCells();
  const screen = await player.page.context().newCDPSession(player.page);
  for (const [index, cell] of cells.entries())
    await screen.send('Input.dispatchTouchEvent', {
      type: index === 0 ? 'touchStart' : 'touchMove',
      touchPoints: [at(...cell)],
    });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a riddle is made on a phone, and a clean browser wins it and replies', async ({
  newPlayer,
  stranger,
}) => {
  const message = '<b>Hi</b> https://example.org 🎂';
  const maker = await newPlayer(PHONE);
  const { page } = maker;
  await maker.open();
  await maker.switchTo('Make');
  await maker.press('Pictures', 'Blank');
  await page.getByLabel('Columns').selectOption('6');
  await maker.press('Mirror');
  await page.getByRole('radio', { name: 'red' }).tap();
  await stroke(maker, [
    [0, 1],
    [3, 1],
    [3, 2],
  ]);
  await stroke(maker, [
    [5, 0],
    [5, 2],
  ]);
  await maker.press('Undo');
  const picture = coloursOf('SRSSRS/SRSSRS/SRSSRS/SRRRRS/SSSSSS/SSSSSS');
  expect(await maker.board()).toEqual(picture);
  const paintPlace = await maker.puzzle.boundingBox();

  await maker.press('Mix', 'Row 1 left', 'Column 2 down');
  expect(await maker.puzzle.boundingBox()).toEqual(paintPlace);
  await expect(page.getByText('Shortest way: 2')).toBeVisible();
  await page.getByRole('textbox', { name: 'Title' }).fill('For <you>');
  await page.getByRole('textbox', { name: 'Message' }).fill(message);
  await maker.reload();
  await expect(page.getByText('Shortest way: 2')).toBeVisible();
  await maker.press('Share');
  const link = await maker.link();
  await page.getByRole('img', { name: 'QR code' }).scrollIntoViewIfNeeded();
  expect(await scan(page, 360)).toBe(link);
  expect(link).not.toContain('example');

  await stranger.page.goto(link);
  await expect(stranger.page.getByText('Solve it in 2')).toBeVisible();
  expect(await stranger.board('Goal')).toEqual(picture);
  await expect(stranger.page.locator('body')).not.toContainText('example.org');
  await stranger.press('Column 2 up', 'Row 1 right');
  const card = stranger.page.getByRole('region', { name: 'Result' });
  await expect(stranger.page.getByText('For <you>')).toBeVisible();
  await expect(card.getByRole('figure', { name: 'Your friend writes' }).getByRole('blockquote')).toHaveText(
    message,
  );
  await expect(card.locator('a, b')).toHaveCount(0);
  await expect(stranger.status).toContainText('A star!');
  await stranger.press('Send back');

  await page.goto(await stranger.link());
  await expect(maker.status).toHaveText('Your friend solved your riddle in 2 moves.');
  await expect(page.getByText('Your friend solved it')).toBeVisible();
  await maker.press('Watch theirs');
  await expect(maker.status).toContainText('Replay');
  await stranger.press('Close', 'Next riddle');
  await expect(stranger.page).toHaveURL(/#riddle=1$/);
  await stranger.press('Album', 'For <you>, solved with a star');
  await expect(card).toContainText(message);
  await stranger.press('Make your own');
  await expect(stranger.button('Paint')).toHaveAttribute('aria-pressed', 'true');
});

test('mixing says what each move has done, and Mix for me makes the length that is chosen', async ({
  player,
  page,
}) => {
  await openMake(player);
  await startFrom(player, '🟥🟦🟦\n🟦🟦🟦\n🟦🟦🟦');
  await player.press('Share');
  await expect(player.status).toContainText('not mixed yet');
  await player.press('Mix');
  for (const [move, number, words] of [
    ['Row 1 right', 1, 'It takes 1 move'],
    ['Row 1 right', 1, 'added nothing'],
    ['Column 3 down', 2, 'It takes 2 moves'],
    ['Row 2 right', 1, 'shorter'],
    ['Undo', 2, 'It takes 2 moves'],
  ]) {
    await player.press(move);
    await expect(player.status).toContainText(words);
    await expect(page.getByText(`Shortest way: ${number}`)).toBeVisible();
  }
  await player.press('Mix for me');
  await expect(player.status).toContainText('the longest');
  await player.press('Undo', 'Undo');
  expect((await player.board())[0]).toEqual(['blue', 'blue', 'red']);

  await player.press('Pictures', 'Frog');
  await player.press('Mix');
  await page.getByLabel('Length').selectOption('5');
  await player.press('Mix for me');
  await expect(page.getByText('Shortest way: 5')).toBeVisible();
  await expectDotsToMatch(player);
  await page.getByLabel('Message').fill('x'.repeat(142));
  await expect(player.status).toContainText('2 characters too long');
  await player.press('Share');
  await expect(player.status).toContainText('2 characters too long');
  await page.getByLabel('Message').fill('Short');
  await expect(player.status).toContainText('It takes 5');
  await player.press('Pictures', 'Blank', 'Mix for me');
  await expect(player.status).toContainText('second colour');
  await expect(player.dialog).toHaveCount(0);
});

test('it all works from the keyboard', async ({ player, page }) => {
  await openMake(player);
  await startFrom(player, '🟦🟦🟦\n🟦🟦🟦');
  for (const key of [
    'ArrowRight',
    '3',
    'Shift+ArrowRight',
    '5',
    'ArrowDown',
    'Enter',
    'ArrowRight',
    'Space',
    'Control+z',
  ])
    await page.keyboard.press(key);
  expect(await player.board()).toEqual(coloursOf('GGB/BRB'));
  await expect(player.status).toContainText('red');
  await player.button('Recolour').press('Enter');
  for (const key of ['ArrowRight', '7', 'Space', 's']) await page.keyboard.press(key);
  await expect(page.getByText(/^Shortest way: [234]$/)).toBeVisible();
  expect(await player.board('Goal')).toEqual(coloursOf('GGY/YRY'));
  await expect(player.puzzle.locator(':focus')).toHaveCount(1);
  await page.getByLabel('Title').pressSequentially('s1 h');
  await player.button('Share').press('Enter');
  await expect(player.dialog).toContainText('“s1 h”');
});

test('what is made is listed, sent again, played as a pattern, changed in another tab, and deleted', async ({
  player,
  page,
  context,
}) => {
  const title = '<img src=x>';
  await openMake(player);
  await startFrom(player, '🟥🟨🟥\n🟦🟦🟦');
  await page.getByLabel('Title').fill(title);
  await player.press('Pictures', `Send ${title}`);
  await expect(player.alert).toContainText('not mixed yet');
  await player.press('Close', 'Mix', 'Row 1 left', 'Pictures', 'Heart', 'Pictures', `Send ${title}`);
  expect(await player.link()).toContain('start=YRR/BBB&goal=RYR/BBB');
  await player.press('Close', 'Pictures', `Play ${title}`, 'Scramble', 'Row 1 left');
  await player.reload();
  await expect(page.getByRole('heading', { name: title })).toBeVisible();

  const other = new Player(await context.newPage());
  await openMake(other);
  await other.press('Pictures', `Edit ${title}`, 'Paint');
  await expect(other.status).toContainText('Recent games');
  await other.page.getByRole('gridcell').last().click();
  await expect.poll(() => player.board('Goal')).toEqual(coloursOf('RYR/BBY'));

  await player.press('Make', 'Pictures', `Delete ${title}`, 'Delete');
  await expect(player.dialog).not.toContainText(title);
  await player.press('Close');
  await expect(page.locator('img')).toHaveCount(0);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Plus' })).toBeVisible();
  await expect(player.alert).toHaveCount(0);
});
