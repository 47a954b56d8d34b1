import { expectDotsToMatch, pixelsUnder } from './support/canvas.ts';
import { expectPinnedRiddles } from './support/other-engines.ts';
import { expect, Player, test } from './support/player.ts';
import { solutionOf } from './support/riddles.ts';
import { unseedDate } from './support/seed.ts';

const primary = (page) => page.locator('.primary:visible');

test('a riddle leaves a star, a black square or a tick, and goes on past its number', async ({
  player,
  page,
}) => {
  await player.open();
  await player.press('Riddles');
  await expect(page.getByText('Solve it in 1')).toBeVisible();
  await expectDotsToMatch(player);
  await player.drag(Player.dragFor(solutionOf(1)[0]));
  await expect(player.status).toHaveText('Goal achieved in 1 move. A star!');

  await player.button('Next riddle').dblclick();
  await player.expectMoves(0);
  await player.press('Row 1 left');
  await expect(primary(page)).toHaveText(['Start over']);
  await player.press('Row 1 right', ...solutionOf(2));
  await expect(primary(page)).toHaveText(['Try again']);
  await player.press('Next riddle');
  await expect(page.getByText('Riddle 3')).toBeVisible();
  await player.winWithHints();

  await player.open();
  await player.press('Album');
  await expect(player.button('Riddle 3, solved with hints')).toHaveAttribute('aria-current', 'true');
  for (const [name, isBlack, pictures] of [
    ['Riddle 1, solved with a star', true, 2],
    ['Riddle 2, solved', true, 1],
    ['Riddle 3, solved with hints', false, 1],
    ['Riddle 4', false, 0],
  ]) {
    const colour = await player.button(name).evaluate((square) => getComputedStyle(square).backgroundColor);
    expect([colour === 'rgb(0, 0, 0)', await player.button(name).locator('svg').count()]).toEqual([
      isBlack,
      pictures,
    ]);
  }
  await player.press('Riddle 11');
  await expect(page).toHaveURL(/#riddle=11$/);
  await player.open('#riddle=61');
  await expect(player.alert).toContainText('from 1 to 60');
});

test('a whole set is won by keyboard alone, and celebrated', async ({ player, page }) => {
  await player.open('#riddle');
  await page.keyboard.press('ArrowDown');
  for (let number = 1; number <= 10; number++) {
    await expect(page.getByText(`Riddle ${number}`, { exact: true })).toBeVisible();
    await player.key('Row 3 left');
    await page.keyboard.press('r');
    for (const move of solutionOf(number)) await player.key(move);
    await expect(player.button('Next riddle')).toBeFocused();
    if (number < 10) await page.keyboard.press(number % 2 ? 'Enter' : 'n');
  }
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(/Smile.*Set 1 is finished!/);
  await player.press('Album');
  await expect(player.button(/, solved with a star$/)).toHaveCount(10);
});

test("Today opens the day's riddle, which keeps the streak, and the next day's meets the player", async ({
  player,
  page,
}) => {
  const expectDay = async (name, streak) => {
    await expect(page.getByText(name)).toBeVisible();
    await expect(page.getByText(`Streak: ${streak}`)).toBeVisible();
    await player.press('Album');
    await expect(player.dialog.locator('[aria-current]')).toHaveAccessibleName(
      new RegExp(`^${name.replace(/^\w+ /, '')} 2026`),
    );
    await player.press('Close');
  };
  await unseedDate(page);
  await page.clock.setFixedTime(new Date(2026, 11, 28, 20));
  await player.open();
  await player.press('Today');
  await expectDay('Monday 28 December', 0);
  await page.keyboard.press('ArrowDown');
  for (const move of solutionOf('2026-12-28')) await player.key(move);
  await expect(player.button('Today, solved')).toBeVisible();
  await player.press('Start over');
  await expectDay('Monday 28 December', 1);
  await player.press(...solutionOf('2026-12-28'), 'Full scramble');
  await expect(page).toHaveURL(/#daily=2026-12-28$/);
  await player.press('Today, solved');
  await expect(player.status).toContainText('Goal achieved');

  await page.clock.setFixedTime(new Date(2026, 11, 29, 8));
  await player.reload();
  await expectDay('Tuesday 29 December', 1);
  await player.press(...solutionOf('2026-12-29'));

  // A headless page is never hidden, so it has to be told that it is looked at again.
  await page.clock.setFixedTime(new Date(2026, 11, 30, 8));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expectDay('Wednesday 30 December', 2);
  await player.open('#riddle=2026-12-28');
  await expect(primary(page)).toHaveText(["Play today's"]);
});

test('the riddles of the pinned days', ({ page, server }) => expectPinnedRiddles(page, server.address));

for (const [width, height, presses] of [
  [1280, 800, 1],
  [768, 1024, 1],
  [390, 844, 2],
  [844, 390, 2],
])
  test(`at ${width}x${height} the ways to play are ${presses} apart, and keep their places`, async ({
    player,
    page,
  }) => {
    const places = {
      Riddles: ['#riddle=14', page.getByText('Solve it in 2')],
      Race: ['#race=4x4', player.button('Size: 4 × 4')],
      Learn: ['#learn=3', page.getByRole('heading', { name: /^Fetch/ })],
      Patterns: ['#pattern=diamond', page.getByRole('heading', { name: 'Diamond' })],
    };
    await page.setViewportSize({ width, height });
    for (const [hash, landmark] of [...Object.values(places), ['#daily', page.getByText('Full scramble')]]) {
      await player.open(hash);
      await expect(landmark).toBeVisible();
      await player.press('Row 1 left');
    }
    await player.reload();
    for (const [way, [, landmark]] of Object.entries(places)) {
      await expect(player.button(/^(Patterns|Riddles|Race|Learn)$/)).toHaveCount(presses === 1 ? 4 : 0);
      await player.switchTo(way);
      await expect(landmark).toBeVisible();
      await expect(player.square('Plus')).toHaveCount(way === 'Patterns' ? 1 : 0);
    }
    await player.expectMoves(1);
  });

test('a dot out of place shows the colour that belongs there, which is no hint and can be switched off', async ({
  player,
}) => {
  const NAMES = { '0,114,178': 'blue', '211,34,34': 'red', '86,180,233': 'sky blue' };
  const corners = async () =>
    (await pixelsUnder(player.puzzle.getByRole('gridcell'), 0.82, 0.71)).map((colour) => NAMES[colour]);
  await player.open('#riddle=24');
  await player.press('Column 2 up');
  await expect.poll(corners).toEqual((await player.board('Goal')).flat());
  await player.more('Settings');
  await player.choose('Spots on wrong dots');
  await expect.poll(corners).toEqual((await player.board()).flat());
  await player.press('Start over', ...solutionOf(24));
  await expect(player.status).toContainText('A star!');
});

test('on a phone a riddle has at most ten controls besides its arrows, and its goal can be enlarged', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const hash of ['#riddle=today', '#riddle=endless', '#riddle=55']) {
    await player.open(hash);
    await player.press('Row 1 left');
    expect(await page.locator('button:visible:not(.board > *)').count()).toBeLessThanOrEqual(10);
  }
  await page.mouse.click(...(await player.centreOf(page.getByRole('table', { name: 'Goal' }))));
  expect((await player.dialog.locator('svg').boundingBox()).width).toBeGreaterThan(250);
  await player.dialog.locator('svg').click({ position: { x: 200, y: 200 } });
  await expect(player.dialog).toHaveCount(0);
});

