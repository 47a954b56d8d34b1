import type { CommandContext, ReadContext } from './command-context.ts';
import { Game } from './game.ts';
import type { Update } from './hints.ts';
import type { Level, Puzzle } from './level.ts';
import { Levels } from './levels.ts';
import { Queue } from './queue.ts';
import { anotherTry, type GameRecord } from './record.ts';
import { SavedGames } from './saved-games.ts';
import { forgetScramble, hasScrambleLog, scrambleKey } from './scramble-log.ts';
import type { Services } from './services.ts';
import { readSettings, type Setting, type SettingValue, saveSetting } from './settings.ts';
import type { Snapshot } from './snapshot.ts';
import { LATEST, SAVED_LAST_ADDRESSES } from './tabs.ts';

/**
 * Owns the game on show, runs every command, and publishes one snapshot after each. It knows nothing of the screen.
 * Its own methods are the commands that every puzzle needs. Any other command is a function that calls `run`.
 * Where a method takes `at`, that is the time of the input by `Clock.now`.
 */
export class Controller<Move = never> {
  readonly #context: CommandContext;
  /** There is none until the first address has been opened. */
  #game?: Game;
  #isJustScrambled = false;
  #isInView = true;
  #isRunning = false;
  /** Counts the games asked for, so that one whose code arrives late does not replace a newer one. */
  #requests = 0;
  #lastDealtAt = 0;
  /** The last address under each tab in this visit. Unlike the saved ones, these include links that were not played. */
  readonly #visited = new Map<string, string>();
  readonly #longWork = new Queue();

  constructor(
    puzzles: readonly Puzzle[],
    services: Services,
    private readonly listener: (snapshot: Snapshot) => void,
  ) {
    const levels = new Levels(puzzles, services);
    const games = new SavedGames(
      levels,
      services,
      () => (this.#game?.level.waiting ?? this.#game?.level)?.slot,
    );
    this.#context = {
      ...services,
      levels,
      games,
      currentGame: () => this.#currentGame(),
      ownGame: () => this.#ownGame(),
      showGame: (level, record) => this.#showGame(level, record),
    };
    // Earlier releases had no log of scrambles, so it is filled once from their games.
    if (hasScrambleLog(services.saves)) return;
    for (const puzzle of puzzles)
      void games.logScrambles(puzzle).then((hasNews) => hasNews && this.refresh());
  }

  /** Runs a command, saves what it has changed, and publishes a snapshot. Commands inside it publish nothing. */
  run<Result>(command: (context: CommandContext) => Result): Result {
    if (this.#isRunning) return command(this.#context);
    this.#isRunning = true;
    try {
      return command(this.#context);
    } finally {
      const snapshot = this.#finishCommand();
      if (snapshot) this.listener(snapshot);
    }
  }

  /** Runs a command that has to wait for the archive, and publishes when it has finished. */
  runAsync<Result>(command: (context: CommandContext) => Promise<Result>): Promise<Result> {
    return command(this.#context).finally(() => this.refresh());
  }

  /** As `runAsync`, for work on all the saves, such as a restore. Two such commands must not overlap. */
  runInTurn<Result>(command: (context: CommandContext) => Promise<Result>): Promise<Result> {
    return this.#longWork.add(() => this.runAsync(command));
  }

  /** Looks something up that is not worth putting into every snapshot. */
  read<Answer>(question: (context: ReadContext) => Answer): Answer {
    return question(this.#context);
  }

  /** Publishes a snapshot, to show what has changed outside any command. */
  refresh(): void {
    this.run(() => undefined);
  }

  /**
   * Fetches the code for an address and shows its game. Returns the level's warning, if it has one.
   * If there is no such level, it rejects and nothing changes.
   */
  async open(address: string, { remembers = true, isResuming = false } = {}): Promise<string | undefined> {
    const request = ++this.#requests;
    const { levels, games } = this.#context;
    await levels.load(address);
    if (request !== this.#requests) return undefined;
    const named = levels.at(address);
    const level = (isResuming && named.successor?.()) || named;
    // An old game is waited for, so that its board is not first seen unsolved.
    if (games.expectsOldGame(level)) await games.fetchArchived(level);
    if (request !== this.#requests) return undefined;
    this.#enter(level, remembers);
    return level.warning;
  }

  /** As `open`, for an address whose code is already here. It does not wait, so a command can use it. */
  show(address: string): void {
    this.#enter(this.#context.levels.at(address), true);
  }

  /**
   * Goes back to where the player last was under a tab, or on to that level's successor. If the level has gone, it
   * opens the tab's first.
   */
  async resume(tabId = LATEST): Promise<void> {
    const { levels, saves } = this.#context;
    const first = levels.firstAddressOf(tabId);
    const visited = tabId === LATEST ? undefined : this.#visited.get(tabId);
    const last = visited ?? saves.read(SAVED_LAST_ADDRESSES, tabId) ?? first;
    await this.open(last, { isResuming: true }).catch(() => this.open(first));
  }

  /** The stopwatch runs only while the player can see the board. */
  setInView(isInView: boolean): void {
    this.#isInView = isInView;
    // A closing page leaves a changed save unread. If that were damaged, nobody would see the warning.
    if (this.#game && (isInView || !this.#game.isStale))
      this.#withGame((game) => game.session.setInView(isInView));
  }

  /** Makes the player's move. Returns false if the rules refuse it. */
  play(move: Move, at: number = this.#context.clock.now()): boolean {
    return this.#withGame((game) => game.play(move, at));
  }

  /** As `play`, for a move that is part of a drag. Until `endDrag`, `retract` can take it back. */
  drag(move: Move, at: number = this.#context.clock.now()): boolean {
    return this.#withGame((game) => game.drag(move, at));
  }

  /** Takes back the drag's last move. In a mode without Undo, it plays `move` instead, which counts. */
  retract(move: Move, at: number = this.#context.clock.now()): boolean {
    return this.#withGame((game) => (game.level.mode.hasUndo ? game.retract() : game.play(move, at)));
  }

  endDrag(): void {
    this.#withGame((game) => game.endDrag());
  }

  undo(): void {
    this.#pauseAnd((game) => game.undo());
  }

  redo(): void {
    this.#pauseAnd((game) => {
      const { canRedo, record, moveCount } = game.session;
      if (canRedo) game.advance(record.moves[moveCount]);
    });
  }

  /** Undoes or redoes until `count` moves are made. */
  seek(count: number): void {
    this.#pauseAnd((game) => game.seek(count));
  }

  /** Ends the game, in a mode where the player says when it is done. */
  done(at: number = this.#context.clock.now()): void {
    this.#withGame((game) => {
      if (game.level.mode.ending === 'done' && game.session.runningSince !== undefined) game.finish(at);
    });
  }

  hint(): void {
    this.#withGame((game) => {
      if (!game.takeHelp()) return;
      game.playback.pause();
      game.hints.press();
    });
  }

  scramble(): void {
    this.run(() => {
      const record = this.#ownGame().level.scramble();
      if (!record) return;
      this.#isJustScrambled = true;
      // A small board has so few arrangements that a new scramble can equal one that was once hinted.
      this.#deal(record, { isNewScramble: record.deal !== 'given' });
    });
  }

  /** Goes back to the game that a first visit to this level starts with. */
  startOver(): void {
    this.run(() => this.#deal(this.#ownGame().level.fresh));
  }

  /** Plays the same scramble from its start. */
  tryAgain(): void {
    this.run(() => {
      const { record } = this.#ownGame().session;
      if (record.moves.length > 0) this.#deal(anotherTry(record));
    });
  }

  /** Begins a new game from a record. The game that was on show can be brought back. */
  deal(record: GameRecord): void {
    this.run(() => this.#deal(record));
  }

  changeSetting<Value extends SettingValue>(setting: Setting<Value>, value: NoInfer<Value>): void {
    this.run(({ saves }) => saveSetting(saves, setting, value));
  }

  #withGame<Result>(command: (game: Game) => Result): Result {
    return this.run(() => command(this.#currentGame()));
  }

  #pauseAnd(command: (game: Game) => void): void {
    this.#withGame((game) => {
      game.playback.pause();
      command(game);
    });
  }

  #enter(level: Level, remembers: boolean): void {
    this.run(() => {
      level.entered?.();
      if (remembers && !level.isLink) this.#saveAddress(level);
      this.#showGame(level);
    });
  }

