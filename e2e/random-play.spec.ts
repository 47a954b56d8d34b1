import { pick, randomBelow, seededRandom } from '../src/model/random.ts';
import { movesFrom } from '../src/traffic-jam/junctions/plain-junction.support.ts';
import { countWaits, expectWholePicture } from './support/canvas.ts';
import { nameOfRock, readJunction } from './support/junctions.ts';
import { PlainGame } from './support/plain-game.ts';
import { edgesOf, wayTo } from './support/plain-rules.ts';
import { expect, Player, test } from './support/player.ts';
import { SEED } from './support/seed.ts';

// STEPS=5000 SEED=7 plays for longer, and differently.
const STEPS = Number(process.env.STEPS ?? 150);
// Playwright slows down as one test's steps pile up, so a long run is played in rounds.
const ROUND = 500;

const JAM = 'Traffic Jam';
const SMALL = ['Plus', 'Meadow', 'Lantern'];
const PATTERNS = [...SMALL, ...SMALL, 'Picnic', 'Saltire', 'Pinwheel', 'Sixteen', 'Rainbow'];
const SIZES = [
  [320, 568],
  [568, 320],
  [800, 900],
  [1280, 800],
];

/** All that the page shows, in one round trip. */
function look(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const button = (name) =>
      all('button').find((candidate) => candidate.textContent === name && !candidate.hidden);
    const rocks = all('[aria-label^=Rock]').map(
      ({ ariaLabel }) => ({ right: '>', left: '<', empty: '.' })[ariaLabel.split(' ').at(-1)],
    );
    return {
      board:
        rocks.join('') ||
        all('[role=grid] > *').map((row) => [...row.children].map((cell) => cell.textContent)),
      counter: all('.counter, .result .facts > *')[0].textContent,
      controls: [
        !button('Undo').ariaDisabled,
        !button('Redo').ariaDisabled,
        Boolean(button('Bring back last game')),
      ],
      isWon: /Goal achieved|Hurray/.test(all('[role=status]')[0].textContent),
      awards: all('[aria-label*=", solved"]')
        .map((square) => square.ariaLabel)
        .sort(),
      alerts: all('[role=alert]').length,
    };
  });
}

class Monkey {
  games = { [JAM]: new PlainGame('>>>>>.<<<<<', '<<<<<.>>>>>', true) };
  /** The positions that each junction's game has been through. */
  junctions = {};
  awards = {};
  pattern = 'Plus';
  isJam = false;

  constructor(player, seed) {
    Object.assign(this, { player, page: player.page, random: seededRandom(seed) });
  }

  get game() {
    return this.games[this.isJam ? JAM : this.pattern];
  }

  set game(game) {
    this.games[this.isJam ? JAM : this.pattern] = game;
  }

  pick(items) {
    return pick(items, this.random);
  }

  async move(name) {
    const { player } = this;
    const how = this.pick(['click', 'click', 'drag', 'keys']);
    if (how === 'click') await player.press(name);
    if (how === 'drag') await player.drag(Player.dragFor(name));
    if (how === 'keys')
      await this.page.keyboard.press('ArrowUp').then(() => player.key(name, this.pick(['Shift', 'Space'])));
    this.game.move(name);
  }

  async wander() {
    if (!this.isJam) return this.move(this.pick(edgesOf(this.game.board)));
    const rock = Math.max(1, Math.min(11, this.game.board.indexOf('.') - 2 + randomBelow(7, this.random)));
    await this.player.hop(rock);
    this.game.move(rock);
  }

  async solve() {
    if (this.isJam || !SMALL.includes(this.pattern)) return;
    for (const name of wayTo(this.game.board, this.game.goal)) await this.move(name);
  }

  async hint() {
    if (this.isJam || this.game.isAtGoal) return this.page.keyboard.press('h');
    this.game.hinted = true;
    // Half the time, play goes on without waiting for the answer.
    if (this.random() < 0.5) await this.player.press('Hint');
    else await this.move((await this.player.hint()).button);
  }

  async history() {
    const [by, button, keys] = this.pick([
      [-1, 'Undo', 'Control+z'],
      [-1, 'Undo', 'Meta+z'],
      [1, 'Redo', 'Control+y'],
    ]);
    await (this.random() < 0.5
      ? this.player.button(button).click({ force: true })
      : this.page.keyboard.press(keys));
    this.game.step(by);
  }

