import AxeBuilder from '@axe-core/playwright';
import { BUILT_IN_PATTERNS } from '../src/model/rotation/built-in-patterns.ts';
import { dailyPuzzle } from '../src/model/rotation/daily.ts';
import { addressOfBoards } from '../src/rotation/board/addresses.ts';
import {
  countWaits,
  expectDotsToMatch,
  expectRest,
  expectWholePicture,
  pixelsUnder,
} from './support/canvas.ts';
import { readJunction, winJunction } from './support/junctions.ts';
import { expect, test } from './support/player.ts';
import { solutionOf } from './support/riddles.ts';
import { saveAlmostWon } from './support/saved-position.ts';
import { unseedDate } from './support/seed.ts';

const FACES = { light: '236,232,223', dark: '41,43,50' };
const face = async (page) => (await pixelsUnder(page.locator('body'), 0.001, 0.001))[0];

/** Anything off the screen, too small, clipped or covered. */
function flaws(page, smallest) {
  return page.evaluate((smallest) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const found = scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : [];
    for (const part of document.querySelectorAll(
      '#game :is(button, select, [role=status], .goal, .counter):not([hidden], [hidden] *, .lesson *, .result + * *)',
    )) {
      const { x, y, right, bottom, width, height } = part.getBoundingClientRect();
      // The ways to play show as tabs or as one button.
      if (width === 0 && part.matches('.ways, .tabs > *, .my-table')) continue;
      // The status line's row does not grow with its words. A square's underline hangs below it.
      const room = part.closest('.status-line')?.clientHeight ?? height;
      const isClipped =
        part.matches('button:not(.square), [role=status]') &&
        (part.scrollHeight > room + 1 || part.scrollWidth > width + 1);
      const isCovered = !part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      const isSmall = part.matches('button') && Math.min(width, height) < smallest;
      const isOff = x < 0 || y < 0 || right > innerWidth || bottom > innerHeight;
      if (isClipped || isCovered || isSmall || isOff)
        found.push(
          `${part.ariaLabel ?? part.textContent}: ${JSON.stringify({ isClipped, isCovered, isSmall, isOff })}`,
        );
    }
    return found;
  }, smallest);
}

for (const [width, height, smallest] of [
  [320, 568, 20],
  [568, 320, 20],
  [360, 640, 24],
  [768, 1024, 40],
  [1280, 800, 44],
  [3840, 2160, 88],
]) {
  test(`both games fit ${width}x${height}, with targets of ${smallest} px`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const [{ id, goal }] = BUILT_IN_PATTERNS;
    const winning = await saveAlmostWon(page, id, { start: goal.after(['L0', 'U1', 'R2']), goal }, 'full');
    await player.open();
    await player.press(winning);
    await expect(player.status).toContainText('with hints');
    expect(await flaws(page, smallest)).toEqual([]);
    const tops = await page
      .locator('.header button:visible')
      .evaluateAll((all) => all.map((tab) => tab.offsetTop));
    expect(new Set(tops).size).toBe(1);
    await player.press('Next pattern');
    await player.square('Rainbow').click();
    await player.press('Scramble');
    expect(await flaws(page, smallest)).toEqual([]);
    for (const id of [55, '2026-12-28']) {
      await player.open(`#riddle=${id}`);
      await expect(page.getByText(`Solve it in ${solutionOf(id).length}`)).toBeVisible();
      expect(await flaws(page, smallest)).toEqual([]);
      await player.press(...solutionOf(id));
      expect(await flaws(page, smallest)).toEqual([]);
    }
    await player.open('#make');
    await player.button('Paint').waitFor();
    expect(await flaws(page, smallest)).toEqual([]);
    await player.press('Mix for me');
    await expect(page.getByText('Shortest way: 4')).toBeVisible();
    expect(await flaws(page, smallest)).toEqual([]);
    for (const number of [30, 32, 11]) {
      await player.open(`#junction=${number}`);
      await expect(page.getByText(`Junction ${number}`)).toBeVisible();
      expect(await flaws(page, smallest)).toEqual([]);
    }
    await winJunction(player);
    expect(await flaws(page, smallest)).toEqual([]);
    await player.open('#traffic-jam=1,1');
    await player.hop(1, 3, 2);
    expect(await flaws(page, smallest)).toEqual([]);
    for (const groups of ['20,20', '5,5']) {
      await player.open(`#traffic-jam=${groups}&aids`);
      await expect(player.button(/^Rock/)).toHaveCount(groups === '5,5' ? 11 : 41);
      expect(await flaws(page, smallest)).toEqual([]);
    }
    await player.press('Set up');
    await player.choose('Lesson panel');
    await expect(page.getByText('Record')).toBeVisible();
    expect(await flaws(page, smallest)).toEqual([]);
    expect((await player.rock(1).boundingBox()).y).toBe((await player.rock(11).boundingBox()).y);
  });
}

