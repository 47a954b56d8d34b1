import { succeeds } from '../model/input-error.ts';
import { type AnyKind, type Saves, withVersion } from '../storage/saves.ts';
import { type ArchivedGames, GameArchive, type GameToArchive, gamesOverLimit } from './game-archive.ts';
import type { GameKinds, RecentEntry, RecentGame, SlotEntry } from './game-kinds.ts';
import type { Level, Puzzle, Slot } from './level.ts';
import { addressOfSlot, type Levels } from './levels.ts';
import {
  continues,
  type GameRecord,
  hasNothingToLose,
  isInProgress,
  isNewAmong,
  type PreviousGame,
} from './record.ts';
import { logGames } from './scramble-log.ts';
import type { Services } from './services.ts';

/** The first release kept the previous game of each slot under this prefix. */
const ENDED = 'ended:';

/** A puzzle's recent games. If the archive is unreachable, they are only those in localStorage. */
export interface RecentGames extends ArchivedGames {
  readonly isUnreachable: boolean;
}

export interface AddedGames {
  /** How many of a backup's open games found their slot taken, and went to Recent games. */
  readonly displaced: number;
  readonly damaged: number;
}

/**
 * Decides where every game is saved. A game stays in its level's slot until another takes that slot, and is then a
 * recent game. Recent games soon move from localStorage to the archive.
 *
 * Writes are ordered so that nothing is lost if they stop half way: first recent games, then slots, and only then
 * the removal of a copy.
 */
export class SavedGames {
  readonly #saves: Saves;
  readonly #archive: GameArchive;

  /** `shownSlot` returns the slot of the game on show. */
  constructor(
    private readonly levels: Levels,
    private readonly services: Services,
    private readonly shownSlot: () => Slot | undefined,
  ) {
    this.#saves = services.saves;
    this.#archive = new GameArchive(services);
    for (const puzzle of levels.puzzles) this.#upgradeEndedGames(puzzle);
  }

  read({ slot }: Level): GameRecord | undefined {
    return slot && this.#saves.read(slot.kind, slot.id);
  }

  /** Saves a game in a level's slot. With undefined, it empties the slot. */
  save({ slot }: Level, record: GameRecord | undefined): void {
    if (!slot) return;
    this.#saves.setPending(slot.kind, slot.id, record);
    this.#saves.flush(slot.kind);
  }

