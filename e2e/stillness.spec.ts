import { winJunction } from './support/junctions.ts';
import { wayTo } from './support/plain-rules.ts';
import { expect, test } from './support/player.ts';
import { solutionOf } from './support/riddles.ts';
import { followNext } from './support/teaching.ts';

// Nothing moves under the finger: in each scene, the board and the toolbar keep their places through a whole game.

const ORDERED = [
  ['1', '2', '3'],
  ['4', '5', '6'],
];
const winRace = async (player) => player.press(...wayTo(await player.board(), ORDERED));

async function followTeaching(player) {
  await player.press('Teach me');
  await followNext(player, (name) => player.press(name));
}

/** For each scene: its address, the buttons that deal its game, and how that game is played. */
const GAMES = {
  'the warm-up': [
    '',
    [],
    (player) => player.press('Row 2 left', 'Row 3 left', 'Undo', 'Undo', 'Row 1 right'),
  ],
  'a pattern': [
    '#pattern=plus',
    [],
    async (player) => {
      await player.press('Scramble', 'Row 1 left', 'Scramble', 'Hint', 'Row 1 left');
      await followTeaching(player);
      await player.press('Scramble', 'Row 1 left', 'Row 1 right');
      await player.winUnaided();
      await player.press('Try again');
      await player.winUnaided();
    },
  ],
  'a riddle': ['#riddle=24', [], (player) => player.press('Row 1 left', 'Hint', 'Undo', ...solutionOf(24))],
  'an endless riddle': [
    '#riddle=endless',
    [],
    async (player) => {
      await player.press('Skip');
      await expect(player.status).toContainText('Match the goal');
      await player.winUnaided();
    },
  ],
  'a daily': ['#riddle=2026-12-28', [], (player) => player.press(...solutionOf('2026-12-28'))],
  'a race': [
    '#race=3x2',
    [],
    async (player) => {
      for (let solve = 0; solve < 2; solve++) await player.press('Scramble').then(() => winRace(player));
    },
  ],
  'Fewest moves': [
    '#race=3x2&event=fewest',
    [],
    async (player) => {
      await player.press('Scramble');
      await winRace(player);
      await player.press('Done');
    },
  ],
  'a lesson': ['#learn=1', ['Skip to doing it alone'], followTeaching],
  'Traffic Jam': [
    '#traffic-jam=2,2&aids',
    [],
    async (player) => {
      await player.hop(2, 1);
      await player.press('Start over');
      await player.winWithHints();
    },
  ],
  'a junction': [
    '#junction=9',
    [],
    async (player) => {
      await player.press('Row 2, column 4', 'Row 2, column 5', 'Hint', 'Undo 1 move');
      await winJunction(player);
    },
  ],
  "a pupil's river": [
    '#traffic-jam=1,1&pupil',
    ['One more on the left', 'One fewer on the left'],
    (player) => player.hop(1, 3, 2),
  ],
};

/** Runs in the page. It reads the places in the task of each click, and again in every frame. */
function watchPlaces() {
  window.places = new Set();
  const read = () => {
    const parts = document.querySelectorAll('[role=grid], .river > button, main > .toolbar > button');
    const places = [...parts].map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      const isCovered = !part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      return [x, y, width, height, isCovered ? 'covered' : 'free'].join(' ');
    });
    window.places.add(places.join());
  };
  const everyFrame = () => {
    read();
    requestAnimationFrame(everyFrame);
  };
  everyFrame();
  addEventListener('click', read);
}

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 800],
])
  test(`at ${width}x${height} no game moves or covers the board or the toolbar, and Enter goes on`, async ({
    newPlayer,
  }) => {
    for (const [name, [hash, dealing, play]] of Object.entries(GAMES))
      await test.step(name, async () => {
        const player = await newPlayer({ viewport: { width, height } });
        const { page } = player;
        await player.open(hash);
        await player.press(...dealing);
        if (hash.includes('pupil') && width > 1000)
          await page.getByRole('table', { name: 'Results' }).waitFor();
        await page.evaluate(watchPlaces);
        await play(player);
        await expect(player.status).toContainText(/Goal achieved|Hurray/);
        await page.evaluate(() => new Promise(requestAnimationFrame));
        expect(await page.evaluate('[...places]')).toEqual([expect.not.stringContaining('covered')]);

        await expect(page.locator('.primary')).toHaveCount(1);
        expect(await page.locator('.result button').count()).toBeLessThanOrEqual(3);
        await page.keyboard.press('Enter');
        await player.expectMoves(0);
        await page.close();
      });
  });

test('More holds the same things in the same order in every scene', async ({ player }) => {
  const lists = [];
  await player.open();
  for (const way of ['Patterns', 'Riddles', 'Make', 'Race', 'Learn', 'Traffic Jam', 'Today']) {
    await player.press(way);
    await expect(player.button(way === 'Today' ? 'Riddles' : way)).toHaveAttribute('aria-current', 'true');
    await player.more();
    await player.button('Recent games').waitFor();
    lists.push(await player.dialog.textContent());
    await player.press('Close');
  }
  expect(new Set(lists).size).toBe(1);
});

test('Enter also goes on after Show solution and after a stray click, and a second Enter undoes nothing', async ({
  player,
  page,
}) => {
  await player.open('#riddle=1');
  await player.more('Show solution');
  await expect(player.status).toContainText('Goal achieved');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#riddle=2$/);

  await player.open('#traffic-jam=1,1');
  await player.hop(1, 3, 2, 1);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#junction=1$/);

  await player.open('#learn=1');
  await player.press('Skip to doing it alone');
  await followTeaching(player);
  for (let press = 0; press < 2; press++) await page.keyboard.press('Enter');
  await expect(player.status).toHaveText(/\d+ of \d+ finished/);
});
