import { countWaits, expectRest, expectWholePicture, pixelsUnder } from './support/canvas.ts';
import { readJunction, wayThrough, winJunction } from './support/junctions.ts';
import { expect, test } from './support/player.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const resultOf = ({ page }) => page.getByRole('region', { name: 'Result' });

test("on a phone, the river's win leads to the first junction, whose win earns a square", async ({
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  await player.open('#traffic-jam=1,1');
  await player.hop(1, 3, 2);
  await player.press('Next junction');
  expect(await readJunction(player)).toEqual({ position: '#v#/>../#.#', goal: '#.#/..>/#v#' });
  for (const name of await wayThrough(player)) await player.button(new RegExp(`^${name}:`)).tap();
  await expect(player.status).toHaveText('Hurray, you won! 4 moves. A star!');
  await player.press('Next junction');
  await expect(player.page).toHaveURL(/#junction=2$/);
  await player.press('Album');
  await expect(player.button('Junction 1, solved with a star')).toBeInViewport();
  await expect(player.button(/^Junction \d+/)).toHaveCount(32);
  await player.press('Junction 30');
  await expect(player.page.getByText('Junction 30')).toBeVisible();
  const sides = await player
    .button(/^Row \d, /)
    .evaluateAll((rocks) => rocks.flatMap((rock) => [rock.offsetWidth, rock.offsetHeight]));
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
});

test('Junctions and River lead to each other, and both games wait', async ({ player }) => {
  await player.open('#traffic-jam=2,3&aids');
  await player.press('Rock 2', 'Junctions', 'Row 1, column 2', 'River');
  await expect(player.page).toHaveURL(/#traffic-jam=2,3&aids$/);
  await expect.poll(() => player.river()).toBe('>.><<<');
  await player.press('Junctions');
  expect((await readJunction(player)).position).toBe('#.#/>v./#.#');

  await player.press('Album', 'Junction 7', 'River', 'Junctions');
  await expect(player.page).toHaveURL(/#junction=7$/);

  await player.open('#traffic-jam=4,4');
  await player.press('Junctions', 'River');
  await expect(player.page).toHaveURL(/#traffic-jam=4,4$/);

  await player.open('#traffic-jam=2,2&pupil');
  await player.press('Set up', 'Junctions', 'River');
  await expect(player.page).toHaveURL(/#traffic-jam=2,2&pupil$/);
});

test('a blocked arrow says why, a jam is announced, and Hint leads out of it', async ({ player, page }) => {
  await countWaits(page);
  await player.open('#junction=9');
  await player.press('Row 1, column 1');
  await expect(player.status).toContainText('That arrow cannot move.');
  await player.press('Row 2, column 4', 'Row 2, column 5');
  await expect(player.status).toHaveText('Step to row 2, column 4. Nobody can move. Undo, or start over.');
  await expectWholePicture(page);
  await player.reload();
  await expect(player.status).toHaveText('2 moves made. Nobody can move. Undo, or start over.');
  await player.press('Hint');
  await expect(player.status).toHaveText('Hint: Undo 1 move. You went wrong at move 2.');
  await player.press('Undo 1 move');
  await player.winWithHints();
  await expect(player.status).toHaveText('Hurray, you won! 11 moves, with hints.');
  await player.press('Album');
  await expect(player.button('Junction 9, solved with hints')).toBeVisible();
});

test('it is played by keyboard alone, and the arrow keys go across water', async ({ player, page }) => {
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  const type = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key === 'Enter' ? key : `Arrow${key}`);
  };
  await player.open('#junction=1');
  await type('Down Enter Down Enter Left Enter Right Enter');
  await expect(resultOf(player)).toContainText('Moves: 4');
  await type('Enter');
  await expect.poll(focused).toBe('Row 2, column 2: empty');
  await expect(page.getByRole('group', { name: 'Junction 2' })).toBeVisible();

  await type('Up Enter');
  await player.expectMoves(1);
  await page.keyboard.press('r');
  await player.expectMoves(0);
  await winJunction(player);
  await page.keyboard.press('n');
  await expect(page).toHaveURL(/#junction=3$/);

  await player.open('#junction=11');
  await page.getByText('Junction 11').waitFor();
  await type('Right');
  await player.button('Row 1, column 1: facing down').focus();
  await type('Right');
  expect(await focused()).toBe('Row 1, column 5: facing down');
  await type('Up');
  expect(await focused()).toBe('Row 3, column 5: facing up');
});

test('the rock under the pointer does not stay lit in the next junction', async ({ player, page }) => {
  await countWaits(page);
  await player.open('#junction=2');
  await player.button('Row 2, column 1: facing right').hover();
  await page.evaluate('location.hash = "junction=12"');
  await page.getByText('Junction 12').waitFor();
  await expectRest(page);
  const corners = await pixelsUnder(player.button(/^Row \d, /), 0.12, 0.12);
  expect(new Set(corners).size).toBe(1);
});

test('Fore and Aft is won by its hints in 46 moves', async ({ player, page }) => {
  await player.open('#junction=32');
  await expect(page.getByText('Solve it in 46')).toBeVisible();
  await expect(player.button('Row 1, column 1: facing down and right')).toHaveAttribute(
    'aria-description',
    'should be facing up and left',
  );
  await player.winWithHints();
  await expect(resultOf(player)).toContainText('Moves: 46');
});

test('a win is sent to a friend as a whole message, and comes back', async ({ player, stranger }) => {
  await player.open('#junction=5');
  await winJunction(player);
  await player.press('Share');
  const link = await player.link();
  const message = await player.dialog.locator('.message').textContent();

  await stranger.open();
  await stranger.more('Open a puzzle');
  await stranger.dialog.getByRole('textbox').first().fill(`${message}\n${link}`);
  await stranger.press('Open');
  await expect(stranger.page.getByText('To match: 11')).toBeVisible();
  await winJunction(stranger);
  await expect(resultOf(stranger)).toContainText('A tie');
  await stranger.press('Send back');

  await player.open(new URL(await stranger.link()).hash);
  await expect(player.status).toContainText('You took 11, your friend 11.');
  await player.press('Watch theirs');
  await expect(player.status).toContainText('Replay: move');
});

test('a star moves to another device', async ({ player, stranger }) => {
  await player.open('#junction=2');
  await winJunction(player);
  await player.more('Settings', 'Move to another device');
  await stranger.open(new URL(await player.link()).hash);
  await expect(stranger.dialog).toContainText('Junctions: 1 new or better square');
  await stranger.press('Add to this device');
  await stranger.open('#junction=3');
  await stranger.press('Album');
  await expect(stranger.button('Junction 2, solved with a star')).toBeVisible();
});
