import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { stamped } from '../src/reader/link-stamp.ts';
import { expect, Player, test } from './support/player.ts';

for (const [hash, scene, otherScene] of [
  ['', 'gradual-insanity', 'traffic-jam'],
  ['#riddle=today', 'riddle', 'gradual-insanity'],
  ['#make', 'make', 'gradual-insanity'],
  ['#learn', 'course', 'gradual-insanity'],
  ['#race=5x5', 'race', 'gradual-insanity'],
  [`#${stamped('race=4x4')}`, 'race-applet', 'gradual-insanity'],
  ['#traffic-jam', 'traffic-jam', 'board'],
  ['#junction=3', 'junction', 'board'],
])
  test(`all that ${scene} needs is asked for before the entry arrives`, async ({ page }) => {
    const names = [];
    let needed = [];
    page.on('request', (request) => names.push(new URL(request.url()).pathname));
    await page.route(/assets\/index.*\.js/, async (entry) => {
      await expect.poll(() => names.join()).toContain(scene);
      // The scene's files are asked for in one task. Anything after that is refused.
      await page.waitForFunction(() =>
        [...document.querySelectorAll('link[rel$=preload]')].every(
          ({ href }) => performance.getEntriesByName(href).length > 0,
        ),
      );
      needed = [...names];
      await page.route(/assets/, (later) => later.abort());
      await entry.continue();
    });
    await page.goto(`./${hash}`);
    await expect(page.getByRole('status')).toBeVisible();
    expect(needed.join()).not.toContain(otherScene);
  });

test('the first board needs less than 100 KB, gzipped', async ({ page }) => {
  const html = await (await page.request.get('./')).text();
  await page.goto('./');
  const preloaded = await page
    .locator('link[rel$=preload]')
    .evaluateAll((links) => links.map(({ href }) => href));
  const named = [...html.matchAll(/(?:src|href)="\.\/(assets[^"]+)"/g)].map(([, path]) => path);
  const files = new Set([...named, ...preloaded.map((href) => href.slice(href.indexOf('assets/')))]);
  const sizes = [...files].map((path) => gzipSync(readFileSync(`dist/site/${path}`)).length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(100_000);
});

for (const [tab, file, button] of [
  ['Race', /assets.level-.*js$/, 'Results'],
  ['Race', /assets.race-applet-.*js$/, 'Results'],
  ['Traffic Jam', /assets.traffic-jam-applet-.*js$/, 'Start over'],
])
  test(`${tab} can be tried again after ${file} has failed to load`, async ({ page }) => {
    await page.route(file, (route) => route.abort());
    const player = await new Player(page).open();
    await player.press(tab);
    await expect(player.alert).toContainText('try again');
    await page.unroute(file);
    await player.press(tab);
    await expect(player.button(button)).toBeVisible();
    await expect(player.alert).toHaveCount(0);
  });
