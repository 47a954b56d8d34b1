import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './support/player.ts';

/** A media query's ratio without its slash. The minifier writes 1/1 so. */
const BARE_RATIO = /\((min-|max-)?aspect-ratio: ?[\d.]+\)/;

/** What Safari 16.0, Chrome 111 or Firefox 115 lacks, and cannot simply ignore. */
const LACKING = {
  css: [
    /:has\(/,
    /color-mix\(|light-dark\(|\b(rgb|hsl|oklch)\(from /,
    /@media[^{]*[<>]/,
    /@media[^{]*(\(not|and not|\) or )/,
    BARE_RATIO,
    /:(un)?safe /,
    /[{;]text-decoration:[\w-]+ /,
    /&/,
    /@(property|scope|starting-style)/,
    /\dr?lh\b|subgrid|\b(round|mod|rem)\(/,
    /:(popover-open|user-invalid|dir\()/,
  ],
  js: [
    BARE_RATIO,
    /\(\?<[=!]/,
    /\bstatic\s*\{/,
    /:has\(/,
    /\b(Object|Map)\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync|URL\.(canParse|parse)\b/,
    // Pixi uses a Segmenter only where it has found that there is one.
    /(?<!typeof Intl\?\.Segmenter[^;]{0,40})Intl\.Segmenter/,
    /Intl\.DurationFormat|AbortSignal\.any|(Dec|C)ompressionStream|requestIdleCallback/,
    /\.(isSubsetOf|symmetricDifference|toWellFormed|toBase64|fromBase64|checkVisibility|showPopover)\(/,
    /\.(keys|values|entries|matchAll)\(\)\.(map|filter|some|every|find|reduce|take|toArray)\(/,
    /\.aria[A-Z]\w+\s*=[^=]/,
  ],
};

for (const [kind, features] of Object.entries(LACKING))
  test(`the built ${kind} uses nothing that the oldest supported browsers lack`, () => {
    const names = readdirSync('dist/site', { recursive: true }).filter((name) => name.endsWith(`.${kind}`));
    const uses = names.flatMap((name) => {
      const text = readFileSync(`dist/site/${name}`, 'utf8');
      return features
        .flatMap((feature) => text.match(feature)?.slice(0, 1) ?? [])
        .map((use) => `${name}: ${use}`);
    });
    expect(names.length).toBeGreaterThan(0);
    expect(uses).toEqual([]);
  });

test('an older browser is told what is needed, and gets no buttons without a board', async ({ page }) => {
  await page.addInitScript('delete Array.prototype.toSorted');
  await page.goto('./');
  await expect(page.locator('.certain')).toContainText(/Safari 16.*Chrome 111 or Firefox 115/s);
  await expect(page.getByRole('button')).toHaveCount(0);
});
