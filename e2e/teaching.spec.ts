import AxeBuilder from '@axe-core/playwright';
import { readBoard } from '../src/model/rotation/board-text.ts';
import { describeMove } from '../src/model/rotation/move.ts';
import { recipeFor } from '../src/rotation/course/pupil.support.ts';
import { solveByMethod } from '../src/solver/method/method.ts';
import { expect, test } from './support/player.ts';
import { followNext } from './support/teaching.ts';

const SEVEN_NEXT = '#start=1,2,3,4/5,6,14,11/7,16,9,13/10,8,15,12';
const THREE_WRONG = '#start=1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,16';
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

const stepCard = (page) => page.getByRole('region', { name: 'This step' });

/** A real tap, without the waits that make a long game slow. */
const tapper = (player) => async (name) =>
  player.page.touchscreen.tap(...(await player.centreOf(player.page.locator(`[aria-label="${name}"]`))));

async function solveByRecipes(player, move) {
  for (let number = 1; !(await player.status.textContent()).includes('Goal achieved'); number++) {
    for (const each of recipeFor((await player.board()).flat(), number)) await move(describeMove(each));
  }
}

async function solvePicture(player, move) {
  const read = async (name) =>
    readBoard((await player.board(name)).map((row) => row.map(([first]) => first).join('')).join('/'));
  for (const { moves } of solveByMethod(await read('Puzzle'), await read('Goal')))
    for (const each of moves)
      if (!(await player.status.textContent()).includes('Goal achieved')) await move(describeMove(each));
}

/** Taps through a lesson's demonstration and its guided examples, with a check of the screen at each turn. */
async function takeExamples(player, check) {
  const showMe = await player.centreOf(player.button('Show me'));
  while (await player.button('Show me').isVisible()) {
    await player.page.touchscreen.tap(...showMe);
    await check();
  }
  // A tap on the same spot would count as the second half of a double tap.
  await player.button('Your turn').tap({ position: { x: 4, y: 4 } });
  while (!(await player.button('Teach me').isVisible())) {
    await followNext(player, (name) => check().then(() => tapper(player)(name)));
    await player.button(/^(Continue|Do it alone)$/).tap();
  }
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Teach me leads to a win, which counts as hinted', async ({ player }) => {
    await player.open('#pattern=picnic');
    await player.button('Teach me').tap();
    await expect(player.button('Teach me')).toHaveAttribute('aria-pressed', 'true');
    await followNext(player, tapper(player));
    expect(await player.board()).toEqual(await player.board('Goal'));
    await expect(player.button('Pattern: Picnic, solved with hints')).toBeVisible();
  });

  // The unit tests walk through every example. Here it is those of the lesson with most on the screen.
  test('a newcomer finishes the course, on a screen that never scrolls', async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const tap = tapper(player);
    const expectNoScroll = async () =>
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.viewport.height);
    await player.open();
    await player.switchTo('Learn');
    for (let lesson = 1; lesson <= 7; lesson++) {
      await expect(player.button(new RegExp(`^Lesson ${lesson} `))).toHaveAttribute('aria-current', 'true');
      await expectNoScroll();
      if (lesson === 4) await takeExamples(player, expectNoScroll);
      else await player.press('Skip to doing it alone');
      await expect(player.status).toHaveText(/\d+ of \d+ finished/);
      await expect(player.button(/^Lesson .*, done$/)).toHaveCount(lesson - 1);
      const undo = await player.button('Undo').boundingBox();
      await (lesson < 7 ? solveByRecipes : solvePicture)(player, tap);
      expect(await player.button('Undo').boundingBox()).toEqual(undo);
      await expect(player.button(/^Lesson .*, done$/)).toHaveCount(lesson);
      await expectNoScroll();
      if (lesson < 7) await player.button('Next lesson').tap();
    }
    await expect(player.status).toContainText('the whole course is done');
    await expect(page.getByRole('heading', { name: 'You have finished the course!' })).toBeVisible();
    await player.button('Keep squares').tap();
    await player.button('Play Picnic').tap();
    await expect(player.square('Picnic')).toHaveAttribute('aria-current');
    await player.more('Settings');
    await expect(page.getByLabel('Show finished dots as squares')).toBeChecked();
  });

  test('the board keeps its place and size through par, Teach me and a move too far', async ({
    player,
    page,
  }) => {
    const held = [];
    await page.context().route(/worker/, (route) => held.push(route));
    await player.open(THREE_WRONG);
    const box = await player.puzzle.boundingBox();
    await expect(page.getByText(/^Par /)).toHaveCount(0);
    await expect.poll(() => held.length).toBeGreaterThan(0);
    await held[0].continue();
    await expect(page.getByText(/^Par /)).toBeVisible();
    expect(await player.puzzle.boundingBox()).toEqual(box);
    await player.button('Teach me').tap();
    await expect(player.status).toHaveText(/^Next: Column 3 up/);
    const arrow = await player.centreOf(player.button('Column 3 up'));
    await page.touchscreen.tap(...arrow);
    await page.touchscreen.tap(...arrow);
    await expect(stepCard(page)).toContainText('That was too far. Move column 3 down by 1');
    await followNext(player, async (name) => {
      expect(await player.puzzle.boundingBox()).toEqual(box);
      await tapper(player)(name);
    });
  });

  test('a double tap on the last Show me does not press Your turn', async ({ player, page }) => {
    await player.open('#learn=3');
    await player.press('Column 3 down', 'Row 3 right', 'Row 3 right');
    const showMe = await player.centreOf(player.button('Show me'));
    await page.touchscreen.tap(...showMe);
    await page.touchscreen.tap(...showMe);
    await expect(player.button('Your turn')).toBeVisible();
  });
});

