import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { stamped } from '../src/reader/link-stamp.ts';
import { scan } from './support/camera.ts';
import { expect, test } from './support/player.ts';
import { hopQuickly, hurryPlayback } from './support/river.ts';
import { serve } from './support/serve.ts';

const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
];
/** A 720p projector, less a browser's bars. */
const WINDOWS = [
  { width: 1280, height: 590 },
  { width: 1366, height: 625 },
];

/** The hash of a link in the lesson plan, by its text. */
function planned(text) {
  const plan = readFileSync('docs/teaching.md', 'utf8');
  return new URL(new RegExp(`\\[${text}\\]\\((.*?)\\)`).exec(plan)[1]).hash;
}

/** The rocks of a win, by trying every move. */
function wayAcross(river) {
  if (/^<+\.>+$/.test(river)) return [];
  const empty = river.indexOf('.');
  for (const [from, pattern] of [
    [-2, '><.'],
    [2, '.><'],
    [-1, '>.'],
    [1, '.<'],
  ]) {
    if (!river.startsWith(pattern, empty + Math.min(from, 0))) continue;
    const rocks = [...river];
    [rocks[empty], rocks[empty + from]] = [rocks[empty + from], '.'];
    const rest = wayAcross(rocks.join(''));
    if (rest) return [empty + from + 1, ...rest];
  }
}

/** The text of the panel that is smaller than a fortieth of the screen's height. */
function smallPrint(page) {
  return page.getByRole('region', { name: 'Lesson' }).evaluate((panel) =>
    [...panel.querySelectorAll('*')]
      .filter((part) => [...part.childNodes].some((node) => node.nodeValue) && part.checkVisibility())
      .filter((part) => {
        const size = Number.parseFloat(getComputedStyle(part).fontSize) * (part.getScreenCTM?.().a ?? 1);
        return size < innerHeight / 40 - 0.01;
      })
      .map((part) => part.textContent),
  );
}

