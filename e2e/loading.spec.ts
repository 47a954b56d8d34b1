import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from './support/player.ts';

for (const [hash, scene, otherScene, most] of [
  ['', 'gradual-insanity', 'traffic-jam', 90_000],
  ['#riddle=today', 'riddle', 'gradual-insanity', 95_000],
  ['#learn', 'course', 'gradual-insanity', 101_000],
  ['#race=5x5', 'race', 'gradual-insanity', 112_000],
  ['#traffic-jam', 'traffic-jam', 'board', 90_000],
])
  test(`all that ${scene} needs is asked for before the entry arrives, in ${most} gzipped bytes`, async ({
    page,
  }) => {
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
      needed = names.map((name) => (name === '/' ? '/index.html' : name));
      await page.route(/assets/, (later) => later.abort());
      await entry.continue();
    });
    await page.goto(`./${hash}`);
    await expect(page.getByRole('status')).toBeVisible();
    expect(needed.join()).not.toContain(otherScene);
    const bytes = needed.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/site${name}`)).length, 0);
    expect(bytes).toBeGreaterThan(40_000);
    expect(bytes).toBeLessThanOrEqual(most);
  });

test('the entry asks on its first line to be compiled as it arrives', () => {
  const [entry] = /assets\/index[^"]+\.js/.exec(readFileSync('dist/site/index.html', 'utf8'));
  expect(readFileSync(`dist/site/${entry}`, 'utf8')).toMatch(/^\/\/# allFunctionsCalledOnLoad\n/);
});
