import AxeBuilder from '@axe-core/playwright';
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

/** A pupil who knows only what the course says, and can see only the board. It brings one number home. */
function recipeFor(board, number) {
  const [side, cell] = [board.length, board.flat().indexOf(String(number))];
  const [row, column] = [Math.floor(cell / side), cell % side];
  const [homeRow, homeColumn] = [Math.floor((number - 1) / side), (number - 1) % side];
  const slide = (line, by) => Array(Math.abs(by)).fill(`Row ${line + 1} ${by < 0 ? 'left' : 'right'}`);
  const lower = (line, by) => Array(Math.abs(by)).fill(`Column ${line + 1} ${by < 0 ? 'up' : 'down'}`);
  if (cell === number - 1) return [];
  if (row === homeRow && homeColumn === 0) return slide(row, -column);
  if (homeRow < side - 1) {
    const [dip, aside] = [Number(row === homeRow), Number(column === homeColumn)];
    const depth = row + dip - homeRow;
    const intoPlace = slide(row + dip, homeColumn - column - aside);
    const back = [lower(homeColumn, -depth), lower(column, -dip)];
    return [lower(column, dip), slide(row, aside), lower(homeColumn, depth), intoPlace, ...back].flat();
  }
  if (homeColumn === side - 2) {
    const [up, down, left] = [lower(homeColumn, -1), lower(homeColumn, 1), slide(row, -1)];
    return [up, left, left, down, left, up, left, down, left].flat();
  }
  const [up, down, spare] = [lower(column, -1), lower(column, 1), column === side - 1 ? side - 2 : side - 1];
  const slides = [column - homeColumn, homeColumn - spare, spare - column].map((by) => slide(row, by));
  return [up, slides[0], down, slides[1], up, slides[2], down].flat();
}

async function solveByRecipes(player, move) {
  for (let number = 1; !(await player.status.textContent()).includes('Goal achieved'); number++) {
    for (const name of recipeFor(await player.board(), number)) await move(name);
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

  test('a newcomer finishes the course, on a screen that never scrolls', async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    test.slow();
    const tap = tapper(player);
    await player.open();
    await player.button('Learn').tap();
    for (let lesson = 1; lesson <= 6; lesson++) {
      await expect(player.button(new RegExp(`^Lesson ${lesson} `))).toHaveAttribute('aria-current', 'true');
      const showMe = await player.centreOf(player.button('Show me'));
      while (await player.button('Show me').isVisible()) await page.touchscreen.tap(...showMe);
      while (!(await player.button('Teach me').isVisible())) {
        if (!(await player.status.textContent()).startsWith('Next: '))
          await player.button(/^(Your turn|Continue|Do it alone)$/).tap();
        else await followNext(player, tap);
        expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.viewport.height);
      }
      await expect(player.button(/^Lesson .*, done$/)).toHaveCount(lesson - 1);
      await solveByRecipes(player, tap);
      await expect(player.button(/^Lesson .*, done$/)).toHaveCount(lesson);
      if (lesson < 6) await player.button('Next lesson').tap();
    }
    await expect(player.status).toContainText('the whole course is done');
    await player.button('Play a 5×5').tap();
    await expect(player.square('Twenty-five')).toHaveAttribute('aria-current');
    await solveByRecipes(player, tap);
    await expect(player.button('Pattern: Twenty-five, solved')).toBeVisible();
  });
});

test('Teach me leads to a win by keyboard', async ({ player, page }) => {
  await player.open(SEVEN_NEXT);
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

test('the course opens from Help, keeps its place, and leads back to the game', async ({ player }) => {
  await player.open(SEVEN_NEXT);
  const game = await player.board();
  await player.press('Help', 'Learn', 'Lesson 3 Fetch: the middle rows', 'Show me');
  await player.expectMoves(1);
  await player.press('Leave the course');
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
    await player.press('Leave the course', 'Teach me');
    await expect(player.status).toHaveText(/^Next: /);
    await check();
  });
}
