import { seededRandom } from '../model/random.ts';
import { PUZZLES } from '../puzzles.ts';
import { refreshAtMidnight, welcomeBack } from '../rotation/daily/commands.ts';
import { isTodaySolved } from '../rotation/daily/days.ts';
import { solve } from '../solver/solve.ts';
import { Saves } from '../storage/saves.ts';
import { Controller } from './controller.ts';
import { hastySolver, MemoryArchive, settled, TestClock, TestMaker } from './doubles.support.ts';
import { Levels } from './levels.ts';
import { backUp, restore } from './progress.ts';
import { listGames, openListed, titleOf } from './recent-games.ts';

/** One browser profile. `room` is how many characters its saves can take. */
export class TestBrowser {
  archive = new MemoryArchive();
  clock = new TestClock();

  constructor({ stored = new Map(), room = Infinity, faults = {}, seed = 1 } = {}) {
    const used = (except) =>
      [...stored].reduce((sum, [key, text]) => sum + (key === except ? 0 : key.length + text.length), 0);
    this.stored = stored;
    this.room = room;
    this.random = seededRandom(seed);
    this.store = {
      keys: () => [...stored.keys()],
      get: (key) => stored.get(key) ?? null,
      set: (key, text) => {
        if (this.room < Infinity && used(key) + key.length + text.length > this.room) throw new Error('full');
        stored.set(key, text);
      },
      remove: (key) => stored.delete(key),
      ...faults,
    };
  }

  /** Leaves no room for the saves to grow. */
  fillUp() {
    this.room = [...this.stored].flat().join('').length;
  }

  /** A new page, at an address or where the player last was. */
  async open(address, solver = hastySolver) {
    const tab = new TestTab(this, solver);
    await (address ? tab.controller.open(address, { remembers: false }) : tab.resume());
    return tab;
  }
}

/** A controller, and the latest snapshot that it gave out. */
export class TestTab {
  told = [];
  published = 0;

  constructor(browser, solver) {
    const { store, archive, clock, random } = browser;
    Object.assign(this, { browser, clock, saves: new Saves(store, (trouble) => this.told.push(trouble)) });
    this.controller = new Controller(
      PUZZLES,
      { saves: this.saves, archive, clock, solver, maker: new TestMaker(), random },
      (snapshot) => {
        this.shown = snapshot;
        this.published++;
        // As the Today button does.
        this.isTodaySolved = this.controller.read(isTodaySolved);
        this.cancelMidnight?.();
        this.cancelMidnight = refreshAtMidnight(this.controller, snapshot);
      },
    );
    this.context = this.controller.read((context) => context);
  }

  async resume(tabId) {
    await this.controller.resume(tabId);
    await welcomeBack(this.controller, this.shown);
  }

  get played() {
    return this.shown.record.moves.slice(0, this.shown.moveCount);
  }

  /** Moves are given as in "L0 U2" or "5 7". */
  play(moves) {
    return moves.split(' ').map((move) => this.controller.play(Number(move) || move));
  }

  scramble(moves) {
    this.controller.scramble();
    if (moves) this.play(moves);
    return this;
  }

  /** Wins a game of rotations without a hint. */
  win() {
    for (const move of solve(this.shown.board, this.shown.goal, { work: 20_000 }).moves)
      this.controller.play(move);
    return this;
  }

  async hint() {
    this.controller.hint();
    await settled();
    return this.shown.hint;
  }

  async recent() {
    const { games } = await listGames(this.controller);
    return games.map((game) => ({
      ...game,
      title: titleOf(this.controller, game),
      open: () => openListed(this.controller, game),
    }));
  }

  async backUp() {
    return (await backUp(this.controller)).pieces.join('');
  }

  restore(text) {
    return restore(this.controller, text);
  }
}

/** A tab in a browser of its own. */
export const openTab = (address, solver) => new TestBrowser().open(address, solver);

/** The fields that mark an address as one of the game's. */
export const { fields: FIELDS } = new Levels(PUZZLES);
