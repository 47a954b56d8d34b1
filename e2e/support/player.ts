import { test as base, expect } from '@playwright/test';
import { wayTo } from './plain-rules.ts';
import { seedProfile } from './seed.ts';
import { serve } from './serve.ts';

/** A rock is pressed by the start of its name, which goes on to say who stands there. */
const ROCK = /^(Rock \d+|Row \d, column \d)$/;

/** Somebody at the page, who knows it only by its accessible names and uses real input. */
export class Player {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole('status');
    this.alert = page.getByRole('alert');
    this.dialog = page.getByRole('dialog');
    this.puzzle = page.getByRole('grid', { name: 'Puzzle' });
  }

  async open(hash = '') {
    await this.page.goto(`./${hash}`);
    await this.canvasIsShown();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.canvasIsShown();
  }

  /** Waits until the canvas has taken over from the still picture. */
  async canvasIsShown() {
    await this.page.locator('#game:not(:has(.stills)) > canvas').waitFor();
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  square(pattern) {
    return this.button(new RegExp(`^Pattern: ${pattern}(,|$)`));
  }

  rock(number) {
    return this.button(new RegExp(`^Rock ${number}:`));
  }

  async press(...names) {
    for (const name of names) await this.button(ROCK.test(name) ? new RegExp(`^${name}:`) : name).click();
  }

  async hop(...rocks) {
    await this.press(...rocks.map((rock) => `Rock ${rock}`));
  }

  async more(...names) {
    await this.press('More', ...names);
  }

  /** Presses a tab, which takes a press more on a small screen. */
  async switchTo(way) {
    const list = this.button('Ways to play');
    if (await list.isVisible()) await list.click();
    await this.press(way);
  }

  /** Ticks a box or picks a choice in the open frame, then closes the frame. */
  async choose(...labels) {
    for (const label of labels) await this.dialog.getByLabel(label).click();
    await this.page.keyboard.press('Escape');
  }

  board(name = 'Puzzle') {
    return this.page
      .getByLabel(name, { exact: true })
      .evaluate((table) =>
        [...table.children].map((row) => [...row.children].map((cell) => cell.textContent)),
      );
  }

  async river() {
    const names = await this.button(/^Rock/).evaluateAll((rocks) => rocks.map((rock) => rock.ariaLabel));
    return names.map((name) => ({ right: '>', left: '<', empty: '.' })[name.split(' ').at(-1)]).join('');
  }

  expectMoves(count) {
    return expect(this.page.getByText(/^Moves: \d+$/)).toHaveText(`Moves: ${count}`);
  }

  async way() {
    return wayTo(await this.board(), await this.board('Goal'));
  }

  async winUnaided() {
    await this.press(...(await this.way()));
    await expect(this.status).toContainText('Goal achieved');
  }

  async hint() {
    // In a riddle, the first press gives only a clue.
    do {
      await this.page.keyboard.press('h');
      await this.page.waitForFunction(() =>
        /^(Hint|Clue): /.test(document.querySelector('[role=status]').textContent),
      );
    } while ((await this.status.textContent()).startsWith('Clue'));
    const words = await this.status.textContent();
    const [, button, atMost, remaining] = /^Hint: (.+?)[.,] (at most )?(\d+) moves? to go\./.exec(words);
    return { button, remaining: Number(remaining), isProven: !atMost };
  }

  /** Follows hints to the win, and checks that each brings the number of moves to go down. */
  async winWithHints() {
    for (let most = Infinity; !/Goal achieved|Hurray/.test(await this.status.textContent()); ) {
      const { button, remaining } = await this.hint();
      expect(remaining).toBeLessThan(most);
      most = remaining;
      await this.page.mouse.click(
        ...(await this.centreOf(this.page.locator(`[aria-label="${button}"], [aria-label^="${button}:"]`))),
      );
    }
  }

  async centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Turns rows and columns, which may lie outside the board, into points on the page. */
  async locateCells() {
    const { x, y, width } = await this.puzzle.boundingBox();
    const cell = width / (await this.board())[0].length;
    return (row, column) => ({ x: x + (column + 0.5) * cell, y: y + (row + 0.5) * cell });
  }

  /** The cells at the start and end of a drag that makes a move. */
  static dragFor(name) {
    const [, number, way] = name.split(' ');
    const line = number - 1;
    const [near, far] = /left|right/.test(way)
      ? [
          [line, 0],
          [line, 1],
        ]
      : [
          [0, line],
          [1, line],
        ];
    return /right|down/.test(way) ? [near, far] : [far, near];
  }

  async drag(cells, { release = true } = {}) {
    const at = await this.locateCells();
    const [first, ...rest] = cells.map((cell) => at(...cell));
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y, { steps: 3 });
    if (release) await this.page.mouse.up();
  }

  /** Makes a move from the keyboard, with the focus on the board. */
  async key(name, modifier = 'Shift') {
    const [kind, number, way] = name.split(' ');
    const line = () =>
      this.page.evaluate((isRow) => {
        const item = isRow ? document.activeElement.parentElement : document.activeElement;
        return [...item.parentElement.children].indexOf(item) + 1;
      }, kind === 'Row');
    while ((await line()) !== Number(number))
      await this.page.keyboard.press(kind === 'Row' ? 'ArrowDown' : 'ArrowRight');
    await this.page.keyboard.press(`${modifier}+Arrow${way[0].toUpperCase()}${way.slice(1)}`);
  }

  /** The link in the frame that is open, or about to open. */
  link() {
    return this.dialog.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve();
      await use(server);
      server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.address),

  context: async ({ context }, use) => {
    await seedProfile(context, 0);
    await use(context);
  },

  /** Every test with a player also fails on any error in the page, and on any request to another host. */
  player: async ({ page, context }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('console', (message) => {
      if (message.type() === 'error' && !message.text().includes('net::ERR')) faults.push(message.text());
    });
    context.on(
      'request',
      (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
    );
    await use(new Player(page));
    expect(faults).toEqual([]);
  },

  /** Makes another player, in a browser profile of their own with these options. */
  newPlayer: async ({ browser }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      await seedProfile(context, contexts.push(context));
      return new Player(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  stranger: async ({ newPlayer }, use) => use(await newPlayer()),
});

export { expect };
