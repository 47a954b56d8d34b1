import assert from 'node:assert/strict';
import { pick, randomBelow, seededRandom } from '../../model/random.ts';
import { writeBoard } from '../../model/rotation/board-text.ts';
import { dailyPuzzle } from '../../model/rotation/daily.ts';
import { allMoves } from '../../model/rotation/move.ts';
import { PUZZLES } from '../../puzzles.ts';
import { addressOfBoards } from '../../rotation/board/addresses.ts';
import { SAVED_RESULTS } from '../../rotation/patterns/results.ts';
import { nextEndless } from '../../rotation/riddles/endless.ts';
import { teach } from '../../rotation/teach/commands.ts';
import { pressed } from '../../traffic-jam/junctions/plain-junction.support.ts';
import { bringBack } from '../bring-back.ts';
import { hastySolver, LateSolver, settled } from '../doubles.support.ts';
import { tidySaves } from '../housekeeping.ts';
import { TestBrowser } from '../play.support.ts';
import { reopenGame } from '../reopen.ts';
import { pause, playBack, showSolution, stopWatching, watchPar } from '../replay.ts';
import { after, PlainBrowser, PlainGame } from './plain-model.support.ts';
import { slowDown, untilQuiet } from './storm.support.ts';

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
const DAILY_KEY = addressOfBoards(dailyPuzzle('2027-01-04'));
const textOf = (board) => (board.rocks ? `${board}` : writeBoard(board));

/** Gives random commands in two tabs of one browser, and keeps a plain model of what they should do. */
export class Monkey {
  static weights = {
    move: 16,
    drag: 5,
    travel: 8,
    help: 3,
    followHints: 1,
    win: 3,
    reply: 4,
    otherTabReplies: 2,
    playBack: 1,
    watchPar: 2,
    deal: 7,
    bringBack: 4,
    openRecent: 2,
    go: 5,
    race: 1,
    learn: 1,
    riddle: 1,
    endless: 1,
    junction: 2,
    switchTab: 3,
    reload: 2,
    backUp: 1,
    restore: 1,
    findEverything: 1,
  };

  raceSolves = 0;
  model = new PlainBrowser();
  tabs = [];
  backups = [];

  static async start(seed) {
    const monkey = Object.assign(new Monkey(), {
      random: seededRandom(seed),
      browser: new TestBrowser({ seed }),
    });
    slowDown(monkey.browser.archive, seed);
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

  get kept() {
    return this.model.recent.length;
  }

  get key() {
    return keyOf(this.tab.shown.address);
  }

  get game() {
    const { open } = this.model;
    if (!open.has(this.key)) open.set(this.key, new PlainGame(this.tab.context.levels.at(this.key).fresh));
    const game = open.get(this.key);
    this.model.meet(game);
    return game;
  }

  anyMove() {
    const { board } = this.tab.shown;
    return board.rocks ? 1 + randomBelow(board.rocks.length, this.random) : this.pick(allMoves(board));
  }

  move(move = this.anyMove()) {
    this.controller.play(move);
    this.model.move(this.key, move);
  }

  /** A drag, of which some or all is pulled back. */
  drag() {
    if (this.tab.shown.board.rocks) return;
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
    ({ hint: (controller) => controller.hint(), teach, showSolution })[command](this.controller, true);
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
      pause(controller);
      if (tab.shown.playback?.source === 'solution') return;
      playBack(controller);
      if (game.at === game.moves.length) game.at = 0;
    } else {
      this.help('showSolution');
    }
    for (let turns = randomBelow(30, this.random); turns > 0; turns--) {
      const { lastMove: before, playback } = tab.shown;
      await this.browser.clock.pass(50);
      await this.reply();
      const { lastMove: step } = tab.shown;
      if (step === before) continue;
      if (step.isBack) game.at--;
      else if (playback?.source === 'record') assert.equal(step.move, game.moves[game.at++]);
      else this.model.move(this.key, step.move);
    }
    pause(controller);
  }