test('the canvas follows the pixel ratio as it changes, fractions too', async ({ player, page }) => {
  await countWaits(page);
  await player.open('#start=BOGP/RSYV/VBOG');
  const session = await page.context().newCDPSession(page);
  for (const [ratio, width] of [
    [1.25, 1001],
    [3, 1000],
    [1.5, 1001],
  ]) {
    await session.send('Emulation.setDeviceMetricsOverride', {
      width,
      height: 700,
      deviceScaleFactor: ratio,
      mobile: false,
    });
    await expect(page.locator('canvas')).toHaveJSProperty('width', Math.round(width * ratio));
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Shift+ArrowRight');
    await expectDotsToMatch(player);
    await expectWholePicture(page);
  }
});

test('resizing and changing theme in the middle of a move shows no blank frame', async ({ player, page }) => {
  await player.open('#start=BOGP/RSYV/VBOG');
  await page.evaluate(() => {
    window.frameColours = [];
    const sample = () => {
      const canvas = document.querySelector('canvas');
      const { x, y, width } = document.querySelector('[role=grid] > :last-child > *').getBoundingClientRect();
      window.frameColours.push(
        canvas
          .getContext('2d')
          .getImageData(x + width * 0.27, y + width * 0.27, 1, 1)
          .data.join(),
      );
    };
    // Resize observers run last before the paint, and a new one always reports, after the game's own.
    const watch = () => {
      const observer = new ResizeObserver(() => {
        observer.disconnect();
        sample();
      });
      observer.observe(document.body);
      requestAnimationFrame(watch);
    };
    watch();
  });
  for (const [width, height, colorScheme] of [
    [400, 700, 'dark'],
    [900, 500, 'light'],
    [1100, 900, 'dark'],
  ]) {
    await player.drag(
      [
        [0, 0],
        [0, 1.3],
      ],
      { release: false },
    );
    await Promise.all([page.setViewportSize({ width, height }), page.emulateMedia({ colorScheme })]);
    await page.mouse.up();
    await expect.poll(() => face(page)).toBe(FACES[colorScheme]);
  }
  const colours = await page.evaluate('frameColours');
  expect(colours.length).toBeGreaterThan(5);
  expect(new Set(colours)).toEqual(new Set(['123,95,199,255']));
});

test('the counter is drawn on the canvas under its real text, and a frame arrives in one copy', async ({
  player,
  page,
}) => {
  await countWaits(page);
  await player.open('#start=BOGP/RSYV/VBOG');
  const counter = page.getByText(/^Moves: /);
  await expect(counter).toHaveCSS('color', 'rgba(0, 0, 0, 0)');
  // The ink under the element, against the same words in the same type on a canvas of the test's own.
  const ink = () =>
    counter.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const { fontSize, fontFamily } = getComputedStyle(element);
      const own = new OffscreenCanvas(width, height).getContext('2d');
      own.font = `600 ${fontSize} ${fontFamily}`;
      own.fillText(element.textContent, 0, height * 0.8);
      const columns = (data, isInk) => [
        ...new Set(
          [...data.keys()]
            .filter((at) => at % 4 === 0 && isInk(at))
            .map((at) => (at / 4) % Math.floor(width)),
        ),
      ];
      const drawn = document
        .querySelector('canvas')
        .getContext('2d')
        .getImageData(Math.round(x), y, Math.floor(width), height).data;
      const wanted = own.getImageData(0, 0, Math.floor(width), height).data;
      const a = columns(drawn, (at) => drawn[at] < 125);
      const b = columns(wanted, (at) => wanted[at + 3] > 128);
      return {
        columns: a.length,
        unlike:
          a.filter((column) => !b.includes(column)).length + b.filter((column) => !a.includes(column)).length,
      };
    });
  const before = await ink();
  await page.evaluate(() => {
    const context = document.querySelector('canvas').getContext('2d');
    let frame = 0;
    const ask = window.requestAnimationFrame;
    window.requestAnimationFrame = (draw) =>
      ask((time) => {
        frame++;
        draw(time);
      });
    window.frames_ = new Map();
    for (const [name, { value }] of Object.entries(
      Object.getOwnPropertyDescriptors(CanvasRenderingContext2D.prototype),
    )) {
      if (typeof value !== 'function' || name === 'getImageData') continue;
      context[name] = (...args) => {
        window.frames_.set(frame, [...(window.frames_.get(frame) ?? []), name]);
        return value.apply(context, args);
      };
    }
  });
  for (let move = 0; move < 11; move++) await player.press('Row 1 left');
  await expectRest(page);
  const after = await ink();
  expect(before.columns).toBeGreaterThan(40);
  expect(after.columns).not.toBe(before.columns);
  expect(Math.max(before.unlike, after.unlike)).toBeLessThan(6);
  expect(new Set(await page.evaluate(() => [...window.frames_.values()].map(String)))).toEqual(
    new Set(['drawImage']),
  );

  await page.emulateMedia({ forcedColors: 'active' });
  await expect(counter).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(counter).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