test('Hint gives a clue, then the move, and takes a lost player back in one press', async ({
  player,
  page,
}) => {
  // The gaps between the dots of the first column show the shade behind a row.
  const gaps = async () => pixelsUnder(player.puzzle.getByRole('row'), 0.2, 0.5);
  await player.open('#riddle=24');
  await expect(page.getByText('A hint puts it off until tomorrow')).toBeVisible();
  await player.press('Hint');
  await expect(player.status).toHaveText('Clue: begin with row 5. One line goes out and comes back.');
  await expect
    .poll(async () => (await gaps()).map((colour, _, all) => colour !== all[0]))
    .toEqual([false, false, false, false, true]);
  await player.press('Hint');
  await expect(player.status).toHaveText('Hint: Row 5 left. 3 moves to go.');
  await player.press('Row 5 left', 'Row 1 left', 'Column 2 up', 'Hint');
  await expect(player.status).toHaveText('Hint: Undo 2 moves. You went wrong at move 2.');
  await expect(primary(page)).toHaveText(['Undo 2 moves']);
  await player.press('Undo 2 moves');
  await player.expectMoves(1);
  await player.press(...solutionOf(24).slice(1));
  await expect(player.status).toHaveText('Goal achieved in 3 moves, with hints.');
});

test('Try again is offered only while the star can be won', async ({ player, page }) => {
  await unseedDate(page);
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await player.open('#riddle=24');
  await expect(player.button('Hint')).toHaveAccessibleDescription('It puts the star off until tomorrow.');
  await player.press('Hint', 'Row 1 left', 'Row 1 right', ...solutionOf(24));
  await expect(primary(page)).toHaveText(['Next riddle']);

  await page.clock.setFixedTime(new Date(2027, 0, 5, 12));
  await player.reload();
  await expect(page.getByText('Solve it in 3 without a hint for a star.')).toBeVisible();
  await player.press('Try again', ...solutionOf(24));
  await expect(player.status).toContainText('A star!');
  await expect(player.button('Try again')).toHaveCount(0);
});

