import { msToMidnight } from '../model/calendar.ts';
import { type Desk, Game } from './game.ts';
import type { RecentEntry } from './game-kinds.ts';
import type { Update } from './guide.ts';
import type { Place, Puzzle } from './level.ts';
import { REPLAY } from './mode.ts';
import { Places } from './places.ts';
import { LATEST, SAVED_PLACES, type Settings, saveSettings, settingsOf } from './preferences.ts';
import { anotherTry, type GameRecord, isInProgress, type PreviousGame, replayOf } from './record.ts';
import { SavedGames } from './saved-games.ts';
import { forgetScramble, hasScrambleLog, scrambleKey } from './scramble-log.ts';
import type { Services } from './services.ts';
import { type Snapshot, TODAY, type Today } from './snapshot.ts';

/**
 * Owns the game on show, takes every command, and gives out one snapshot after each. It has no screen.
 * A scene gets it typed with its own puzzle's moves. `at` is when an input happened, by the steady clock.
 */
export class Controller<Move = never> {
  readonly #desk: Desk;
  /** There is none until the first address has been opened. */
  #game?: Game;
  /** The place whose own game waits while another record is watched. */
  #waiting?: Place;
  #isJustScrambled = false;
  #isInView = true;
  #isRunning = false;
  /** Counts the games asked for, so that one whose code arrives late does not overtake a newer one. */
  #requests = 0;
  #lastDealtAt = 0;
  #cancelMidnight?: () => void;
  /** By tab. A link that was only opened is not saved, so the way back to it is kept here. */
  readonly #visited = new Map<string, string>();