  /** Adds a game to Recent games. No slot of its puzzle is overwritten until this copy is stored. */
  addRecent(puzzle: Puzzle, { address, title, record }: RecentGame): PreviousGame {
    const id = this.#newId();
    this.#saves.setPending(puzzle.games.recent, id, {
      address,
      title,
      record: { ...record, previous: undefined },
    });
    void this.#moveToArchive(puzzle);
    return { address, recent: id };
  }

  /** Call this before a slot is overwritten. If the game in it has moves, that is added to Recent games. */
  displace(level: Level): PreviousGame | undefined {
    const record = this.read(level);
    if (!record?.moves.length || !level.mode.keepsGames) return undefined;
    return this.addRecent(this.levels.puzzleOf(level), { ...level, record });
  }

  /** Removes a recent game that is back in its level's slot. If the slot could not be stored, the copy stays. */
  removeRecent(level: Level, id: string): void {
    const { slot } = level;
    const puzzle = this.levels.puzzleOf(level);
    if (!slot || this.#saves.isPending(slot.kind, slot.id)) return;
    this.#saves.write(puzzle.games.recent, id, undefined);
    this.#archive.markReopened(puzzle, id);
    void this.#moveToArchive(puzzle);
  }

  /** Moves the game in the slot `only` to Recent games. Without `only`, it moves the games in all slots. */
  moveToRecent(kinds: GameKinds<unknown>, only?: string): void {
    for (const puzzle of this.levels.puzzles.filter(({ games }) => games === kinds)) {
      for (const id of only ? [only] : this.#saves.ids(kinds.open)) this.#moveToRecent(puzzle, id);
      this.#store(puzzle);
    }
  }

  /** The game that Bring back offers while this record is on show. Only an unfinished game is worth the offer. */
  offeredBy(puzzle: Puzzle, { previous }: GameRecord): BringBackOffer | undefined {
    if (!previous) return undefined;
    if (previous.recent === undefined) {
      const level = this.levels.find(previous.address);
      const record = level && this.read(level);
      return record && isInProgress(record) ? { previous } : undefined;
    }
    const game = this.#saves.read(puzzle.games.recent, previous.recent);
    return game && isInProgress(game.record) ? { previous, entry: [previous.recent, game] } : undefined;
  }

  /** A slot's game as Recent games would list it. */
  describe(puzzle: Puzzle, [id, record]: SlotEntry): RecentGame {
    const address = record.address ?? addressOfSlot(puzzle, id);
    return { address, title: this.levels.find(address)?.title ?? 'Deleted pattern', record };
  }

  /** localStorage is read before the archive, so that a game on its way from one to the other is not missed. */
  async recent(puzzle: Puzzle): Promise<RecentGames> {
    const waiting = this.#saves.list(puzzle.games.recent);
    const archived = await this.#archive.list(puzzle).catch(() => undefined);
    const games = [...new Map([...(archived?.games ?? []), ...waiting])];
    return { games, hasUnreadable: archived?.hasUnreadable ?? false, isUnreachable: !archived };
  }

  /** Adds a puzzle's saved games to the log of scrambles. Returns true if it has recent games, which are added late. */
  async logScrambles(puzzle: Puzzle): Promise<boolean> {
    logGames(
      this.#saves,
      puzzle.readRules,
      this.#saves.list(puzzle.games.open).map(([, record]) => record),
    );
    const { games } = await this.recent(puzzle);
    logGames(
      this.#saves,
      puzzle.readRules,
      games.map(([, { record }]) => record),
    );
    return games.length > 0;
  }

  /** The game that was moved from a level's slot to the archive only because localStorage was full. */
  async archivedFrom(level: Level): Promise<RecentEntry | undefined> {
    const { slot, mode, isLink } = level;
    if (!slot || !mode.keepsGames) return undefined;
    const puzzle = this.levels.puzzleOf(level);
    const archived = await this.#archive.list(puzzle, slotPrefix(slot.id)).catch(() => undefined);
    if (!archived && isLink)
      this.#saves.warn(
        'Older games cannot be reached just now. If you had one at this link, reload to get it back.',
      );
    return archived?.games.at(-1);
  }

  /**
   * Adds a backup's games in memory. Call `tidy` afterwards to store them. A game here is replaced only by the same
   * game played further. `recentHere` is the list that `recent` has just returned.
   */
  add(
    puzzle: Puzzle,
    slots: SlotEntry[],
    recent: RecentEntry[],
    recentHere: readonly RecentEntry[],
  ): AddedGames {
    const kinds = puzzle.games;
    const isNew = isNewAmong([
      ...this.#saves.list(kinds.open).map(([, record]) => record),
      ...recentHere.map(([, game]) => game.record),
    ]);
    const added = { displaced: 0, damaged: 0 };
    const isValid = (kind: AnyKind, id: string, value: unknown): boolean => {
      if (kind.isValid?.(value, id) ?? true) return true;
      this.#saves.setAside(kind, id, JSON.stringify(withVersion(value)));
      added.damaged++;
      return false;
    };
    for (const [id, theirs] of slots.filter((entry) => isValid(kinds.open, ...entry))) {
      const here = this.#saves.read(kinds.open, id);
      if (here && (continues(theirs, here) || continues(here, theirs))) {
        const further = isNew(theirs) ? theirs : here;
        const hinted = here.hinted || theirs.hinted;
        if (further !== here || hinted !== here.hinted)
          this.#saves.setPending(kinds.open, id, { ...further, hinted });
      } else if (isNew(theirs) && hasNothingToLose(here)) {
        this.#saves.setPending(kinds.open, id, theirs);
      } else if (isNew(theirs) && theirs.moves.length > 0) {
        this.#saves.setPending(kinds.recent, this.#newId(), this.describe(puzzle, [id, theirs]));
        added.displaced++;
      }
    }
    const idsHere = new Set(recentHere.map(([id]) => id));
    for (const [id, game] of recent.filter((entry) => isValid(kinds.recent, ...entry))) {
      const isTaken = idsHere.has(id) || this.#archive.isReopened(puzzle, id);
      if (isNew(game.record)) this.#saves.setPending(kinds.recent, isTaken ? this.#newId() : id, game);
    }
    return added;
  }

  /** Adds a game that was wrongly set aside as damaged. Returns true if it is stored. */
  recoverSetAside(puzzle: Puzzle, game: SlotEntry): boolean {
    this.add(puzzle, [game], [], this.#saves.list(puzzle.games.recent));
    return this.#store(puzzle);
  }

  /**
   * Moves games whose level has gone to Recent games, and old games to the archive. Returns true if every game is
   * now stored.
   */
  tidy(puzzle: Puzzle): Promise<boolean> {
    this.#upgradeEndedGames(puzzle);
    for (const [id] of this.#saves.list(puzzle.games.open)) {
      if (this.levels.ofSlot(puzzle, id)?.slot?.id !== id) this.#moveToRecent(puzzle, id);
    }
    this.#archive.dropReopened().catch(() => undefined);
    return this.#moveToArchive(puzzle);
  }

  /** Forgets all of a puzzle's games. Returns whether that worked in localStorage, and in the archive. */
  async clear(puzzle: Puzzle): Promise<{ saves: boolean; archive: boolean }> {
    const kinds = [puzzle.games.recent, puzzle.games.open];
    const saves = kinds.map((kind) => this.#saves.clear(kind)).every(Boolean);
    return { saves, archive: await succeeds(this.#archive.clear(puzzle)) };
  }

  #store(puzzle: Puzzle): boolean {
    return this.#saves.flush(puzzle.games.open);
  }

  /**
   * Moves games to IndexedDB: first the old ones, and then any that localStorage still has no room for. Returns
   * true if every game is stored.
   */
  #moveToArchive(puzzle: Puzzle): Promise<boolean> {
    return this.#archive.enqueue(async () => {
      for (const includesUnsaved of [false, true]) {
        const copying = this.#archive.copyIn(puzzle, () => this.#gamesToArchive(puzzle, includesUnsaved));
        const copied = await copying.catch(() => []);
        const offered = this.#offeredIds(puzzle);
        for (const { kind, id, value } of copied) {
          if (offered.has(id)) this.#saves.keepInMemoryOnly(kind, id);
          else if (this.#saves.read(kind, id) === value && id !== this.shownSlot()?.id)
            this.#saves.setPending(kind, id, undefined);
        }
        if (this.#store(puzzle)) return true;
      }
      return false;
    });
  }

  /** localStorage keeps what may be needed at once: the games that Bring back offers, and the open games that fit. */
  #gamesToArchive(puzzle: Puzzle, includesUnsaved: boolean): GameToArchive[] {
    const { open, recent } = puzzle.games;
    const isUnsaved = (kind: AnyKind, id: string): boolean =>
      includesUnsaved && this.#saves.isPending(kind, id);
    const offered = this.#offeredIds(puzzle);
    const slots = this.#saves.list(open);
    const crowded = new Set(gamesOverLimit(slots));
    const fromSlots = slots
      .filter((slot) => crowded.has(slot) || isUnsaved(open, slot[0]))
      .filter(([id]) => id !== this.shownSlot()?.id && this.levels.ofSlot(puzzle, id)?.isLink)
      .map(([id, value]): GameToArchive => {
        const entry = [slotPrefix(id) + this.#newId(), this.describe(puzzle, [id, value])] as const;
        return { kind: open, id, value, entry };
      });
    const older = this.#saves
      .list(recent)
      .filter(([id]) => !offered.has(id) || isUnsaved(recent, id))
      .map(([id, value]): GameToArchive => ({ kind: recent, id, value, entry: [id, value] }));
    return [...older, ...fromSlots];
  }

  #offeredIds(puzzle: Puzzle): Set<string | undefined> {
    const slots = this.#saves.list(puzzle.games.open);
    return new Set(slots.map(([, record]) => this.offeredBy(puzzle, record)?.previous.recent));
  }

  #moveToRecent(puzzle: Puzzle, id: string): void {
    const record = this.#saves.read(puzzle.games.open, id);
    if (record?.moves.length) this.addRecent(puzzle, this.describe(puzzle, [id, record]));
    if (record) this.#saves.setPending(puzzle.games.open, id, undefined);
  }

  /** Turns the first release's ended games into recent ones, which Bring back still offers. */
  #upgradeEndedGames(puzzle: Puzzle): void {
    const { open } = puzzle.games;
    for (const id of this.#saves.ids(open).filter((each) => each.startsWith(ENDED))) {
      const record = this.#saves.read(open, id);
      const slot = id.slice(ENDED.length);
      if (!record) continue;
      // If it was a link's game, it is still in that link's slot, and needs no copy.
      const original = this.#saves
        .list(open)
        .find(([at, other]) => !at.startsWith(ENDED) && continues(other, record));
      const game = this.describe(puzzle, original ?? [slot, record]);
      const previous = original ? { address: game.address } : this.addRecent(puzzle, game);
      const successor = this.#saves.read(open, slot);
      if (successor && !successor.result) this.#saves.setPending(open, slot, { ...successor, previous });
      this.#saves.setPending(open, id, undefined);
    }
  }

  /** Ids sort by age, and differ between tabs and devices. */
  #newId(): string {
    const { clock, random } = this.services;
    return `${clock.date().toString(36)}-${random().toString(36).slice(2, 10)}`;
  }
}

/** The game that Bring back would return to. It has an `entry` if it is in Recent games. */
interface BringBackOffer {
  readonly previous: PreviousGame;
  readonly entry?: RecentEntry;
}

/**
 * The id of a game that was archived from a slot starts with this, so that it can be found when its level is
 * opened.
 */
function slotPrefix(slot: string): string {
  return `link:${slot}:`;
}
