import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { leanPixi } from '../build/lean-pixi.ts';
import { UNUSED_MODULES } from '../build/unused-pixi.ts';

async function bundleSampler(isLean) {
  const input = 'e2e/support/pixi-sampler.ts';
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    define: { IS_LEAN: isLean },
    plugins: isLean ? [leanPixi()] : [],
    build: { write: false, rolldownOptions: { input, output: { format: 'iife' } } },
  });
  return output[0].code;
}

test("the lean Pixi draws what Pixi's own canvas renderer does, and refuses what it lacks", async ({
  page,
}) => {
  const pictures = [];
  for (const isLean of [false, true]) {
    await page.reload();
    await page.addScriptTag({ content: await bundleSampler(isLean) });
    pictures.push(await page.evaluate('sample()'));
  }
  expect(pictures[0].length).toBeGreaterThan(10_000);
  expect(pictures[1] === pictures[0]).toBe(true);

  for (const [call, part] of [
    ['svg("<svg/>")', 'SVGParser'],
    ['fill("red")', 'colord'],
  ])
    await expect(page.evaluate(`new Graphics().${call}`)).rejects.toThrow(`Pixi's ${part} is left out`);
  // The modules that stay are whole.
  expect(await page.evaluate('new Graphics().star(0, 0, 5, 9).fill(0).context.instructions.length')).toBe(1);
});

test('the build fails when it is to leave out something that Pixi does not have', async () => {
  UNUSED_MODULES.push('scene/Gone');
  try {
    await expect(bundleSampler(true)).rejects.toThrow('Pixi has no scene/Gone.');
  } finally {
    UNUSED_MODULES.pop();
  }
});
