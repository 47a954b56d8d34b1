import puppeteer from 'puppeteer-core';
import { findFirefox } from '../scripts/browsers.js';
import { expectParOfChromium, expectPinnedRiddles, winBothGames } from './support/other-engines.ts';
import { expect, test } from './support/player.ts';

test.skip(!findFirefox() && !process.env.FULL_CHECK, 'Firefox is not installed.');

// Playwright drives only its own build of Firefox. Puppeteer drives the real one.
test("in Firefox both games are won, and par and the riddles of the day are Chromium's", async ({
  server,
  page,
}) => {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox() });
  try {
    const firefox = await browser.newPage();
    const errors = [];
    firefox.on('pageerror', (error) => errors.push(error.message));
    const tab = {
      goto: (address) => firefox.goto(address),
      reload: () => firefox.reload(),
      evaluate: (run) => firefox.evaluate(run),
      click: async (selector) => (await firefox.waitForSelector(selector)).click(),
      type: (key) => firefox.keyboard.press(key),
    };
    await expectParOfChromium(tab, page, server.address);
    await expectPinnedRiddles(tab, server.address);
    await winBothGames(tab, server.address);
    // Firefox reports a fetch that a reload has cut short as an error of the service worker.
    expect(errors.filter((error) => !error.includes('A ServiceWorker intercepted'))).toEqual([]);
  } finally {
    await browser.close();
  }
});
