import { expect } from '@playwright/test';

const COLOURS = {
  blue: '0,114,178',
  orange: '230,159,0',
  green: '0,158,115',
  pink: '204,121,167',
  red: '211,34,34',
  'sky blue': '86,180,233',
  yellow: '240,228,66',
  violet: '123,95,199',
};

/** The canvas's colour, as "r,g,b", under each element, at a share of its width and height. */
export function pixelsUnder(locator, across, down) {
  return locator.evaluateAll(
    (elements, [across, down]) => {
      const canvas = document.querySelector('canvas');
      const scale = canvas.width / canvas.getBoundingClientRect().width;
      return elements.map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const pixel = canvas
          .getContext('2d')
          .getImageData((x + width * across) * scale, (y + height * down) * scale, 1, 1);
        return pixel.data.slice(0, 3).join();
      });
    },
    [across, down],
  );
}

/** Each cell must lie over a dot of the colour that it names. The sample avoids the dot's mark. */
export async function expectDotsToMatch(player, name = 'Puzzle') {
  const cells = player.page.getByLabel(name, { exact: true }).locator('[role$=cell]');
  const colours = (await player.board(name)).flat().map((colour) => COLOURS[colour]);
  await expect.poll(() => pixelsUnder(cells, 0.27, 0.27)).toEqual(colours);
}

export async function isBlack(square) {
  return (await pixelsUnder(square, 0.13, 0.13))[0] === '0,0,0';
}

/** Counts the animation frames and timers that the page is waiting for. Call it before the page opens. */
export function countWaits(page) {
  return page.addInitScript(() => {
    window.waits = new Set();
    const pairs = [
      ['requestAnimationFrame', 'cancelAnimationFrame'],
      ['setTimeout', 'clearTimeout'],
      ['setInterval', 'clearInterval'],
    ];
    for (const [start, stop] of pairs) {
      const realStart = window[start];
      const realStop = window[stop];
      window[start] = (callback, delay) => {
        const id = realStart((time) => {
          if (start !== 'setInterval') window.waits.delete(start + id);
          callback(time);
        }, delay);
        window.waits.add(start + id);
        return id;
      };
      window[stop] = (id) => window.waits.delete(start + id) && realStop(id);
    }
  });
}

export function expectRest(page) {
  return expect.poll(() => page.evaluate(() => [...window.waits])).toEqual([]);
}

/** The picture, built up piece by piece, must be the one that a restored canvas gets from scratch. */
export async function expectWholePicture(page) {
  await expectRest(page);
  const differing = await page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const context = canvas.getContext('2d');
    const frame = () => new Promise(requestAnimationFrame);
    const read = () => context.getImageData(0, 0, canvas.width, canvas.height).data;
    await frame();
    await frame();
    const before = read();
    context.clearRect(0, 0, canvas.width, canvas.height);
    canvas.dispatchEvent(new Event('contextrestored'));
    await frame();
    const after = read();
    let count = 0;
    // A curve's smoothed edge varies a little with the area that it is clipped to.
    for (let index = 0; index < after.length; index++) count += Math.abs(after[index] - before[index]) > 90;
    return count;
  });
  expect(differing).toBeLessThan(10);
}
