import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { test as base, expect, Player } from './support/player.ts';

/** Puts the built site in a sub-folder. As in a real release, every file of a new version has a new name. */
function publish(root, version) {
  const folder = join(root, 'games', 'dots');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, 'assets'), { recursive: true });
  const hashed = new RegExp(readdirSync('dist/site/assets').join('|'), 'g');
  const renamed = (text) => text.replace(hashed, `${version}-$&`);
  for (const name of readdirSync('dist/site', { recursive: true }).filter((name) => name !== 'assets')) {
    const text = renamed(readFileSync(join('dist/site', name), 'latin1')).replaceAll(
      'revision:"',
      `$&${version}`,
    );
    writeFileSync(join(folder, renamed(name)), text, 'latin1');
  }
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use, { outputDir }) => {
    publish(outputDir, 'first');
    const server = createServer(sirv(outputDir, { dev: true })).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const stop = () => server.close().closeAllConnections();
    await use({ port: server.address().port, publish: (version) => publish(outputDir, version), stop });
    stop();
  },
  baseURL: ({ host }, use) => use(`http://127.0.0.1:${host.port}/games/dots/`),
});

test.use({ serviceWorkers: 'allow' });

async function visit(player) {
  await player.open();
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
}

test('after one visit the game works offline from a sub-folder, hints and frames too', async ({
  player,
  host,
}) => {
  await visit(player);
  host.stop();
  await player.reload();
  await player.open('#4x4:13,8,10,3,1,16,5,12,7,2,15,9,4,14,6,11');
  await player.winWithHints();
  await player.more('Your patterns');
  await expect(player.dialog).toContainText('New pattern');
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

test('an update leaves an open page its game and its files, and arrives once it is closed', async ({
  player,
  page,
  host,
  context,
}) => {
  await visit(player);
  await player.square('Sunset').click();
  await player.press('Scramble', 'Row 1 left');
  const arriving = context.waitForEvent('serviceworker');
  host.publish('second');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const newWorker = await arriving;
  const newWorkerState = () => newWorker.evaluate(() => self.serviceWorker.state);
  await expect.poll(newWorkerState).toBe('installed');
  await player.more('Results');
  await expect(player.dialog).toContainText('No results');
  await expect(page.locator('script')).toHaveAttribute('src', /first-/);
  await page.close();

  // A page opened while Chromium is stopping the old worker is served by neither: see docs/hosting.md.
  await expect.poll(newWorkerState).toBe('activated');
  const later = await new Player(await context.newPage()).open();
  await expect(later.page.locator('script')).toHaveAttribute('src', /second-/);
  await later.expectMoves(1);
});