test('the lesson plan runs from first line to last, on a projector and a pupil’s phone', async ({
  player,
  page,
  newPlayer,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const table = page.getByRole('table', { name: 'Results' });
  const plot = page.getByRole('img', { name: /^Total against/ });
  const shownRow = table.locator('tr[aria-current]');
  const prediction = shownRow.getByRole('textbox');
  const pupil = await newPlayer({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    reducedMotion: 'reduce',
  });
  const phone = pupil.page;
  const inView = async (...parts) => {
    await Promise.all(parts.map((part) => expect(part).toBeInViewport({ ratio: 0.99 })));
    expect(await page.evaluate('document.documentElement.scrollHeight - innerHeight')).toBe(0);
  };
  const press = async (name) => {
    await inView(player.button(name));
    await player.press(name);
  };
  const open = async (text) => {
    await player.open(planned(text));
    const [left, right = left] = text.match(/\d+/g).map(Number);
    await expect.poll(() => player.river()).toBe(`${'>'.repeat(left)}.${'<'.repeat(right)}`);
    await inView(
      player.rock(1),
      player.rock(left + right + 1),
      page.getByLabel(`Prediction for ${left} and ${right}`),
    );
  };
  const expectRow = async (row, ...cells) => {
    // The cells of the prediction and of the buttons have no text.
    await expect(row.getByRole('cell').filter({ hasText: /./ })).toHaveText(cells.map(String));
    await inView(row);
  };
  const win = async (...cells) => {
    await hopQuickly(player, wayAcross(await player.river()));
    await expectRow(shownRow, ...cells);
  };
  const pupilWins = async (...presses) => {
    for (const name of presses) await pupil.button(name).tap();
    for (const rock of wayAcross(await pupil.river())) await pupil.rock(rock).tap();
  };

  await test.step('How pupils get the game, started without --lan', async () => {
    await player.open(planned('Traffic Jam'));
    await player.more('Copy link');
    await inView(page.getByText('This link works on this computer alone'), page.getByText('--lan'));
    await page.keyboard.press('Escape');
  });
  await test.step('Before the class', async () => {
    await player.hop(5);
    await player.press('Set up');
    await player.choose('Lesson panel');
    await press('Clear table');
    await press('Clear');
  });
  await test.step('1. Get stuck', async () => {
    await open('5 a side');
    await player.hop(5, 4, 3, 2, 1);
    await inView(player.button('Move 5: step right from 1'), player.status);
    await expect(player.status).toContainText('Nobody can move');
  });
  await test.step('2. Make it smaller', async () => {
    await open('1 a side');
    await win(1, 1, 3);
    await player.more('Copy link');
    await player.dialog.getByLabel("Pupil's view").check();
    await phone.goto(await scan(page, 320));
    await page.keyboard.press('Escape');
    await expect(phone).toHaveURL(/#traffic-jam=1,1&pupil$/);
    await press('One more on the left');
    await press('One more on the right');
    await expect(page).toHaveURL(new RegExp(`${planned('2 a side')}$`));
    await win(2, 2, 8, '+5');
    await pupilWins();
    await pupilWins('One more on the left', 'One more on the right');
  });
  await test.step('3. Predict', async () => {
    await open('3 a side');
    await prediction.fill('13');
    await win(3, 3, 15, '+7');
    await expect(prediction).toHaveValue('13');
    for (const name of ['One more on the left', 'One more on the right', 'My table'])
      await pupil.button(name).tap();
    await phone.getByLabel('Prediction for 3 and 3').fill('13');
    await pupilWins('Close');
  });
  await test.step('4. Look for structure', async () => {
    await expect(page.getByText(/SJS|Steps \(S\)|^Jumps/).filter({ visible: true })).toHaveCount(0);
    await press('Picture');
    await inView(player.button('Position at the start'), player.button('Position after move 15'));
    await press('Position after move 3');
    expect(await player.river()).toBe('>><><.<');
    await press('Steps and jumps');
    await press('Play replay');
    await hurryPlayback(page);
    await inView(page.getByText('SJSJJSJJJSJJSJS'), player.button('Beginning'));
    await expectRow(shownRow, 3, 3, 6, 9, 15, '+7');
    await press('Picture');
  });
  await test.step('5. Test a rule', async () => {
    await pupil.button('My table').tap();
    const rule = phone.getByRole('textbox', { name: 'My rule' });
    for (const [text, words] of [
      ['5n-2', 'misses 3 and 3: it gives 13, and you have 15'],
      ['n(n+2', 'This bracket is never closed'],
      ['n x n + 2 x n', 'fits your 3 results'],
    ]) {
      await rule.fill(text);
      await expect(rule).toHaveAccessibleDescription(new RegExp(words));
    }
    await expect(phone.getByRole('table', { name: 'Results' })).toBeInViewport({ ratio: 0.99 });
    await expect(phone.locator('body')).not.toContainText(/formula|Steps|Jumps|Hint|a × b/);
    expect((await new AxeBuilder({ page: phone }).setLegacyMode().analyze()).violations).toEqual([]);
    await open('4 a side');
    await page.getByRole('textbox', { name: 'My rule' }).fill('n² + 2n');
    await prediction.fill('24');
    await win(4, 4, 8, 16, 24, '+9', '24 ✓');
    await inView(plot, page.getByText('fits your 4 results'));
  });
  await test.step('6. Unequal groups', async () => {
    await open('2 and 3');
    await win(2, 3, 5, 6, 11);
    await open('3 and 5');
    await page.getByRole('textbox', { name: 'My rule' }).fill('ab + a + b');
    await win(3, 5, 8, 15, 23, '23 ✓');
    await press('Type in a result');
    await player.dialog.getByLabel('Left').fill('1');
    await player.dialog.getByLabel('Total').fill('11');
    await press('Add');
    await expectRow(table.getByRole('row', { name: /^1 5/ }), 1, 5, '11 typed', '11 ✓');
    await expect(plot).toHaveAccessibleName(/: 3 for 1, 8 for 2, 15 for 3, 24 for 4$/);
  });
  await test.step('7. Explain', async () => {
    await press('Reveal formula');
    await inView(page.getByText('a × b + a + b'), page.getByText('must pass each'), table);
  });
  await test.step('8. Go large', async () => {
    await open('20 a side, with aids');
    await prediction.fill('440');
    await player.more('Show solution');
    await expect(player.status).toContainText('Hurray', { timeout: 90_000 });
    await expectRow(shownRow, 20, 20, 40, 400, '440 hints', '+416', '440 ✓');
  });
  await test.step('On paper', async () => {
    await phone.evaluate('window.print = () => {}');
    for (const [button, rows] of [
      ['Print', ['113', '2285', '3313157']],
      ['Print blank', []],
    ]) {
      await pupil.button(button).tap();
      await phone.emulateMedia({ media: 'print' });
      await expect(phone.getByRole('row').filter({ hasText: /\d/ })).toHaveText(rows);
      await expect(phone.getByRole('button')).toHaveCount(0);
      expect(String(await phone.pdf({ format: 'Letter' })).match(/\/Type \/Page\b/g)).toHaveLength(1);
      await phone.emulateMedia({ media: 'screen' });
    }
  });

  await expect(table.getByRole('row')).toHaveCount(9);
  for (const size of [...WINDOWS, ...PROJECTORS]) {
    await page.setViewportSize(size);
    const buttons = await page.locator('main .raised:visible').all();
    await inView(
      WINDOWS.includes(size) ? table.locator('..') : table,
      plot,
      page.getByText('a × b + a + b'),
      player.rock(41),
      player.status,
      ...buttons,
    );
    expect(await smallPrint(page)).toEqual([]);
  }
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
});

test("a pupil scans the teacher's position from the wall, and plays it on a phone over plain http", async ({
  newPlayer,
}) => {
  const server = await serve(['--lan', '--port', '0']);
  const teacher = await newPlayer({ viewport: PROJECTORS[2], colorScheme: 'dark' });
  const pupil = await newPlayer({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: 'reduce',
    serviceWorkers: 'allow',
  });
  const wall = teacher.page;
  const phone = pupil.page;
  const errors = [];
  for (const page of [wall, phone]) page.on('pageerror', (error) => errors.push(error.stack));
  try {
    const { addresses } = await (await fetch(`${server.address}addresses.json`)).json();
    test.skip(addresses.length === 0, 'This computer is not on a network.');
    await wall.goto(`${server.address}#traffic-jam=2,2&aids&start=RLREL`);
    await teacher.more('Copy link');
    await expect(wall.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 0.99 });
    expect((await wall.getByRole('img', { name: 'QR code' }).boundingBox()).height).toBeGreaterThan(
      720 * 0.75,
    );
    await expect(teacher.dialog).not.toContainText('this computer alone');
    const link = await scan(wall, 320);
    expect(link).toBe(`${addresses[0]}#${stamped('traffic-jam=2,2&aids&start=RLREL')}`);

    await phone.goto(link);
    await pupil.rock(3).tap();
    expect(await phone.evaluate('[isSecureContext, "clipboard" in navigator]')).toEqual([false, false]);
    await pupil.press('Start over');
    expect(await pupil.river()).toBe('><>.<');
    await pupil.winWithHints();
    await pupil.reload();
    await expect(pupil.status).toContainText('Hurray');
    await pupil.more('Copy link');
    await expect(phone.getByRole('textbox', { name: 'Link' })).toHaveValue(link);
    await pupil.press('Copy');
    await expect(pupil.alert).toContainText('copy it by hand');
    await phone.keyboard.press('Escape');
    await pupil.press('Line-up');
    expect(await pupil.river()).toBe('>>.<<');
    await pupil.press('Help');
    await expect(pupil.dialog).toContainText(/can jam.*Set up.*Aids.*Lesson panel/);
    await expect(pupil.dialog).not.toContainText('Keys');
    await phone.keyboard.press('Escape');
    await pupil.switchTo('Gradual Insanity');
    await pupil.press('Scramble');
    await pupil.winWithHints();
    await expect(pupil.alert).toHaveCount(0);
    expect(errors).toEqual([]);
  } finally {
    server.stop();
  }
});