  async deal() {
    await this.player.press(this.isJam ? this.pick(['Scramble', 'Start over']) : 'Scramble');
    this.game = this.game.giveWayTo(new PlainGame((await look(this.page)).board, this.game.goal, true));
  }

  async bringBack() {
    if (!this.game.canBringBack) return;
    await this.player.press('Bring back last game');
    this.game = this.game.broughtBack();
  }

  async switchGame() {
    if (this.isJam || this.random() < 0.3) {
      this.isJam = !this.isJam;
      await this.player.switchTo(this.isJam ? JAM : 'Gradual Insanity');
      return (this.isJam ? this.player.rock(1) : this.player.puzzle).waitFor();
    }
    this.pattern = this.pick(PATTERNS);
    await this.player.square(this.pattern).click();
    await this.meet();
  }

  /** Presses some rocks of a junction, and comes back. Its game must be as it was left, and the others too. */
  async junction() {
    const { player } = this;
    const number = this.pick([2, 9, 21, 31]);
    await player.open(`#junction=${number}`);
    await this.page.getByText(`Junction ${number}`).waitFor();
    this.junctions[number] ??= [(await readJunction(player)).position];
    const path = this.junctions[number];
    for (let presses = 0; presses < 6; presses++) {
      expect((await readJunction(player)).position).toBe(path.at(-1));
      const [rock, next] = this.pick(movesFrom(path.at(-1))) ?? [];
      await player.press(rock ? nameOfRock(next, rock) : 'Undo');
      if (rock) path.push(next);
      else path.pop();
    }
    await player.press('River');
    await player.rock(1).waitFor();
    this.isJam = true;
  }

  async meet() {
    const goal = await this.player.board('Goal');
    this.game ??= new PlainGame(goal, goal, false);
  }

  async frame() {
    const names = this.pick([['Help'], ['More'], ['More', 'Settings'], ['More', 'Open a puzzle']]);
    await this.player.press(...names);
    await this.player.dialog.waitFor();
    await this.page.keyboard.type('sh');
    const setting = this.pick(['Dark', 'Light', ...(this.isJam ? [] : ['Spots on wrong dots'])]);
    await this.player.choose(...(names[1] === 'Settings' ? [setting] : []));
  }

  resize() {
    const [width, height] = this.pick(SIZES);
    return this.page.setViewportSize({ width, height });
  }

  reload() {
    return this.player.reload();
  }

  picture() {
    return expectWholePicture(this.page);
  }

  expected() {
    const { game, pattern, awards } = this;
    if (game.isWon && !this.isJam && awards[pattern] !== 'solved')
      awards[pattern] = game.wonHinted ? 'solved with hints' : 'solved';
    return {
      board: game.board,
      counter: `Moves: ${game.at}`,
      controls: [game.at > 0, game.canRedo, game.canBringBack],
      isWon: game.isWon,
      awards: this.isJam
        ? []
        : Object.entries(awards)
            .map(([name, award]) => `Pattern: ${name}, ${award}`)
            .sort(),
      alerts: 0,
    };
  }
}

const WEIGHTS = {
  wander: 14,
  history: 8,
  hint: 3,
  solve: 2,
  deal: 3,
  bringBack: 2,
  switchGame: 4,
  junction: 1,
  frame: 1,
  resize: 1,
  reload: 1,
  picture: 1,
};
const ACTIONS = Object.entries(WEIGHTS).flatMap(([action, weight]) => Array(weight).fill(action));

for (let played = 0; played < STEPS; played += ROUND) {
  const seed = SEED + played;
  const steps = Math.min(ROUND, STEPS - played);
  test(`random play agrees with a plain model after every step, seed ${seed}`, async ({ player, page }) => {
    test.setTimeout(steps * 1000);
    await countWaits(page);
    const monkey = new Monkey(await player.open('#pattern=plus'), seed);
    await monkey.meet();
    for (let step = 1; step <= steps; step++) {
      const action = monkey.pick(ACTIONS);
      await monkey[action]();
      expect(await look(page), `step ${step}: ${action}`).toEqual(monkey.expected());
    }
  });
}