test('the toolbar is painted on the canvas under transparent buttons, in each of its looks', async ({
  player,
  page,
}) => {
  const ACCENT = '28,58,140';
  const RAISED = '249,247,242';
  const MARKED = '217,221,232';
  const SHADOW = '170,163,146';
  const LIT = '231,232,234';
  const colour = (name, across, down) =>
    expect.poll(async () => (await pixelsUnder(player.button(name), across, down))[0]);
  const [fill, foot, ring] = [0.2, 0.95, 0.09].map((down) => (name) => colour(name, 0.5, down));
  await player.open('#pattern=plus');
  for (const property of ['color', 'background-color', 'border-top-color'])
    await expect(player.button('Undo')).toHaveCSS(property, 'rgba(0, 0, 0, 0)');
  await fill('Scramble').toBe(ACCENT);
  await fill('Undo').toBe(FACES.light);
  await player.press('Scramble', 'Row 1 left');
  await fill('Undo').toBe(RAISED);
  const across = Array.from({ length: 40 }, (_, index) =>
    pixelsUnder(player.button('Undo'), 0.4 + index / 200, 0.5),
  );
  expect((await Promise.all(across)).flat()).toContain('29,28,26');

  await player.button('Scramble').hover();
  await foot('Scramble').toBe(SHADOW);
  await page.mouse.down();
  await foot('Scramble').toBe(LIT);
  await page.mouse.up();
  await foot('Scramble').toBe(SHADOW);
  await page.keyboard.press('Tab');
  await ring('Undo').toBe(ACCENT);
  await player.press('Teach me');
  await page.mouse.move(0, 0);
  await fill('Teach me').toBe(MARKED);
  await ring('Undo').toBe(FACES.light);

  await page.emulateMedia({ forcedColors: 'active' });
  await expect(player.button('Scramble')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(player.button('Scramble')).toHaveCSS('background-color', /^rgb\(/);
  await page.emulateMedia({ forcedColors: 'none' });
  for (const [hash, name] of [
    ['#traffic-jam', 'Start over'],
    ['#race=3x3', 'Results'],
    ['#learn', 'Show me'],
  ]) {
    await player.open(hash);
    await expect(player.button(name)).toHaveCSS('color', 'rgba(0, 0, 0, 0)');
    await fill(name).toBe(name === 'Show me' ? ACCENT : RAISED);
  }
});

test('on a phone every board takes three quarters of the width, with edges of 24 px', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const size of ['2x2', '3x3', '5x5', '8x8', '20x20']) {
    await player.open(`#numbered=${size}`);
    await expect(page.getByText(`Numbered ${size.replace('x', '×')}`)).toBeVisible();
    expect((await player.puzzle.boundingBox()).width).toBeGreaterThanOrEqual(390 * 0.75);
    const [side, top] = await Promise.all(
      ['Row 1 left', 'Column 1 up'].map((name) => player.button(name).boundingBox()),
    );
    expect(Math.min(side.width, top.height)).toBeGreaterThanOrEqual(24);
  }
});