  constructor(
    puzzles: readonly Puzzle[],
    services: Services,
    private readonly listener: (snapshot: Snapshot) => void,
  ) {
    const places = new Places(puzzles, services);
    const games = new SavedGames(places, services, () => (this.#waiting ?? this.#game)?.level.slot);
    this.#desk = { ...services, places, games };
    // The games of an earlier release are older than the log of scrambles.
    if (hasScrambleLog(services.saves)) return;
    for (const puzzle of puzzles)
      void games.logScrambles(puzzle).then((hasNews) => hasNews && this.refresh());
  }

  /** The one route by which a change reaches the view. A command may call others, and still publishes once. */
  run<Result>(command: (desk: Desk) => Result): Result {
    if (this.#isRunning) return command(this.#desk);
    this.#isRunning = true;
    try {
      return command(this.#desk);
    } finally {
      const snapshot = this.#conclude();
      if (snapshot) this.listener(snapshot);
    }
  }

  /** A command that waits for the archive. It publishes when it has finished. */
  runLong<Result>(command: (desk: Desk) => Promise<Result>): Promise<Result> {
    return command(this.#desk).finally(() => this.refresh());
  }

  /** A command for the game on show, if its referee is of that class. */
  runOn<Own, Result>(
    kind: new (...args: never[]) => Own,
    command: (referee: Own) => Result,
  ): Result | undefined {
    return this.#withGame(({ referee }) => (referee instanceof kind ? command(referee) : undefined));
  }

  /** Answers a question that is too dear to answer in every snapshot. It must change nothing. */
  read<Answer>(question: (desk: Desk) => Answer): Answer {
    return question(this.#desk);
  }

  /** Shows what another tab or the date has changed. */
  refresh(): void {
    this.run(() => undefined);
  }

  /** Fetches an address's code, shows it, and gives any caveat. It rejects, with nothing changed, if there is no such level. */
  async open(address: string, { remembers = true } = {}): Promise<string | undefined> {
    const request = ++this.#requests;
    await this.#desk.places.load(address);
    if (request !== this.#requests) return undefined;
    const place = this.#desk.places.at(address);
    this.#enter(place, remembers);
    return place.level.caveat;
  }

  /** As `open`, within a command, for an address whose code is here already. */
  show(address: string): void {
    this.#enter(this.#desk.places.at(address), true);
  }

  /** Goes back to where the player last was under one tab, or under any. That place may have gone since. */
  async resume(tabId = LATEST): Promise<void> {
    const { places, saves } = this.#desk;
    const first = places.firstAddressOf(tabId);
    const visited = tabId === LATEST ? undefined : this.#visited.get(tabId);
    await this.open(visited ?? saves.read(SAVED_PLACES, tabId) ?? first).catch(() => this.open(first));
    await this.welcomeBack();
  }

  /** A player who returns to a day that they have finished with is met by today's, unless a game is under way. */
  async welcomeBack(): Promise<void> {
    const [game, today] = [this.#game, this.#today()];
    if (!game?.level.isSpent?.() || isInProgress(game.session.record)) return;
    if (today?.isSolved === false) await this.open(today.address);
  }

  /** Time is played only while the player can see the board. */
  setInView(isInView: boolean): void {
    this.#isInView = isInView;
    // A page that is closing must not be the one to find a damaged save: nobody would hear of it.
    if (this.#game && (isInView || !this.#game.isStale))
      this.#withGame((game) => game.session.setInView(isInView));
  }

  /** Makes the player's move, and tells whether it was accepted. */
  play(move: Move, at: number = this.#desk.clock.now()): boolean {
    return this.#withGame((game) => game.play(move, at, false));
  }

  /** The same for a move that is part of a drag, which `retract` can take back until `endDrag`. */
  drag(move: Move, at: number = this.#desk.clock.now()): boolean {
    return this.#withGame((game) => game.play(move, at, true));
  }

  /** Takes back the drag's last move. Where there is no Undo, pulling back is `move`, like any other. */
  retract(move: Move, at: number = this.#desk.clock.now()): boolean {
    return this.#withGame((game) => (game.level.mode.hasUndo ? game.retract() : game.play(move, at, false)));
  }

  endDrag(): void {
    this.#withGame((game) => game.endDrag());
  }

  undo(): void {
    this.#whilePaused((game) => game.goBack());
  }

  redo(): void {
    this.#whilePaused((game) => {
      const { canRedo, record, moveCount } = game.session;
      if (canRedo) game.advance(record.moves[moveCount]);
    });
  }

  seek(count: number): void {
    this.#whilePaused((game) => game.seek(count));
  }

  /** Hands the game in, in a mode that waits for that. */
  done(at: number = this.#desk.clock.now()): void {
    this.#withGame((game) => {
      if (game.level.mode.ending === 'done' && game.session.runningSince !== undefined) game.finish(at);
    });
  }

  scramble(): void {
    this.#deal(({ level }) => {
      const record = level.scramble();
      this.#isJustScrambled = record !== undefined;
      return record;
    });
  }

  /** Goes back to what a first visit to this level starts with. */
  startOver(): void {
    this.#deal(({ level }) => level.fresh);
  }

  /** Plays the same scramble from its start. */
  tryAgain(): void {
    this.#deal(({ session: { record } }) => (record.moves.length > 0 ? anotherTry(record) : undefined));
  }

  /** Begins a new game at this level, or at its own link. The one that it displaces can be brought back. */
  deal(record: GameRecord): void {
    this.#deal(() => record);
  }

  /** Returns to the game that this one displaced, which then offers the way back to this one. */
  bringBack(): void {
    this.#withGame((game) => {
      const { games, places } = this.#desk;
      const offer = games.offeredBy(game.puzzle, game.session.record);
      const home = offer?.entry
        ? this.#homeOf(game.puzzle, offer.entry)
        : offer && places.find(offer.previous.address);
      if (!home) return;
      const left = this.#leave(game, home);
      if (offer?.entry) this.#reopen(home, offer.entry);
      else this.#enter(home, true);
      if (left || !offer?.entry) this.#current().session.offerBack(left && { address: left.address });
    });
  }

  /** Takes a game out of Recent games and shows it. The game in its place goes there in turn. */
  reopen(puzzleId: string, entry: RecentEntry): void {
    this.#withGame((game) => {
      const puzzle = this.#desk.places.puzzles.find(({ id }) => id === puzzleId);
      const home = puzzle && this.#homeOf(puzzle, entry);
      if (!home) return;
      game.close();
      this.#reopen(home, entry);
    });
  }

  hint(): void {
    this.#withHelp((game) => {
      game.playback.pause();
      game.guide.ask();
    });
  }

  /** Switches Teach me off, or on with all the moves so far to look through. It scrambles a board that needs it. */
  teach(isOn: boolean): void {
    this.#withGame(({ session }) => {
      if (!isOn) return session.teachFrom(undefined);
      if (session.isAtGoal && session.mode.hasHints && session.record.deal === 'free') this.scramble();
      this.#withHelp((game) => game.session.teachFrom(0));
    });
  }

  /** Follows the hints to the goal. On a game that is over, it plays the shortest known way from the start. */
  showSolution(): void {
    this.#withOwnGame(({ session }) =>
      session.isOver ? this.watchPar() : this.#withHelp((game) => game.playback.play('solution')),
    );
  }

  /** Replays the shortest known way from the start. */
  watchPar(): void {
    this.#watchWay(({ session }) => session.record.solution);
  }

  watchChallenger(): void {
    this.#watchWay(({ level }) => level.challenge?.moves);
  }

  /** Plays back another record. The level's own game waits, untouched, until `stopWatching`. */
  watch(record: GameRecord): void {
    this.#withGame((game) => {
      const { puzzle, level } = this.#waiting ?? game;
      this.#put({ puzzle, level: { ...level, mode: REPLAY, slot: undefined, fresh: record } });
      this.#waiting = { puzzle, level };
      this.playBack();
    });
  }

  stopWatching(): void {
    this.#withOwnGame(() => undefined);
  }

  /** Goes on with a paused playback. Otherwise it plays the undone moves, or if there are none, all of them. */
  playBack(): void {
    this.#withGame((game) => {
      const source = game.playback.state?.source ?? 'record';
      if (source === 'record' && !game.session.canRedo) game.seek(0);
      game.playback.play(source);
    });
  }

  pause(): void {
    this.#whilePaused(() => undefined);
  }

  playOrPause(): void {
    this.#withGame(({ playback }) => (playback.state?.isPlaying ? this.pause() : this.playBack()));
  }

  changeSettings(change: Partial<Settings>): void {
    this.run(({ saves }) => saveSettings(saves, change));
  }

  #withGame<Result>(command: (game: Game) => Result): Result {
    return this.run(() => command(this.#current()));
  }

  /** Ends any replay of another record first. */
  #withOwnGame(command: (game: Game) => void): void {
    this.#withGame((game) => command(this.#waiting ? this.#put(this.#waiting) : game));
  }

  /** Once the scramble has been won, replays another way from its start, which makes any later try hinted. */
  #watchWay(wayIn: (game: Game) => readonly unknown[] | null | undefined): void {
    this.#withOwnGame((game) => {
      const [{ record, isOver }, way] = [game.session, wayIn(game)];
      if (!way || !(isOver || game.history.view.best?.isSolved)) return;
      game.markHinted();
      this.watch({ ...replayOf(record, way), par: record.par });
    });
  }

  #whilePaused(command: (game: Game) => void): void {
    this.#withGame((game) => {
      game.playback.pause();
      command(game);
    });
  }

  /** Help of any kind counts as a hint, if the mode gives it and there is something to solve. */
  #withHelp(help: (game: Game) => void): void {
    this.#withGame((game) => {
      if (!game.level.mode.hasHints || game.session.isAtGoal) return;
      game.markHinted();
      help(game);
    });
  }

  #enter(place: Place, remembers: boolean): void {
    this.run(() => {
      place.level.entered?.();
      if (remembers && !place.level.isLink) this.#remember(place);
      this.#put(place);
    });
  }

  #remember(place: Place): void {
    for (const id of tabsOf(place)) this.#desk.saves.write(SAVED_PLACES, id, place.level.address);
  }

  #deal(recordFor: (game: Game) => GameRecord | undefined): void {
    this.#withOwnGame((game) => {
      const { games, places, saves, clock } = this.#desk;
      const [record, old] = [recordFor(game), game.session.record];
      if (!record) return;
      game.abandon();
      const home = places.homeOf(record, game);
      const [left, displaced] = [this.#leave(game, home), games.displace(home)];
      const previous = left ?? displaced ?? games.offeredBy(game.puzzle, old)?.previous;
      // A small board has so few arrangements that a new scramble can equal an old one.
      if (this.#isJustScrambled && record.deal !== 'given') forgetScramble(saves, scrambleKey(record));
      // The time names the scramble, so no two deals may share one.
      this.#lastDealtAt = Math.max(clock.date(), this.#lastDealtAt + 1);
      this.#put(home, { ...record, dealtAt: record.dealtAt ?? this.#lastDealtAt, previous });
    });
  }

  /** Closes a game. If its successor has another slot, it stays in its own, and this gives the way back to it. */
  #leave(game: Game, home: Place): PreviousGame | undefined {
    game.close();
    const { record } = game.session;
    if (game.level.slot?.id === home.level.slot?.id) return undefined;
    if (record.moves.length > 0)
      return { address: game.level.address, untilFirstMove: !isInProgress(record) };
    if (!record.hinted && !record.counted) this.#desk.games.save(game, undefined);
    return undefined;
  }

  #homeOf(puzzle: Puzzle, [, { address, title, record }]: RecentEntry): Place | undefined {
    const { places } = this.#desk;
    const own = places.find(address);
    // A pattern that was deleted or repainted lives on as a link, under its name.
    const proposed = own?.level.fresh.goal === record.goal ? own : places.find(puzzle.linkTo(record, title));
    return proposed && places.homeOf(record, proposed);
  }

  #reopen(home: Place, [id, { record }]: RecentEntry): void {
    const { games } = this.#desk;
    const displaced = games.displace(home);
    this.#put(home, { ...record, previous: displaced && { ...displaced, untilFirstMove: undefined } });
    games.release(home, id);
  }

  /** The game on show, which is first read again if it has been changed from outside. */
  #current(): Game {
    const game = this.#game;
    if (!game) throw new Error('No address has been opened.');
    const { level, puzzle } = game;
    if (level.isOutdated?.())
      return this.#put(this.#desk.places.find(level.address, puzzle.firstAddress) ?? game);
    return game.isStale ? this.#put(game) : game;
  }

  /** Makes a game the one on show: `record`, or else the one that is saved at that place. */
  #put(place: Place, record?: GameRecord): Game {
    this.#requests++;
    this.#game?.close();
    const update: Update = (change) => {
      if (game === this.#game) this.#withGame((current) => current === game && change?.());
    };
    const game = new Game(place, this.#desk, update, record);
    game.session.setInView(this.#isInView);
    for (const id of tabsOf(game)) this.#visited.set(id, game.level.address);
    if (record && game.isSaved) this.#remember(game);
    this.#game = game;
    this.#waiting = undefined;
    if (!record && !game.isSaved) void this.#fetchParked(game);
    return game;
  }

  /** An empty slot's game may be waiting in the archive. */
  async #fetchParked(game: Game): Promise<void> {
    const parked = await this.#desk.games.parkedAt(game);
    if (parked) game.update(() => game.isSaved || this.reopen(game.puzzle.id, parked));
  }

  #today(): Today | undefined {
    return this.#desk.places.features.map((feature) => feature.today?.(this.#desk)).find(Boolean);
  }

  /** Ends a command: saves what it has changed, and makes its snapshot. */
  #conclude(): Snapshot | undefined {
    try {
      const { saves, clock } = this.#desk;
      const game = this.#game && this.#current();
      if (!game) return undefined;
      if (game.settle()) this.#remember(game);
      saves.retry();
      const today = this.#today();
      this.#cancelMidnight?.();
      if (today?.isSolved || changesAtMidnight(game))
        this.#cancelMidnight = clock.after(msToMidnight(clock.date()), () => this.refresh());
      const [isWatching, isJustScrambled] = [this.#waiting !== undefined, this.#isJustScrambled];
      return { ...game.view(), isWatching, isJustScrambled, settings: settingsOf(saves), today };
    } finally {
      this.#isRunning = this.#isJustScrambled = false;
    }
  }
}

/** Whether what is on show depends on the date. */
function changesAtMidnight({ level, session }: Game): boolean {
  return level.way === TODAY || (level.mode.spoiledBy === 'a hint today' && session.record.hinted);
}

/** The ids of the tabs that lead back to a place. */
function tabsOf({ puzzle, level: { way, isAside } }: Place): string[] {
  return [...(way ? [way] : []), ...(isAside ? [] : [puzzle.id, LATEST])];
}
