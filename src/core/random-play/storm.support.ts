import assert from 'node:assert/strict';
import { pick, randomBelow, seededRandom } from '../../model/random.ts';
import { allMoves } from '../../model/rotation/move.ts';
import { Junction } from '../../model/traffic-jam/junction.ts';
import { deleteCreation } from '../../rotation/make/commands.ts';
import { playOwnPattern } from '../../rotation/make/make.support.ts';
import { allSolves } from '../../rotation/race/pending-solves.ts';
import { solveByMethod } from '../../solver/method/method.ts';
import { TableCommands } from '../../traffic-jam/lesson/commands.ts';
import { bringBack } from '../bring-back.ts';
import { settled, silentSolver } from '../doubles.support.ts';
import { refuse } from '../fixtures.support.ts';
import { tidySaves } from '../housekeeping.ts';
import { TestBrowser, TestTab } from '../play.support.ts';

const ADDRESSES = [
  'pattern=plus',
  'numbered=3x2',
  'start=BCA/DEF',
  'start=ABD/CEF',
  'daily=2027-01-04',
  'traffic-jam=1,2',
  'traffic-jam=2,2&start=RLREL',
  'race=2x2',
  'race=2x2&event=blind',
  'learn=1',
  'riddle=5',
  'make',
  'junction=2',
];
const PAINTINGS = ['BO/OB', 'BO/OO', 'BOG/OBB'];
const GAME_KEY = /^(gradual-insanity:)?(recent-)?(game|jam):/;

const identityOf = ({ goal, start, dealtAt, moves }) =>
  `${goal} ${start} ${dealtAt} ${moves.map((move) => `${move};`).join('')}`;

/** Holds each of the archive's calls up for a few turns of the event loop. */
export function slowDown(archive, seed) {
  const random = seededRandom(seed);
  archive.waiting = 0;
  archive.delay = async () => {
    archive.waiting++;
    for (let turns = randomBelow(3, random); turns > 0; turns--) await settled();
    archive.waiting--;
  };
}

export async function untilQuiet(archive) {
  do await settled();
  while (archive.waiting > 0);
}

/**
 * Gives random commands in two tabs while writes and the database fail at random, and tabs die in mid-job.
 * It has one rule, which it checks on the raw storage: what was once stored can always be found.
 */
export class Storm {
  static weights = {
    move: 24,
    drag: 3,
    undo: 5,
    win: 3,
    deal: 10,
    bringBack: 6,
    openRecent: 4,
    go: 8,
    repaint: 2,
    clearTable: 1,
    switchTab: 4,
    reload: 3,
    wait: 6,
    weather: 4,
    backUp: 1,
    restore: 1,
    findEverything: 1,
  };

  tabs = [];
  backups = [];
  failures = { write: 0, open: 0 };
  /** The games and race solves that have been stored, other than moves that the player has played over. */
  stories = new Set();
  solves = new Set();
  playedOver = new Set();
  parsed = new Map();

  static async start(seed) {
    const storm = Object.assign(new Storm(), {
      random: seededRandom(seed),
      browser: new TestBrowser({ seed }),
    });
    slowDown(storm.browser.archive, seed);
    storm.browser.archive.isDown = () => storm.random() < storm.failures.open;
    storm.tabs = [await storm.newTab(), await storm.newTab()];
    return storm;
  }

  /** A tab whose `isDead` cuts it off from storage, as closing it would. */
  async newTab(address) {
    const { store, archive } = this.browser;
    const life = { isDead: false };
    const write = (name) => (key, text) => {
      if (life.isDead || this.random() < this.failures.write) refuse();
      store[name](key, text);
      this.check();
    };
    const own = Object.assign(Object.create(this.browser), {
      store: { ...store, set: write('set'), remove: write('remove') },
      archive: Object.fromEntries(
        ['get', 'list', 'update', 'clear'].map((name) => [
          name,
          async (...args) => (life.isDead ? refuse() : archive[name](...args)),
        ]),
      ),
    });
    const tab = Object.assign(new TestTab(own, silentSolver), { life });
    // The pattern at that address may have been deleted.
    await tab.controller.open(address ?? 'pattern=plus').catch(() => tab.controller.resume());
    return tab;
  }

  get tab() {
    return this.tabs[0];
  }

  get key() {
    return this.tab.shown.address;
  }

  get kept() {
    return this.stories.size;
  }

  pick(items) {
    return pick(items, this.random);
  }

