import AxeBuilder from '@axe-core/playwright';
import { describeMove } from '../src/model/rotation/move.ts';
import { recipeFor } from '../src/rotation/course/pupil.support.ts';
import { expect, test } from './support/player.ts';

const SEVEN_NEXT = '#start=1,2,3,4/5,6,14,11/7,16,9,13/10,8,15,12';
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** Makes each move that the status line names, for as long as it names one. */
async function followNext(player, move) {
  await expect(player.status).toHaveText(/^Next: /);
  for (;;) {
    const name = /^Next: ((?:Row|Column) \d+ \w+), /.exec(await player.status.textContent())?.[1];
    if (!name) break;
    await move(name);
  }
  await expect(player.status).toContainText('Goal achieved');
}

/** A real tap, without the waits that make a long game slow. */
const tapper = (player) => async (name) =>
  player.page.touchscreen.tap(...(await player.centreOf(player.page.locator(`[aria-label="${name}"]`))));

async function solveByRecipes(player, move) {
  for (let number = 1; !(await player.status.textContent()).includes('Goal achieved'); number++) {
    for (const each of recipeFor((await player.board()).flat(), number)) await move(describeMove(each));
  }
}

/** Taps through a lesson's demonstration and its guided examples, with a check of the screen at each turn. */
async function takeExamples(player, check) {
  const showMe = await player.centreOf(player.button('Show me'));
  while (await player.button('Show me').isVisible()) {
    await player.page.touchscreen.tap(...showMe);
    await check();
  }
  await player.button('Your turn').tap();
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
    for (let lesson = 1; lesson <= 6; lesson++) {
      await expect(player.button(new RegExp(`^Lesson ${lesson} `))).toHaveAttribute('aria-current', 'true');
      await expectNoScroll();
      if (lesson === 4) await takeExamples(player, expectNoScroll);
      else await player.more('Skip to doing it alone');
      await expect(player.status).toHaveText(/\d+ of \d+ finished/);
      await expect(player.button(/^Lesson .*, done$/)).toHaveCount(lesson - 1);
      await solveByRecipes(player, tap);
      await expect(player.button(/^Lesson .*, done$/)).toHaveCount(lesson);
      await expectNoScroll();
      if (lesson < 6) await player.button('Next lesson').tap();
    }
    await expect(player.status).toContainText('the whole course is done');
    await player.button('Play a 5×5').tap();
    await expect(player.square('Twenty-five')).toHaveAttribute('aria-current');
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
  await expect(present).toHaveText('Slide 7 into the column');
  await player.drag([
    [2, 0],
    [2, 2],
  ]);
  await expect(present).toHaveText('Lift the column back');
  await player.press('Column 3 up');
  await expect(page.getByRole('heading', { name: 'Bring 8 home' })).toBeVisible();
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
  await player.open('#learn=7');
  await expect(player.alert).toContainText('lessons 1 to 6');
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
