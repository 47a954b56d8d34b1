import { seededRandom } from '../model/random.ts';
import { readBoard } from '../model/rotation/board-text.ts';
import { solve } from '../solver/solve.ts';
import { restoreBackup, writeBackup } from '../storage/backup.ts';
import { MemoryArchive } from '../storage/memory-archive.support.ts';
import { Saves } from '../storage/saves.ts';
import { Controller } from './controller.ts';
import { listGames } from './game-list.ts';

/** The real solver with so little work that it proves only small boards. */
export const hastySolver = {
  ask: async ({ start, goal, known }) => solve(readBoard(start), readBoard(goal), { known, work: 20_000 }),
  cancel() {},
};

/** A solver that never answers, for tests that need no par. */
export const silentSolver = { ask: () => new Promise(() => {}), cancel() {} };

/** Time that passes only when a test says so. `systemShift` sets the system's clock apart from the steady one. */
export class TestClock {
  #now = new Date(2027, 0, 11, 12).getTime();
  #timers = new Set();
  systemShift = 0;

  now = () => this.#now;
  date = () => this.#now + this.systemShift;

  after(ms, action) {
    const timer = { at: this.#now + Math.max(0, ms), action };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  async pass(ms) {
    const end = this.#now + ms;
    for (;;) {
      const [next] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.#timers.delete(next);
      this.#now = next.at;
      next.action();
      await settled();
    }
    this.#now = end;
  }
}

/** Lets every reply that is on its way arrive. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

/** One browser profile. `room` is how many characters its saves can take. */
export class TestBrowser {
  archive = new MemoryArchive();
  clock = new TestClock();

  constructor({ stored = new Map(), room = Infinity, faults = {}, seed = 1 } = {}) {
    const used = (except) =>
      [...stored].reduce((sum, [key, text]) => sum + (key === except ? 0 : key.length + text.length), 0);
    this.stored = stored;
    this.random = seededRandom(seed);
    this.store = {
      keys: () => [...stored.keys()],
      get: (key) => stored.get(key) ?? null,
      set(key, text) {
        if (room < Infinity && used(key) + key.length + text.length > room) throw new Error('full');
        stored.set(key, text);
      },
      remove: (key) => stored.delete(key),
      ...faults,
    };
  }

  /** A new page, at an address or where the player last was. */
  async open(address, solver = hastySolver) {
    const tab = new TestTab(this, solver);
    await (address ? tab.controller.open(address, { remembers: false }) : tab.controller.resume());
    return tab;
  }
}

/** A controller, and the latest snapshot that it gave out. */
export class TestTab {
  told = [];

  constructor(browser, solver) {
    const { store, archive, clock, random } = browser;
    Object.assign(this, { browser, clock, saves: new Saves(store, (trouble) => this.told.push(trouble)) });
    this.controller = new Controller({ saves: this.saves, archive, clock, solver, random }, (snapshot) => {
      this.shown = snapshot;
    });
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

  recent() {
    return listGames(this.controller);
  }

  async backUp() {
    return (await writeBackup(this.controller)).join('');
  }

  restore(text) {
    return restoreBackup(this.controller, text);
  }
}

/** A tab in a browser of its own. */
export const openTab = (address, solver) => new TestBrowser().open(address, solver);
