import assert from 'node:assert/strict';
import { pick, randomBelow, seededRandom } from '../../model/random.ts';
import { writeBoard } from '../../model/rotation/board-text.ts';
import { allMoves } from '../../model/rotation/move.ts';
import { ALL_PUZZLES, savedDestination } from '../../puzzles.ts';
import { SAVED_RESULTS } from '../../rotation/patterns/results.ts';
import { hastySolver, settled, TestBrowser } from '../play.support.ts';
import { tidySaves } from '../progress.ts';
import { PlainBrowser, PlainGame } from './plain-model.support.ts';

const ADDRESSES = [
  'pattern=plus',
  'pattern=meadow',
  'numbered=3x2',
  'start=BCA/DEF',
  'daily=2027-01-04',
  'traffic-jam=1,2&aids',
  'traffic-jam=2,2&aids&start=RLREL',
];

const keyOf = (address) => address.replace('&aids', '').replace(/^daily.*/, DAILY_KEY);
const DAILY_KEY = savedDestination('daily=2027-01-04', { clock: { date: () => 0 } }).level.slot.id;
const textOf = (board) => (board.cells ? writeBoard(board) : `${board}`);

/** A solver whose replies wait until they are let go, and which now and then fails. */
class LateSolver {
  ask(question) {
    this.cancel();
    return new Promise((resolve, reject) => Object.assign(this, { pending: { question, resolve, reject } }));
  }

  cancel() {
    this.pending?.resolve(undefined);
    this.pending = undefined;
  }

  reply(fails) {
    const { pending } = this;
    this.pending = undefined;
    if (fails) pending?.reject(new Error('The solver stopped.'));
    else pending?.resolve(hastySolver.ask(pending.question));
  }
}

/** Gives random commands in two tabs of one browser, and keeps a plain model of what they should do. */
export class Monkey {
  model = new PlainBrowser();
  tabs = [];
  backups = [];

  static async start(seed) {
    const monkey = Object.assign(new Monkey(), {
      random: seededRandom(seed),
      browser: new TestBrowser({ seed }),
    });
    for (const index of [0, 1]) monkey.tabs[index] = await monkey.newTab();
    monkey.tab = monkey.tabs[0];
    return monkey;
  }

  async newTab(address) {
    const solver = new LateSolver();
    return Object.assign(await this.browser.open(address, solver), { solver });
  }

  pick(items) {
    return pick(items, this.random);
  }

  get controller() {
    return this.tab.controller;
  }

  get key() {
    return keyOf(this.tab.shown.address);
  }

  get game() {
    const { open } = this.model;
    if (!open.has(this.key))
      open.set(this.key, new PlainGame(savedDestination(this.key, this.controller.services).level.fresh));
    return open.get(this.key);
  }

  anyMove() {
    const { board } = this.tab.shown;
    return board.cells ? this.pick(allMoves(board)) : 1 + randomBelow(board.rocks.length, this.random);
  }

  move(move = this.anyMove()) {
    this.controller.play(move);
    this.model.move(this.key, move);
  }

  /** A drag, of which some or all is pulled back. */
  drag() {
    if (!this.tab.shown.board.cells) return;
    const states = [];
    for (let count = 1 + randomBelow(3, this.random); count > 0 && !this.game.isOver; count--) {
      const move = this.anyMove();
      states.push([this.game.copy(), [...this.model.recent]]);
      this.controller.drag(move);
      this.model.move(this.key, move);
    }
    while (states.length > 0 && !this.game.isOver && this.random() < 0.7) {
      const [game, recent] = states.pop();
      this.controller.retract();
      Object.assign(this.game, game);
      this.model.recent = recent;
    }
    this.controller.endDrag();
  }

  travel() {
    const { game } = this;
    const count = randomBelow(game.moves.length + 1, this.random);
    const [command, at] = this.pick([
      ['undo', game.at - 1],
      ['undo', game.at - 1],
      ['redo', game.at + 1],
      ['seek', count],
    ]);
    this.controller[command](count);
    game.at = Math.max(0, Math.min(game.moves.length, at));
  }

  help(command = this.pick(['hint', 'hint', 'teach'])) {
    const { game } = this;
    if (game.board === game.goal) return;
    this.controller[command](true);
    this.model.hint(game);
  }

  async followHints() {
    while (this.game.board !== this.game.goal && this.random() < 0.93) {
      this.help('hint');
      await this.reply(false);
      const { hint } = this.tab.shown;
      if (hint.kind !== 'move') return;
      this.move(hint.move);
    }
  }

  async win() {
    const { board, goal } = this.game;
    if (board.includes('/'))
      for (const move of (await hastySolver.ask({ start: board, goal })).moves) this.move(move);
  }

  async reply(fails = this.random() < 0.1) {
    this.tab.solver.reply(fails);
    await settled();
  }

  /** Lets a playback run for a while. Each move that it makes must be one that the model allows. */
  async playBack() {
    const { game, controller, tab } = this;
    if (game.isOver || game.board === game.goal || this.random() < 0.5) {
      controller.pause();
      if (tab.shown.playback?.source === 'solution') return;
      controller.playBack();
      if (game.at === game.moves.length) game.at = 0;
    } else {
      this.help('showSolution');
    }
    for (let turns = randomBelow(30, this.random); turns > 0; turns--) {
      const before = tab.shown.step;
      await this.browser.clock.pass(50);
      await this.reply();
      const { step } = tab.shown;
      if (step === before) continue;
      if (step.isBack) game.at--;
      else this.model.move(this.key, step.move);
    }
    controller.pause();
  }

