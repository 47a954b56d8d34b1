import { succeeds } from '../model/input-error.ts';
import { type AnyKind, type Saves, withVersion } from '../storage/saves.ts';
import { entryIfOld, slotPrefix } from './archived-slots.ts';
import {
  type ArchivedGames,
  GameArchive,
  type GameToArchive,
  gamesOverLimit,
  type ListOptions,
} from './game-archive.ts';
import type { GameKinds, RecentEntry, RecentGame, SlotEntry } from './game-kinds.ts';
import type { Level, Puzzle, Slot } from './level.ts';
import { addressOfSlot, type Levels } from './levels.ts';
import {
  continues,
  type GameRecord,
  hasNothingToLose,
  isInProgress,
  isNewAmong,
  isUnplayed,
  type PreviousGame,
} from './record.ts';
import { logGames } from './scramble-log.ts';
import type { Services } from './services.ts';
import { batchesOf, mapInSlices, type Progress } from './slices.ts';

/** The first release kept the previous game of each slot under this prefix. */
const ENDED = 'ended:';
/** Many games go to the archive in batches of this size, between which the page can draw. */
const BATCH = 250;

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

  /** A slot's game as the archive would hold it, if it is old enough to go there. */
  entryIfOld(puzzle: Puzzle, slot: Slot, record: GameRecord): RecentEntry | undefined {
    return entryIfOld(puzzle, slot, record, this.services.clock.date(), () => this.#newId());
  }

  /** localStorage is read before the archive, so that a game on its way from one to the other is not missed. */
  async recent(puzzle: Puzzle, options: ListOptions = {}): Promise<RecentGames> {
    const { prefix = '', includes } = options;
    const waiting = this.#saves
      .list(puzzle.games.recent)
      .filter(([id]) => id.startsWith(prefix) && (includes?.(id) ?? true));
    const archived = await this.#archive.list(puzzle, options).catch(() => undefined);
    const games = [...new Map([...(archived?.games ?? []), ...waiting])];
    return { games, hasUnreadable: archived?.hasUnreadable ?? false, isUnreachable: !archived };
  }

  /** Adds a puzzle's saved games to the log of scrambles. Returns true if any of that was news. */
  async logScrambles(puzzle: Puzzle): Promise<boolean> {
    const { saves, clock } = this.services;
    const { open } = puzzle.games;
    // The archive is asked first. By the time that it answers, the first board has usually been drawn.
    const recent = (await this.recent(puzzle)).games.map(([, { record }]) => record);
    const inSlots = await mapInSlices(saves.ids(open), (id) => saves.read(open, id) ?? [], clock);
    return logGames(this.services, puzzle.readRules, [...recent, ...inSlots.flat()]);
  }

  /** Whether a level's game is probably in the archive, because it is old. */
  expectsOldGame(level: Level): boolean {
    const { oldGames } = this.levels.puzzleOf(level);
    const isExpected =
      oldGames?.isExpectedAt(level.address, this.#saves, this.services.clock.date()) ?? false;
    return isExpected && isUnplayed(this.read(level));
  }

  /**
   * A slot may be empty only because its game was moved to the archive, for its age or to make room. This puts such
   * a game back, and returns true if there was one.
   */
  async fetchArchived(level: Level): Promise<boolean> {
    const { slot, mode, isLink } = level;
    const mayBeArchived =
      this.expectsOldGame(level) || (isLink && mode.keepsGames && isUnplayed(this.read(level)));
    if (!slot || !mayBeArchived) return false;
    const puzzle = this.levels.puzzleOf(level);
    const { games, isUnreachable } = await this.recent(puzzle, { prefix: slotPrefix(puzzle, slot) });
    const [id, game] = games.at(-1) ?? [];
    if (!game && isUnreachable)
      this.#saves.warn(
        'Older games cannot be reached just now. If you had one at this link, reload to get it back.',
      );
    if (!id || !game || !isUnplayed(this.read(level))) return false;
    this.save(level, game.record);
    this.removeRecent(level, id);
    return true;
  }

  /**
   * Adds a backup's games. Call `tidy` afterwards to store the last of them. A game here is replaced only by the same
   * game played further. `recentHere` is the list that `recent` has just returned.
   */
  async add(
    puzzle: Puzzle,
    { slots, recent }: { slots: SlotEntry[]; recent: RecentEntry[] },
    recentHere: readonly RecentEntry[],
    progress: Progress,
  ): Promise<AddedGames> {
    const kinds = puzzle.games;
    const isNew = this.#isNewHere(puzzle, recentHere);
    const validSlots = this.#setAsideInvalid(kinds.open, slots);
    const validRecent = this.#setAsideInvalid(kinds.recent, recent);
    const displaced = validSlots.filter((slot) => this.#addToSlot(puzzle, slot, isNew)).length;
    const idsHere = new Set(recentHere.map(([id]) => id));
    const batches = batchesOf(validRecent, BATCH);
    let isRefused = false;
    for (const [index, batch] of batches.entries()) {
      for (const [id, game] of batch.filter(([, { record }]) => isNew(record))) {
        const isTaken = idsHere.has(id) || this.#archive.isReopened(puzzle, id);
        this.#saves.setPending(kinds.recent, isTaken ? `${id}-${this.#newId()}` : id, game);
      }
      // Once a batch has been refused, the rest wait in memory.
      if (!isRefused) isRefused = !(await this.#moveToArchive(puzzle));
      progress((index + 1) / batches.length);
    }
    return { displaced, damaged: slots.length + recent.length - validSlots.length - validRecent.length };
  }

  /** Adds a game that was wrongly set aside as damaged. Returns true if it is stored. */
  recoverSetAside(puzzle: Puzzle, game: SlotEntry): boolean {
    this.#addToSlot(puzzle, game, this.#isNewHere(puzzle, this.#saves.list(puzzle.games.recent)));
    return this.#store(puzzle);
  }

  /**
   * Moves games whose level has gone to Recent games, and old games to the archive. Returns true if every game is
   * now stored.
   */
  async tidy(puzzle: Puzzle): Promise<boolean> {
    this.#upgradeEndedGames(puzzle);
    await this.#archiveOldGames(puzzle).catch(() => undefined);
    const checkLevel = (id: string): void => {
      if (this.levels.ofSlot(puzzle, id)?.slot?.id !== id) this.#moveToRecent(puzzle, id);
    };
    await mapInSlices(this.#saves.ids(puzzle.games.open), checkLevel, this.services.clock);
    this.#archive.dropReopened().catch(() => undefined);
    return this.#moveToArchive(puzzle);
  }

  /** Forgets all of a puzzle's games. Returns whether that worked in localStorage, and in the archive. */
  async clear(puzzle: Puzzle): Promise<{ saves: boolean; archive: boolean }> {
    const kinds = [puzzle.games.recent, puzzle.games.open];
    const saves = kinds.map((kind) => this.#saves.clear(kind)).every(Boolean);
    return { saves, archive: await succeeds(this.#archive.clear(puzzle)) };
  }

  #isNewHere(puzzle: Puzzle, recent: readonly RecentEntry[]): (record: GameRecord) => boolean {
    const open = this.#saves.list(puzzle.games.open).map(([, record]) => record);
    return isNewAmong([...open, ...recent.map(([, game]) => game.record)]);
  }

  /** Returns the valid ones. */
  #setAsideInvalid<Entry extends readonly [string, unknown]>(kind: AnyKind, entries: Entry[]): Entry[] {
    return entries.filter(([id, value]) => {
      const isValid = kind.isValid?.(value, id) ?? true;
      if (!isValid) this.#saves.setAside(kind, id, JSON.stringify(withVersion(value)));
      return isValid;
    });
  }

  /** Merges a game with what its slot holds, in memory. Returns true if it has had to go to Recent games instead. */
  #addToSlot(puzzle: Puzzle, [id, theirs]: SlotEntry, isNew: (record: GameRecord) => boolean): boolean {
    const { open, recent } = puzzle.games;
    const here = this.#saves.read(open, id);
    if (here && (continues(theirs, here) || continues(here, theirs))) {
      const further = isNew(theirs) ? theirs : here;
      const hinted = here.hinted || theirs.hinted;
      if (further !== here || hinted !== here.hinted)
        this.#saves.setPending(open, id, { ...further, hinted });
    } else if (isNew(theirs) && hasNothingToLose(here)) {
      this.#saves.setPending(open, id, theirs);
    } else if (isNew(theirs) && theirs.moves.length > 0) {
      this.#saves.setPending(recent, this.#newId(), this.describe(puzzle, [id, theirs]));
      return true;
    }
    return false;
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

  /** A slot is emptied only once the archive has its game, and only if that has not been played on since. */
  async #archiveOldGames(puzzle: Puzzle): Promise<void> {
    const saves = this.#saves;
    const toArchive = (slot: Slot): GameToArchive[] => {
      const value = saves.read(slot.kind, slot.id);
      const entry = value && slot.id !== this.shownSlot()?.id && this.entryIfOld(puzzle, slot, value);
      return entry ? [{ ...slot, value, entry }] : [];
    };
    const slots = (puzzle.oldGames?.kinds ?? []).flatMap((kind) =>
      saves.ids(kind).map((id) => ({ kind, id })),
    );
    for (const batch of batchesOf(slots, BATCH)) {
      const copied = await this.#archive.enqueue(() =>
        this.#archive.copyIn(puzzle, () => batch.flatMap(toArchive)),
      );
      for (const { kind, id, value } of copied)
        if (saves.read(kind, id) === value && id !== this.shownSlot()?.id) saves.write(kind, id, undefined);
    }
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
        const entry = [
          slotPrefix(puzzle, { kind: open, id }) + this.#newId(),
          this.describe(puzzle, [id, value]),
        ] as const;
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