test('nothing is clipped at 200% text', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open();
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  const clipped = () =>
    page.evaluate(() =>
      [
        ...document.querySelectorAll(
          '#game :is(.raised, [role=status], .counter, .teach-card, h2, h3, p, li)',
        ),
      ]
        .filter((part) => {
          const { x, right, width } = part.getBoundingClientRect();
          return (
            width > 0 &&
            (x < 0 ||
              right > innerWidth ||
              part.scrollWidth > part.clientWidth + 1 ||
              part.scrollHeight > part.clientHeight + 4)
          );
        })
        .map((part) => part.textContent),
    );
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await player.press('Scramble');
    expect(await clipped()).toEqual([]);
    await player.press('Teach me');
    await expect(player.status).toContainText('Next: ');
    expect(await clipped()).toEqual([]);
    await player.winUnaided();
    expect(await clipped()).toEqual([]);
  }
});

test('marks are quiet and spare the commonest colour, unless more contrast is asked for', async ({
  player,
  page,
}) => {
  await player.open('#start=BBB/BRB/BBB');
  const middles = () =>
    pixelsUnder(player.puzzle.getByRole('gridcell').filter({ hasText: /blue|red/ }), 0.5, 0.5).then((all) =>
      all.slice(3, 5),
    );
  const [blue, red] = await middles();
  expect([blue, red === '211,34,34', red === '255,255,255']).toEqual(['0,114,178', false, false]);
  await page.emulateMedia({ contrast: 'more' });
  await expect.poll(middles).toEqual(['185,220,242', '255,255,255']);
  await page.emulateMedia({ contrast: 'no-preference' });
  await expect.poll(middles).toEqual([blue, red]);
  await player.more('Settings');
  await player.choose('Strong marks');
  await expect.poll(middles).toEqual(['185,220,242', '255,255,255']);
});

test('the theme switch overrules the system, and is remembered', async ({ player, page }) => {
  await player.open();
  await player.more('Settings');
  await player.choose('Dark');
  await player.reload();
  expect(await face(page)).toBe(FACES.dark);
});

test('with reduced motion a move is whole in the next frame', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open('#start=BOGP/RSYV/VBOG');
  await page.evaluate(() => {
    const read = () => {
      const { x, y, width } = document.querySelector('[role=gridcell]').getBoundingClientRect();
      return document
        .querySelector('canvas')
        .getContext('2d')
        .getImageData(x + width * 0.27, y + width * 0.27, 1, 1)
        .data.join();
    };
    window.nextFrame = new Promise((resolve) =>
      addEventListener('click', () => requestAnimationFrame(() => resolve(read()))),
    );
  });
  await player.press('Row 1 left');
  expect(await page.evaluate('nextFrame')).toBe('230,159,0,255');
});

for (const [hash, reducedMotion, isSeen] of [
  ['#pattern=sunset', 'no-preference', true],
  ['#pattern=sunset', 'reduce', false],
  ['#race=5x5', 'no-preference', false],
])
  test(`Scramble is ${isSeen ? '' : 'not '}seen to turn lines at ${hash}, with motion set to ${reducedMotion}`, async ({
    player,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await unseedDate(page);
    await page.clock.install();
    await player.open(hash);
    await page.clock.pauseAt(Date.now() + 60_000);
    const pictureAfter = async (ms) => {
      await page.clock.runFor(ms);
      return `${await pixelsUnder(player.puzzle.getByRole('gridcell'), 0.27, 0.27)}`;
    };
    const scramble = async () => page.mouse.click(...(await player.centreOf(player.button('Scramble'))));
    await scramble();
    const pictures = [await pictureAfter(170), await pictureAfter(110), await pictureAfter(200)];
    expect(new Set(pictures).size).toBe(isSeen ? 3 : 1);
    expect(await pictureAfter(1000)).toBe(pictures[2]);
    await scramble();
    await page.mouse.click(...(await player.centreOf(player.button('Row 1 left'))));
    await player.expectMoves(1);
  });

test('at rest there are no animation frames and no timers', async ({ player, page }) => {
  await countWaits(page);
  await player.open();
  await expectRest(page);
  await player.press('Scramble');
  await player.winWithHints();
  await expectWholePicture(page);
  await player.press('Traffic Jam', 'Rock 5');
  await expectWholePicture(page);
});

test('the page forbids eval and other hosts', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('status')).toBeVisible();
  await expect(page.locator('meta[http-equiv]')).toHaveAttribute(
    'content',
    /^default-src 'self'; script-src 'self' 'sha256-[\w+/=]+';( [\w-]+ 'none';?)+$/,
  );
  const blocked = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.blockedURI));
        setTimeout('1');
      }),
  );
  expect(blocked).toBe('eval');
});

