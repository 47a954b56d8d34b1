import { ALL_PUZZLES, destinationOf, idOf, savedDestination } from '../puzzles.ts';
import { displace, homeOf, makeWay } from './dealing.ts';
import { Game } from './game.ts';
import type { Update } from './guide.ts';
import type { AnyPuzzle, Destination } from './level.ts';
import { REPLAY } from './mode.ts';
import { lastAddress, rememberLevel, settingsOf } from './preferences.ts';
import { parkedPrefix, type RecentEntry, RecentGames } from './recent-games.ts';
import type { GameRecord } from './record.ts';
import { isLogged } from './scramble-log.ts';
import type { Services } from './services.ts';
import { Slots } from './slots.ts';
import type { Snapshot } from './snapshot.ts';

type AnyRecord = GameRecord<unknown>;

/** The half of the controller that decides which game is on show, and gives out its snapshots. */
export class Navigation {
  readonly recent: RecentGames;
  /** There is none until the first address has been opened. */
  #game?: Game;
  /** The level whose own game waits while another record is watched. */
  #waiting?: Destination;
  #left?: string;
  #isInView = true;
  /** Counts the games asked for, so that one whose code arrives late does not overtake a newer one. */
  #requests = 0;
  /** A link that was only opened is not saved, so the way back to it is kept here. */
  readonly #visited = new Map<AnyPuzzle, string>();

  constructor(
    readonly services: Services,
    private readonly listener: (snapshot: Snapshot) => void,
  ) {
    this.recent = new RecentGames(services);
    for (const puzzle of ALL_PUZZLES) this.slotsOf(puzzle).upgrade();
  }

  slotsOf(puzzle: AnyPuzzle): Slots {
    return new Slots(puzzle, this.services, this.recent);
  }

  /** Opens an address. It rejects, with nothing changed, if there is no such level. */
  async open(address: string, { remembers = true } = {}): Promise<void> {
    const request = ++this.#requests;
    const found = destinationOf(address, this.services);
    const destination = found instanceof Promise ? await found : found;
    if (request !== this.#requests) return;
    if (remembers && !destination.level.isLink) rememberLevel(this.services.saves, destination);
    this.#show(destination);
    this.#publish().findPar();
    void this.#unpark();
  }

  /** Goes back to where the player last was, in one puzzle or in any. That level may have gone since. */
  async resume(puzzle?: AnyPuzzle): Promise<void> {
    const { firstAddress } = puzzle ?? ALL_PUZZLES[0];
    const last = (puzzle && this.#visited.get(puzzle)) ?? lastAddress(this.services.saves, puzzle);
    await this.open(last ?? firstAddress).catch(() => this.open(firstAddress));
  }

  /** Takes up what another tab, a frame or the date has changed. */
  refresh(): void {
    if (this.#game) this.command(() => undefined);
  }

  /** The clock runs only while the player can see the board. */
  setInView(isInView: boolean): void {
    this.#isInView = isInView;
    // A page that is closing must not be the one to find a damaged save: nobody would hear of it.
    if (this.#game && (isInView || !this.#game.isStale))
      this.command((game) => game.session.setInView(isInView));
  }

  /** Begins a new game at this level, or at its own link. The one that it displaces can be brought back. */
  deal(record: AnyRecord): void {
    this.stopWatching();
    this.command((game) => {
      game.close();
      const home = homeOf(record, game, this.services);
      const previous = makeWay(game, home, this.services, this.recent);
      this.#show(home, { ...record, dealtAt: record.dealtAt ?? this.services.clock.now(), previous });
      this.#left = home === game ? undefined : game.level.address;
    });
    this.#dealt();
  }

  /** Takes a game out of Recent games and shows it. The game in its place goes there in turn. */
  reopen(puzzle: AnyPuzzle, [id, { address, record }]: RecentEntry): void {
    const found = [address, puzzle.linkTo(record)].map((each) => savedDestination(each, this.services));
    const proposed = found.find(Boolean);
    if (!proposed) return;
    this.command((game) => {
      game.close();
      const home = homeOf(record, proposed, this.services);
      // A result is fixed, but another try from it must know what has been seen of this scramble since.
      const hinted =
        record.hinted || (record.result !== undefined && isLogged(this.services.saves, record, 'hinted'));
      displace(home, this.services, this.recent);
      this.#show(home, { ...record, hinted, previous: undefined });
    });
    this.recent.remove(puzzle, id);
    this.#dealt();
  }

  /** Shows another record as a replay. The level's own game waits, untouched. */
  protected showReplay(record: AnyRecord): void {
    const { puzzle, level } = this.#waiting ?? this.#current();
    this.#show({ puzzle, level: { ...level, mode: REPLAY, slot: undefined, fresh: record } });
    this.#waiting = { puzzle, level };
  }

  stopWatching(): void {
    const waiting = this.#waiting;
    if (waiting) this.command(() => this.#show(waiting));
  }

  /** The one route by which any change reaches the saves and the view. */
  protected command<Result>(run: (game: Game) => Result): Result {
    const result = run(this.#current());
    this.#publish();
    return result;
  }

  /** The game on show, which is first read again if it has been changed from outside. */
  #current(): Game {
    const game = this.#game;
    if (!game) throw new Error('No address has been opened.');
    if (game.level.isOutdated?.()) {
      const found = [game.level.address, game.puzzle.firstAddress].map((each) =>
        savedDestination(each, this.services),
      );
      return this.#show(found.find(Boolean) ?? game);
    }
    return game.isStale ? this.#show(game) : game;
  }

  #show(destination: Destination, record?: AnyRecord): Game {
    this.#requests++;
    this.#game?.close();
    const update: Update = (change) => {
      if (game === this.#game) this.command((current) => current === game && change?.());
    };
    const game = new Game(destination, this.services, this.recent, update, record);
    game.session.setInView(this.#isInView);
    if (!game.level.isAside) this.#visited.set(game.puzzle, game.level.address);
    this.#game = game;
    this.#waiting = this.#left = undefined;
    return game;
  }

  #publish(): Game {
    const game = this.#game as Game;
    const { saves } = this.services;
    if (game.settle()) rememberLevel(saves, game);
    this.listener({
      ...game.view(),
      puzzle: idOf(game.puzzle),
      isWatching: this.#waiting !== undefined,
      left: this.#left,
      settings: settingsOf(saves),
      today: ALL_PUZZLES.map((puzzle) => puzzle.today?.(this.services)).find(Boolean),
    });
    return game;
  }

  #dealt(): void {
    const game = this.#current();
    game.findPar();
    void this.recent.sweep(game.puzzle);
  }

  /** Fetches this level's game from the archive, if it was moved there for lack of room. */
  async #unpark(): Promise<void> {
    const game = this.#current();
    const { slot, mode } = game.level;
    if (!slot || !mode.keepsGames || game.isSaved) return;
    const [parked] = await this.recent.list(game.puzzle, parkedPrefix(slot.id)).catch(() => []);
    if (parked && game === this.#game && !game.isSaved) this.reopen(game.puzzle, parked);
  }
}
