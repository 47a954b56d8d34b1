import { findWebKitDriver } from '../scripts/browsers.js';
import {
  BLUE,
  cornerDot,
  expectParOfChromium,
  expectPinnedRiddles,
  winBothGames,
} from './support/other-engines.ts';
import { expect, test } from './support/player.ts';
import { withWebKit } from './support/webkit.ts';

test.skip(!findWebKitDriver() && !process.env.FULL_CHECK, 'WebKitWebDriver or Xvfb is not installed.');

test("in WebKit both games are won, and par and the riddles of the day are Chromium's", ({ server, page }) =>
  withWebKit(async (tab) => {
    await expectParOfChromium(tab, page, server.address);
    await expectPinnedRiddles(tab, server.address);
    await winBothGames(tab, server.address);
  }));

test('in WebKit cells have names, a press outside closes a frame, and a dropped canvas returns', ({
  server,
}) =>
  withWebKit(async (tab) => {
    await tab.goto(`${server.address}#start=BOO/OOB&goal=BOB/OOO`);
    expect.soft(await tab.accessibleName('[role=gridcell]')).toBe('blue');

    // Safari drops the canvas of a page in the background, and sends no contextrestored.
    await expect.poll(() => cornerDot(tab)).toBe(BLUE);
    await tab.evaluate(() => {
      const canvas = document.querySelector('canvas');
      canvas.getContext('2d').clearRect(0, 0, canvas.width, canvas.height);
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await expect.soft.poll(() => cornerDot(tab)).toBe(BLUE);

    const openFrames = () => tab.evaluate(() => document.querySelectorAll('dialog[open]').length);
    await tab.click('//button[.="Help"]');
    await expect.poll(openFrames).toBe(1);
    await tab.clickAt(3, 3);
    await expect.poll(openFrames).toBe(0);
  }));