test('without JavaScript, a script or a canvas, the page says so', async ({ page, browser }) => {
  const bare = await browser.newPage({ javaScriptEnabled: false });
  await bare.goto('./');
  expect(await bare.locator('body').innerText()).toMatch(/needs JavaScript[^\n]*$/);
  await bare.close();

  await page.route(/index.*\.js/, (route) => route.abort(), { times: 1 });
  await page.goto('./');
  await expect(page.getByText('could not start')).toBeVisible();
  await page.addInitScript('HTMLCanvasElement.prototype.getContext = () => null');
  await page.reload();
  await expect(page.locator('.certain')).toContainText('could not start');
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds no violation on any screen or frame, in ${colorScheme}`, async ({ player, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const check = async (screen) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
        screen,
      ).toEqual([]);
    };
    const checkFrame = async (...names) => {
      await player.press(...names);
      await player.dialog.waitFor();
      await check(names.join());
      await page.keyboard.press('Escape');
    };
    await page.addInitScript('delete Navigator.prototype.clipboard');
    const daily = dailyPuzzle('2026-12-28');
    const winning = await saveAlmostWon(page, addressOfBoards(daily), daily, 'given');
    await player.open();
    await check('the warm-up');
    await player.open('#start=A');
    await player.alert.waitFor();
    await player.press('Scramble');
    await check('with an alert');
    await player.winUnaided();
    await check('won');
    await player.press('Scramble');
    for (const entry of ['Results', 'Recent games', 'Open a puzzle', 'Copy link', 'Settings'])
      await checkFrame('More', entry);
    await checkFrame('More', 'Settings', 'Reset progress');
    await player.more('Settings', 'Move to another device');
    await player.open(new URL(await player.link()).hash);
    await player.button('Add to this device').waitFor();
    await check('a link that moves progress');
    await page.keyboard.press('Escape');
    await checkFrame('More', 'Settings', 'Move to another device');
    await player.open('#make');
    await player.button('Paint').waitFor();
    await check('Paint');
    await player.press('Mix', 'Row 1 left');
    await page.getByLabel('Message').fill('Hello');
    await check('Mix');
    await checkFrame('Pictures');
    await player.press('Share');
    await page.goto(await player.link());
    await page.getByText('Solve it in 1').waitFor();
    await player.press('Row 1 right');
    await check("a friend's message");
    await player.open('#daily=2026-12-28');
    await player.press(winning);
    await expect(player.status).toContainText('Goal achieved');
    await check('a won daily');
    for (const id of [12, '2026-12-28']) {
      await player.open(`#riddle=${id}`);
      await expect(page.getByText(`Solve it in ${solutionOf(id).length}`)).toBeVisible();
      await check(`riddle ${id}`);
      await player.press(...solutionOf(id));
      await check(`riddle ${id}, won`);
    }
    await checkFrame('More', 'Results');
    await player.press('Watch solution', 'Pause');
    await check('a solution');
    for (const part of ['Sets', 'Days', 'Endless']) await checkFrame('Album', part);
    await checkFrame('Start over', 'Enlarge the goal');
    await player.open('#junction=4');
    await readJunction(player);
    await check('a junction');
    await winJunction(player);
    await check('a won junction');
    for (const frame of ['Help', 'Album']) await checkFrame(frame);
    await player.press('River');
    await page.setViewportSize({ width: 390, height: 844 });
    await checkFrame('Ways to play');
    await page.setViewportSize({ width: 1280, height: 800 });
    for (const game of ['Gradual Insanity', 'Traffic Jam']) {
      for (const frame of ['Help', 'More']) await checkFrame(game, frame);
    }
    await checkFrame('Set up');
    await player.open('#traffic-jam=1,1&aids');
    await player.press('Set up');
    await player.choose('Lesson panel');
    await player.winWithHints();
    await player.press('Undo', 'Reveal formula');
    await check('the lesson');
  });
}