  async watchPar() {
    if (!this.game.isOver) return;
    watchPar(this.controller);
    this.model.hint(this.game);
    await this.browser.clock.pass(300);
    this.controller.play(this.anyMove());
    this.controller.hint();
    stopWatching(this.controller);
  }

  deal() {
    const { game: before, key: from } = this;
    const command = this.pick([
      'scramble',
      'scramble',
      'tryAgain',
      from.includes('jam') ? 'startOver' : 'scramble',
    ]);
    const isDaily = this.tab.shown.address.startsWith('daily');
    this.controller[command]();
    if (command === 'tryAgain' ? before.moves.length === 0 : isDaily) return;
    const game = new PlainGame(command === 'tryAgain' ? before : this.tab.shown.record);
    if (command === 'tryAgain') Object.assign(game, { hinted: before.hinted, counted: before.counted });
    if (command === 'scramble')
      for (const facts of [this.model.won, this.model.hinted]) facts.delete(game.scramble);
    this.model.deal(from, this.key, game);
  }

  bringBack() {
    const { model, key: from } = this;
    const offer = model.offerAt(from);
    bringBack(this.controller);
    if (!offer) return;
    assert.equal(this.key, offer.key);
    const left = model.leave(from, this.key);
    if (!offer.staysAtLink) this.takeBack(offer.game);
    if (left || offer.staysAtLink) this.game.offer = left;
  }

  takeBack(listed) {
    const { model, key } = this;
    const game = listed.copy();
    model.recent = model.recent.filter((entry) => entry.game !== listed);
    const displaced = model.put(key, game);
    game.offer = displaced && { key, game: displaced };
  }

  /** Goes to another feature and back, which must leave the player's own games alone. */
  async visit(address, play) {
    const own = this.tab.shown.address;
    await this.controller.open(address);
    await play();
    await this.controller.open(own);
  }

  /** Scrambles, and makes a few moves that must lead where the plain rules say. Tells how many. */
  wander() {
    let board = this.tab.scramble().shown.record.start;
    let count = 0;
    for (const most = randomBelow(4, this.random); count < most && !this.tab.shown.isOver; count++) {
      const move = this.anyMove();
      this.controller.play(move);
      board = after(board, move);
      assert.equal(textOf(this.tab.shown.board), board);
    }
    return count;
  }

  /** Each race that was begun is one solve, whether it is finished or given up. */
  race() {
    return this.visit('race=3x2', async () => {
      this.raceSolves += Math.sign(this.wander());
      if (this.tab.shown.moveCount > 0 && this.random() < 0.5) this.tab.win();
      this.controller.startOver();
      await untilQuiet(this.browser.archive);
      assert.equal(this.tab.shown.details.results.solves.length, this.raceSolves);
    });
  }

  learn() {
    return this.visit('learn=1', () => {
      this.wander();
      teach(this.controller, true);
      while (!this.tab.shown.isOver) this.controller.play(this.tab.shown.details.teaching.next);
      assert.equal(this.tab.shown.board.cells[0], '1');
    });
  }

  /** Whatever is tried, Start over leads back, and from there the riddle's own solution wins. */
  riddle() {
    return this.visit(`riddle=${this.pick([3, 24, 'today', 'own&start=BCA/EFD'])}`, () => {
      const { controller, tab } = this;
      controller.play(this.anyMove());
      controller.tryAgain();
      for (const move of tab.shown.details.riddle.solution) controller.play(move);
      assert.equal(tab.shown.details.award, 'star');
    });
  }