  async watchPar() {
    if (!this.game.isOver) return;
    this.controller.watchPar();
    this.model.hint(this.game);
    await this.browser.clock.pass(300);
    this.controller.play(this.anyMove());
    this.controller.hint();
    this.controller.stopWatching();
  }

  deal() {
    const { game: before, key: from } = this;
    const command = this.pick([
      'scramble',
      'scramble',
      'tryAgain',
      from.includes('jam') ? 'startOver' : 'scramble',
    ]);
    this.controller[command]();
    if (command === 'tryAgain' && before.moves.length === 0) return;
    const game = new PlainGame(command === 'tryAgain' ? before : this.tab.shown.record);
    if (command === 'tryAgain') Object.assign(game, { hinted: before.hinted, counted: before.counted });
    this.model.deal(from, this.key, game);
  }

  bringBack() {
    const offer = this.model.offerAt(this.key);
    this.controller.bringBack();
    if (!offer) return;
    assert.equal(this.key, offer.key);
    if (offer.staysAtLink) this.game.offer = undefined;
    else this.takeBack(offer.game);
  }

  takeBack(listed) {
    const { model } = this;
    const game = listed.copy();
    model.recent = model.recent.filter((entry) => entry.game !== listed);
    model.put(this.key, game);
    game.offer = undefined;
    game.hinted ||= game.isFinished && model.hintedDeals.has(game.dealtAt);
  }

  async openRecent() {
    const puzzle = this.pick(ALL_PUZZLES);
    const entry = this.pick(await this.controller.recent.list(puzzle));
    const twins = this.model.recent.filter(
      ({ game }) => entry && game.story === PlainGame.from(entry[1].record).story,
    );
    if (twins.length !== 1) return;
    this.controller.reopen(puzzle, entry);
    assert.equal(this.key, twins[0].key);
    this.takeBack(twins[0].game);
  }

  go() {
    return this.controller.open(this.pick(ADDRESSES));
  }

  /** The other tab hears of changes only when it is next used. */
  async switchTab() {
    // A person takes longer to change tabs than the archive takes to write.
    await settled();
    this.controller.setInView(false);
    this.tab = this.tabs.find((tab) => tab !== this.tab);
    this.controller.setInView(true);
  }

  async otherTabReplies() {
    this.tabs.find((tab) => tab !== this.tab).solver.reply(false);
    await settled();
    this.controller.refresh();
  }

  async reload() {
    const index = this.tabs.indexOf(this.tab);
    this.tab = this.tabs[index] = await this.newTab(this.tab.shown.address);
    await tidySaves(this.controller);
  }

  async backUp() {
    this.backups.push({ text: await this.tab.backUp(), stories: this.model.stories });
  }

  /** Nothing here may be lost or cut short, and all of the backup must be found. Then the model starts anew. */
  async restore() {
    if (this.backups.length === 0) return;
    const { text, stories } = this.pick(this.backups);
    const before = this.model;
    await this.tab.restore(text);
    this.model = Object.assign(await this.found(), {
      solves: before.solves,
      wonDeals: before.wonDeals,
      hintedDeals: before.hintedDeals,
    });
    const found = this.model.stories;
    for (const story of [...stories, ...before.stories])
      assert(
        found.some((other) => other.startsWith(story)),
        `lost: ${story}`,
      );
    for (const [key, game] of before.open) {
      if (game.deal === 'full' || game.moves.length > 0)
        assert(this.model.open.get(key).story.startsWith(game.story), `replaced: ${key}`);
    }
  }

  /** All that the browser really holds, as a model. */
  async found() {
    const found = new PlainBrowser();
    const byId = new Map();
    for (const puzzle of ALL_PUZZLES) {
      for (const [id, { address, record }] of await this.controller.recent.list(puzzle)) {
        byId.set(id, { key: keyOf(address), game: PlainGame.from(record) });
      }
      for (const [, record] of this.tab.saves.list(puzzle.games.open)) {
        const previous = this.controller.recent.offeredBy(puzzle, record);
        const offer = previous && {
          key: keyOf(previous.address),
          game: byId.get(previous.recent)?.game,
          staysAtLink: !previous.recent,
          isMinor: previous.untilFirstMove,
        };
        found.open.set(keyOf(record.address), Object.assign(PlainGame.from(record), { offer }));
      }
    }
    return Object.assign(found, { recent: [...byId.values()] });
  }

  async findEverything() {
    assert.deepEqual((await this.found()).stories, this.model.stories);
    assert.equal(
      this.tab.saves.list(SAVED_RESULTS).flatMap(([, { solves }]) => solves).length,
      this.model.solves,
    );
  }

  check() {
    const { game, tab } = this;
    const { board, moveCount, can, isOver, record } = tab.shown;
    assert.deepEqual(
      [
        textOf(board),
        moveCount,
        can.undo,
        can.redo,
        can.bringBack,
        isOver,
        record.hinted,
        record.result?.hinted,
        tab.told,
      ],
      [
        game.board,
        game.at,
        game.at > 0,
        game.at < game.moves.length,
        Boolean(this.model.offerAt(this.key)),
        game.isOver,
        game.hinted,
        game.wonHinted,
        [],
      ],
    );
  }
}