test('Teach me leads to a win by keyboard', async ({ player, page }) => {
  await player.open('#start=1,2,3/4,5,9/7,6,8');
  await player.button('Teach me').press('Enter');
  await page.keyboard.press('ArrowDown');
  await followNext(player, (name) => player.key(name));
  expect(await player.board()).toEqual(await player.board('Goal'));
});

test('Teach me leads back after a wrong move in mid-step, also across a reload', async ({ player, page }) => {
  const present = page.locator('[aria-current=step]');
  await player.open(SEVEN_NEXT);
  await player.press('Teach me');
  await expect(player.status).toHaveText(/^Next: Column 3 down/);
  await player.press('Column 3 down', 'Row 1 right');
  await player.reload();
  await expect(player.status).toHaveText(/^Next: Row 1 left, to get back/);
  await player.press('Row 1 left');
  await expect(present).toHaveText('Dot in');
  await player.drag([
    [2, 0],
    [2, 2],
  ]);
  await expect(present).toHaveText('Column up');
  await player.press('Column 3 up');
  await expect(page.getByRole('heading', { name: 'Bring 8 home' })).toBeVisible();
});

test('a hint says that it is a shortcut, the card gives way to it, and Scramble ends Teach me', async ({
  player,
  page,
}) => {
  await player.open('#start=1,2,3,4/5,6,7,8/9,10,11,12/13,14,16,15');
  await player.press('Hint');
  await expect(player.status).toHaveText(
    /^Hint: .* This shortcut breaks finished rows\. Teach me keeps them\.$/,
  );
  await player.press('Teach me');
  await expect(stepCard(page)).toContainText('The ring marks the dot');
  await player.press('Row 1 left', 'Row 2 left', 'Row 3 left');
  await expect(player.status).toHaveText(/^Next: Row 3 right/);
  const { button } = await player.hint();
  await expect(stepCard(page)).toContainText(
    button === 'Row 3 right' ? 'Slide row 3 right' : 'is the hint’s',
  );
  await player.press('Scramble');
  await expect(player.status).toContainText('Teach me is off');
  await expect(player.button('Teach me')).toHaveAttribute('aria-pressed', 'false');
});

test('alone, the recipe is one press away, and the count holds through a trick', async ({ player }) => {
  await player.open('#learn=4');
  await player.press('Skip to doing it alone');
  await player.press('Recipe');
  await expect(player.dialog).toContainText('Slide a helper into the column');
  await player.page.keyboard.press('Escape');
  await player.press('Column 4 down');
  await expect(player.status).toContainText('18 of 25 finished. Some squares still have to go back.');
});

test('a lesson works by keyboard, and help on its last board brings another', async ({ player, page }) => {
  const { keyboard } = page;
  await player.open('#learn=1');
  const start = await player.board();
  for (const key of ['s', 'h']) await keyboard.press(key);
  expect(await player.board()).toEqual(start);
  await player.button('Show me').focus();
  while (await player.button('Show me').isVisible()) await keyboard.press('Enter');
  await keyboard.press('Enter');
  await followNext(player, (name) => player.key(name));
  await expect(player.button('Do it alone')).toBeFocused();
  await keyboard.press('Enter');
  await keyboard.press('h');
  await followNext(player, (name) => player.key(name));
  await expect(page.getByRole('region', { name: 'This lesson' })).toContainText('With help');
  await expect(player.button(/, done$/)).toHaveCount(0);
  await keyboard.press('Enter');
  await solveByRecipes(player, (name) => player.key(name));
  await expect(player.button(/, done$/)).toHaveCount(1);
});

test('the course keeps its place, and Patterns leads back to the game', async ({ player }) => {
  await player.open(SEVEN_NEXT);
  const game = await player.board();
  await player.press('Learn', 'Lesson 3 Fetch: the middle rows', 'Show me');
  await player.expectMoves(1);
  await player.press('Patterns');
  await expect(player.button('Hint')).toBeVisible();
  expect(await player.board()).toEqual(game);
  await player.open('#learn=3');
  await player.reload();
  await player.expectMoves(1);
  await player.open('#learn=8');
  await expect(player.alert).toContainText('lessons 1 to 7');
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds no violation in the course or Teach me, in ${colorScheme}`, async ({ player, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const check = async () => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
    };
    await player.open('#learn=3');
    await player.press('Show me');
    await check();
    await player.press('Patterns', 'Teach me');
    await expect(player.status).toHaveText(/^Next: /);
    await check();
  });
}