  /** Makes the level's tabs lead back to it on later visits. */
  #saveAddress(level: Level): void {
    const { levels, saves } = this.#context;
    for (const id of levels.tabsOf(level)) saves.write(SAVED_LAST_ADDRESSES, id, level.address);
  }

  #deal(record: GameRecord, { isNewScramble = false } = {}): void {
    const { games, levels, saves, clock } = this.#context;
    const old = this.#ownGame();
    const oldRecord = old.session.record;
    old.abandon();
    const level = levels.levelFor(record, old.level);
    const left = old.leaveFor(level);
    const displaced = games.displace(level);
    // Bring back offers the last game that had moves. If the old one had none, its own offer is passed on.
    const previous = left ?? displaced ?? games.offeredBy(old.puzzle, oldRecord)?.previous;
    if (isNewScramble) forgetScramble(saves, scrambleKey(record));
    // The time of the deal is the scramble's id in results, so no two deals may share one.
    this.#lastDealtAt = Math.max(clock.date(), this.#lastDealtAt + 1);
    this.#showGame(level, { ...record, dealtAt: record.dealtAt ?? this.#lastDealtAt, previous });
  }

  /** If another tab or a restore has changed the game on show, it is read again first. */
  #currentGame(): Game {
    const game = this.#game;
    if (!game) throw new Error('No address has been opened.');
    const { levels } = this.#context;
    if (game.level.isOutdated?.())
      return this.#showGame(levels.find(game.level.address) ?? levels.at(game.puzzle.firstAddress));
    return game.isStale ? this.#showGame(game.level) : game;
  }

  #ownGame(): Game {
    const game = this.#currentGame();
    return game.level.waiting ? this.#showGame(game.level.waiting) : game;
  }

  #showGame(level: Level, record?: GameRecord): Game {
    const { levels, games } = this.#context;
    this.#requests++;
    this.#game?.close();
    const update: Update = (change) => {
      if (game === this.#game) this.#withGame((current) => current === game && change?.());
    };
    const game = new Game(levels.puzzleOf(level), level, games, this.#context, update, record);
    game.session.setInView(this.#isInView);
    for (const id of levels.tabsOf(level)) this.#visited.set(id, level.address);
    if (record && game.isSaved) this.#saveAddress(level);
    this.#game = game;
    if (!record) void games.fetchArchived(level).then((isBack) => isBack && update());
    return game;
  }

  #finishCommand(): Snapshot | undefined {
    try {
      if (!this.#game) return undefined;
      const { saves } = this.#context;
      const game = this.#currentGame();
      if (game.afterCommand()) this.#saveAddress(game.level);
      saves.retry();
      return { ...game.view(), isJustScrambled: this.#isJustScrambled, settings: readSettings(saves) };
    } finally {
      this.#isRunning = false;
      this.#isJustScrambled = false;
    }
  }
}