test('after a longer win, Watch solution explains each move and shows the slip', async ({ player, page }) => {
  const card = page.getByRole('region', { name: 'Solution' });
  await page.setViewportSize({ width: 390, height: 844 });
  await player.open('#riddle=24');
  await player.press('Row 5 left', 'Row 1 left', 'Row 1 right', ...solutionOf(24).slice(1));
  await player.button('Watch solution').dblclick();
  await expect(card).toContainText('You went wrong at move 2, with Row 1 left.');
  await expect(card.locator('[aria-current]')).toContainText('3. Row 5 right. This comes back', {
    timeout: 15_000,
  });
  await player.press('Undo', 'Undo');
  await expect(player.status).toContainText('Row 5 left. This steps aside');
  await expect(primary(page)).toHaveText(['Start over']);
  await player.press('Start over');
  await player.expectMoves(0);
  await expect(player.status).toContainText('again tomorrow');
});

test("the album's calendar opens any past day, and counts the days", async ({ player, page }) => {
  await unseedDate(page);
  await page.clock.setFixedTime(new Date(2027, 0, 2, 12));
  await player.open('#riddle=2027-01-01');
  await player.press(...solutionOf('2027-01-01'), 'Album');
  await expect(player.button('1 January 2027, solved').locator('.mosaic')).toBeVisible();
  await expect(player.button(/^\d+ January 2027/)).toHaveCount(31);
  for (const name of ['Next month', '3 January 2027, not solved'])
    await expect(player.button(name)).toBeDisabled();
  await player.press('Previous month');
  const [monday, weekday] = [
    player.button(/^28 December 2026/),
    player.dialog.getByText('Mon', { exact: true }),
  ];
  expect((await player.centreOf(monday))[0]).toBeCloseTo((await player.centreOf(weekday))[0], 0);
  await monday.click();
  await player.press(...solutionOf('2026-12-28'), 'Album');
  await expect(player.button('28 December 2026, solved late')).toBeVisible();
  await expect(player.dialog.locator('dl')).toHaveText('Days played2Stars2Current streak1Longest streak1');
  await player.dialog.getByRole('button', { name: 'Full scramble' }).click();
  await expect(page).toHaveURL(/#daily=2026-12-28$/);
});