  /** A new move after an Undo, or a drag that is pulled back, is the player's own way to drop moves. */
  willPlayOver() {
    const { record } = this.tab.shown;
    if (record.result) return;
    for (let count = 1; count <= record.moves.length; count++)
      this.playedOver.add(identityOf({ ...record, moves: record.moves.slice(0, count) }));
  }

  move(move, command = 'play') {
    this.tab.controller.refresh();
    const { board, record } = this.tab.shown;
    if (record.undone > 0) this.willPlayOver();
    const moves = board instanceof Junction ? board.cells.map((_, index) => index + 1) : allMoves(board);
    return this.tab.controller[command](move ?? this.pick(moves));
  }

  drag() {
    if (!this.move(undefined, 'drag')) return;
    this.willPlayOver();
    if (this.tab.shown.mode.hasUndo) this.tab.controller.retract();
    this.tab.controller.endDrag();
  }

  undo() {
    this.tab.controller.undo();
  }

  win() {
    this.tab.controller.refresh();
    const { board, goal } = this.tab.shown;
    if (!(board instanceof Junction))
      for (const step of solveByMethod(board, goal).slice(0, 4))
        for (const move of step.moves) this.move(move);
    this.tab.controller.done();
  }

  deal() {
    this.tab.controller[this.pick(['scramble', 'scramble', 'tryAgain', 'startOver'])]();
  }

  bringBack() {
    bringBack(this.tab.controller);
  }

  async openRecent() {
    const game = this.pick(await this.tab.recent());
    if (game && (game.id || this.tab.context.levels.find(game.address))) game.open();
  }

  go() {
    return this.tab.controller.open(this.pick(ADDRESSES));
  }

  repaint() {
    if (this.random() < 0.2) deleteCreation(this.tab.controller, 'own-1');
    else playOwnPattern(this.tab, 'Own', this.pick(PAINTINGS));
  }

  clearTable() {
    new TableCommands(this.tab.controller, 'table').clear();
  }

  switchTab() {
    this.tab.controller.setInView(false);
    this.tabs.reverse();
    this.tab.controller.setInView(true);
  }

  async reload() {
    this.tab.life.isDead = true;
    this.tabs[0] = await this.newTab(this.key);
    void tidySaves(this.tab.controller);
  }

  wait() {
    return settled();
  }

  weather() {
    this.failures = { write: this.pick([0, 0, 0.3, 1]), open: this.pick([0, 0, 0.3, 1]) };
    this.browser.room = Infinity;
    if (this.random() < 0.25) this.browser.fillUp();
  }

  async backUp() {
    this.backups.push(await this.tab.backUp());
  }

  async restore() {
    if (this.backups.length > 0) await this.tab.restore(this.pick(this.backups));
  }

  /** With the faults gone, a new tab must lead the player to every game, and list every solve. */
  async findEverything() {
    this.failures = { write: 0, open: 0 };
    this.browser.room = Infinity;
    await untilQuiet(this.browser.archive);
    const tab = await this.browser.open('start=BA/AB', silentSolver);
    await tidySaves(tab.controller);
    const found = (await tab.recent()).map(({ record }) => record);
    for (const address of [...ADDRESSES, 'pattern=own-1']) {
      const level = tab.context.levels.find(address);
      found.push(level && tab.context.games.read(level));
    }
    this.expectAll(new Set(found.filter(Boolean).map(identityOf)));
    const dates = (await allSolves(tab.context)).solves.map(({ date }) => date);
    for (const date of this.solves) assert(dates.includes(date), `lost the solve of ${date}`);
  }

  expectAll(found) {
    for (const story of this.stories) {
      if (found.has(story)) continue;
      assert(
        this.playedOver.has(story) || [...found].some((other) => other.startsWith(story)),
        `lost: ${story}`,
      );
      this.stories.delete(story);
    }
  }

  /** Runs after every single write too, as a page can die between any two. */
  check() {
    const found = new Set();
    for (const [key, value] of [...this.browser.stored, ...this.browser.archive.values]) {
      if (key.includes('race-solve:')) this.solves.add(JSON.parse(value).data.date);
      if (!GAME_KEY.test(key)) continue;
      if (!this.parsed.has(value)) {
        const { data } = typeof value === 'string' ? JSON.parse(value) : value;
        const record = data.record ?? data;
        this.parsed.set(value, record.moves.length > 0 && identityOf(record));
      }
      if (this.parsed.get(value)) found.add(this.parsed.get(value));
    }
    this.expectAll(found);
    for (const story of found) this.stories.add(story);
  }
}
