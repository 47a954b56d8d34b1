import puppeteer from 'puppeteer-core';
import { findFirefox } from '../scripts/browsers.js';
import { JAM_SOLUTION } from './support/plain-rules.ts';
import { expect, test } from './support/player.ts';

// Playwright drives only its own build of Firefox. Puppeteer drives the real one.
test('both games are won in Firefox', async ({ server }) => {
  test.skip(!findFirefox() && !process.env.FULL_CHECK, 'Firefox is not installed.');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox() });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    const status = () => page.$eval('[role=status]', (line) => line.textContent);
    const press = async (name) => (await page.waitForSelector(`[aria-label^="${name}"]`)).click();
    await page.goto(server.address);
    await press('Pattern: Pinwheel');
    await page.keyboard.press('s');
    while (!(await status()).includes('Goal achieved')) {
      await page.keyboard.press('h');
      await expect.poll(status).toMatch(/^Hint: /);
      await press(/Hint: ([^.,]+)/.exec(await status())[1]);
    }
    const cornerDot = () =>
      page.$eval('[role=gridcell]', (cell) => {
        const { x, y, width } = cell.getBoundingClientRect();
        return document
          .querySelector('canvas')
          .getContext('2d')
          .getImageData(x + width / 4, y + width / 4, 1, 1)
          .data.join();
      });
    await expect.poll(cornerDot).toBe('0,114,178,255');

    await page.click('header nav > :last-child');
    for (const rock of JAM_SOLUTION) await press(`Rock ${rock}:`);
    expect(await status()).toContain('Hurray, you won!');
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
