import { readdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChrome } from '../scripts/browsers.js';
import { siteAs, test } from './support/host.ts';
import { expect, Player } from './support/player.ts';

const SIXTEEN = '#4x4:13,8,10,3,1,16,5,12,7,2,15,9,4,14,6,11';

test.use({ serviceWorkers: 'allow' });

async function visit(player) {
  await player.open();
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
}

const expectVersion = (page, version) =>
  expect(page.locator('script[type=module]')).toHaveAttribute('src', new RegExp(`/${version}-`));
const cacheNames = (page) => page.evaluate(() => caches.keys());
const statusOf = (page, path) =>
  page.evaluate(
    (path) =>
      fetch(path, { cache: 'no-store' }).then(
        ({ status }) => status,
        () => 'failed',
      ),
    path,
  );

/** Does something, and waits until another service worker has the page. */
async function untilTakenOver(page, action) {
  const before = await page.evaluateHandle(() => navigator.serviceWorker.controller);
  await action();
  await page.waitForFunction((before) => navigator.serviceWorker.controller !== before, before);
}

/** A headless page is never hidden, so it has to be told. */
const comeBackTo = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test('after one visit the game works offline from a sub-folder, whatever the query', async ({
  player,
  page,
  host,
}) => {
  await visit(player);
  expect(await statusOf(page, 'addresses.json')).toBe(200);
  host.stop();
  await player.open('index.html?from=mail#traffic-jam');
  await player.hop(5);
  await player.press('Today');
  await expect(page.getByText(/^Solve it in \d$/)).toBeVisible();
  await player.open('#riddle=endless');
  await expect(page.getByText('Level 1')).toBeVisible();
  await player.open(`?ref=chat${SIXTEEN}`);
  await player.winWithHints();
  await player.press('Help');
  await expect(player.dialog).toBeVisible();
  for (const name of readdirSync('dist/site/assets'))
    expect([name, await statusOf(page, `assets/first-${name}`)]).toEqual([name, 200]);
  expect(await statusOf(page, 'addresses.json')).toBe('failed');
});

test('the game can be installed, with its own icons', async ({ player, page }) => {
  await visit(player);
  const { url, errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  const manifest = JSON.parse(data);
  expect([errors, manifest.display, new URL(manifest.start_url, url).href]).toEqual([
    [],
    'standalone',
    page.url(),
  ]);
  expect(manifest.icons.map((icon) => icon.sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const icon of manifest.icons) await expect(await page.request.get(icon.src)).toBeOK();
});

test('a new version comes with the next load, while open pages keep their game and their files', async ({
  player,
  page,
  host,
  context,
}) => {
  await visit(player);
  await player.open(SIXTEEN);
  await player.press('Row 1 left');
  const other = await new Player(await context.newPage()).open('#traffic-jam');
  await expect(player.button('Update')).toBeHidden();
  for (const version of ['second', 'third']) {
    host.publish(version);
    await untilTakenOver(page, () => comeBackTo(page));
    await other.reload();
    await expectVersion(other.page, version);
  }

  await expectVersion(page, 'first');
  await player.press('Help');
  await expect(player.dialog).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText('A new version is ready.')).toBeVisible();
  expect(await cacheNames(page)).toHaveLength(3);

  await page.evaluate(() => caches.open('another site'));
  await other.page.close();
  host.stop();
  await player.press('Update');
  await expectVersion(page, 'third');
  await player.expectMoves(1);
  await expect.poll(() => cacheNames(page)).toEqual([expect.stringMatching(/^third/), 'another site']);
  await expect(player.button('Update')).toBeHidden();
});

for (const [fault, name] of [
  ['the page of the version before', /^index.html$/],
  ['the page in place of a script', /^assets.second-index.*js$/],
])
  test(`an update that gets ${fault} is refused, and is taken once the host is right`, async ({
    player,
    page,
    host,
  }) => {
    await visit(player);
    const wrong = Object.keys(siteAs('second')).find((each) => name.test(each));
    host.publish('second', { [wrong]: siteAs('first')['index.html'] });
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      // An update joins the page's own first check if that is still under way, and then finds nothing new.
      while (!registration.installing) await registration.update();
      const { installing } = registration;
      while (installing.state === 'installing')
        await new Promise((resolve) => installing.addEventListener('statechange', resolve));
      return installing.state;
    });
    expect(outcome).toBe('redundant');
    await player.reload();
    await expectVersion(page, 'first');

    await untilTakenOver(page, async () => {
      host.publish('second');
      // A check may still be under way that met the wrong file, and a later one then has to follow it.
      await expect
        .poll(async () => [await comeBackTo(page), await player.button('Update').isVisible()][1])
        .toBe(true);
    });
    host.stop();
    await player.reload();
    await expectVersion(page, 'second');
  });

test('a cache that another app has cleared is filled again', async ({ player, page, host }) => {
  const countFiles = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name && (await (await caches.open(name)).keys()).length;
    });
  await visit(player);
  const count = await countFiles();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await player.reload();
  await expect.poll(countFiles).toBe(count);
  host.stop();
  await player.open('#race=3x3');
  await expect(player.button('Scramble')).toBeVisible();
});

test('a cleared cache and a newer site lock nobody out', async ({ player, page, host }) => {
  await visit(player);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  host.publish('second');
  await player.reload();
  await expectVersion(page, 'second');
});

test('a page of the first release gets to the new version by reloading', async ({ player, page, host }) => {
  host.publishFirstRelease();
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const [oldCache] = await cacheNames(page);
  host.publish('second');
  // The browser looks for a new worker by itself, shortly after a load.
  await page.reload();
  await page.waitForFunction(() => window.isTakenOver);
  await expect(page).toHaveTitle('First release');
  expect(await statusOf(page, 'assets/old.js')).toBe(200);
  await player.reload();
  await expectVersion(page, 'second');
  await expect.poll(() => cacheNames(page)).not.toContain(oldCache);
});

test('the game works over plain http, where there is no service worker', async ({ host }) => {
  const args = ['--no-proxy-server', '--host-resolver-rules=MAP classroom.test 127.0.0.1'];
  const browser = await chromium.launch({ executablePath: findChrome(), args });
  try {
    const page = await browser.newPage({ baseURL: host.address.replace('127.0.0.1', 'classroom.test') });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    const player = await new Player(page).open('#start=BAB/OOO');
    expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
    await player.winWithHints();
    await comeBackTo(page);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