  /** Presses on any rock lead where the plain rule says. Hints then win, however far it has gone wrong. */
  junction() {
    return this.visit(`junction=${this.pick([1, 9, 12, 21, 31])}`, async () => {
      const { controller, tab } = this;
      let position = `${tab.shown.board}`;
      for (let presses = 0; presses < 30; presses++) {
        const rock = 1 + randomBelow(tab.shown.board.cells.length, this.random);
        controller.play(rock);
        position = pressed(position, rock);
        assert.equal(`${tab.shown.board}`, position);
      }
      while (!tab.shown.isOver) {
        const { kind, move, count } = await tab.hint();
        if (kind === 'undo') controller.seek(tab.shown.moveCount - count);
        else controller.play(move);
      }
      assert.equal(tab.shown.moveCount, tab.shown.details.fewest);
      controller.tryAgain();
    });
  }

  /** A win in the number goes up, and Skip goes down. Either brings a riddle that has not been begun. */
  endless() {
    return this.visit('riddle=endless', async () => {
      const { controller, tab } = this;
      const { level } = tab.shown.details.endless;
      const wins = level < 10 && this.random() < 0.5;
      controller.tryAgain();
      if (wins) for (const move of tab.shown.details.riddle.solution) controller.play(move);
      await nextEndless(controller);
      assert.equal(Math.sign(tab.shown.details.endless.level - level), wins ? 1 : Math.sign(1 - level));
      assert.deepEqual(tab.shown.record.moves, []);
    });
  }

  async openRecent() {
    const puzzle = this.pick(PUZZLES);
    const { games } = await this.tab.context.games.recent(puzzle);
    const entry = this.pick(games);
    const identityOf = ([, { record }]) => PlainGame.from(record).story;
    const twins = this.model.recent.filter(({ game }) => entry && game.story === identityOf(entry));
    // The list may still hold a game that the other tab is taking out. Opening that makes a spare copy.
    if (twins.length !== 1 || games.filter((other) => identityOf(other) === identityOf(entry)).length > 1)
      return;
    this.controller.run((context) => reopenGame(context, puzzle, entry));
    assert.equal(this.key, twins[0].key);
    this.takeBack(twins[0].game);
  }

  go() {
    return this.controller.open(this.pick(ADDRESSES));
  }

  /** The other tab hears of changes only when it is next used. */
  switchTab() {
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
    const { stories, open, recent } = this.model;
    // A restore learns from every game in the file, even about an arrangement that has since been dealt afresh.
    const games = [...open.values(), ...recent.map(({ game }) => game)].filter((game) => !game.isLineUp);
    const scramblesOf = (test) => games.filter(test).map((game) => game.scramble);
    const won = [...this.model.won, ...scramblesOf((game) => game.isFinished)];
    const hinted = [...this.model.hinted, ...scramblesOf((game) => game.hinted)];
    this.backups.push({ text: await this.tab.backUp(), stories, won, hinted });
  }

  /** Nothing here may be lost or cut short, and all of the backup must be found. Then the model starts anew. */
  async restore() {
    if (this.backups.length === 0) return;
    const { text, stories, won, hinted } = this.pick(this.backups);
    const before = this.model;
    // A game that the other tab is still taking out of the archive counts as here, and is not added again.
    const expected = this.browser.archive.waiting > 0 ? [] : stories;
    await this.tab.restore(text);
    this.model = Object.assign(await this.found(), {
      solves: before.solves,
      won: new Set([...before.won, ...won]),
      hinted: new Set([...before.hinted, ...hinted]),
    });
    for (const game of this.model.open.values()) this.model.meet(game.copy());
    const found = this.model.stories;
    for (const story of [...expected, ...before.stories])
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
    await untilQuiet(this.browser.archive);
    const found = new PlainBrowser();
    const byId = new Map();
    for (const puzzle of PUZZLES) {
      for (const [id, { address, record }] of (await this.tab.context.games.recent(puzzle)).games) {
        byId.set(id, { key: keyOf(address), game: PlainGame.from(record) });
      }
      for (const [, record] of this.tab.saves.list(puzzle.games.open)) {
        const previous = this.tab.context.games.offeredBy(puzzle, record)?.previous;
        const offer = previous && {
          key: keyOf(previous.address),
          game: byId.get(previous.recent)?.game,
          staysAtLink: !previous.recent,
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
