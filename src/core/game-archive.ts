import { type AnyKind, fromVersioned, type SaveKind, WHOLE_NUMBER, withVersion } from '../storage/saves.ts';
import type { RecentEntry, SlotEntry } from './game-kinds.ts';
import type { Puzzle } from './level.ts';
import { Queue } from './queue.ts';
import type { Services } from './services.ts';
import { mapInSlices, type Progress } from './slices.ts';

/** How many characters of localStorage one puzzle's open games may use. */
const CHARACTERS_PER_PUZZLE = 1_000_000;

/** Chromium writes localStorage to disk some seconds late, but IndexedDB at once. This is safely longer than that. */
const UNTIL_ON_DISK_MS = 60_000;

/**
 * When each game was taken back out of the archive, under its key there. This note reaches the disk together with
 * the game's slot. If the browser dies before then, both are lost, and the archive's copy is simply listed again.
 */
const SAVED_REOPENED: SaveKind<number> = { name: 'reopened', noun: 'note', schema: WHOLE_NUMBER };

/** The recent games that the archive holds. */
export interface ArchivedGames {
  readonly games: RecentEntry[];
  /** Whether some could not be read. Those are left where they are. */
  readonly hasUnreadable: boolean;
}

export interface ListOptions {
  /** Only games whose ids start with this are read. */
  readonly prefix?: string;
  readonly progress?: Progress;
  /** Whether the game with that id is wanted. Without this, all are. */
  includes?(id: string): boolean;
}

/** A game in localStorage, and the entry that it will become in the archive. */
export interface GameToArchive {
  readonly kind: AnyKind;
  readonly id: string;
  readonly value: unknown;
  readonly entry: RecentEntry;
}

/** The games in the archive. Jobs run one after another, in the order in which they were asked for. Any may reject. */
export class GameArchive {
  readonly #queue = new Queue();

  constructor(private readonly services: Services) {}

  /** Each game is checked by a replay, so a long list takes seconds. */
  async list(puzzle: Puzzle, { prefix = '', progress, includes }: ListOptions): Promise<ArchivedGames> {
    const { archive, saves, clock } = this.services;
    const all = await this.enqueue(() => archive.list(keyOf(puzzle, prefix)));
    const reopened = new Map(saves.list(SAVED_REOPENED));
    const stored = all
      .filter(([key]) => !reopened.has(key))
      .map(([key, saved]) => [key.slice(keyOf(puzzle, '').length), saved] as const)
      .filter(([id]) => includes?.(id) ?? true);
    const check = ([id, saved]: (typeof stored)[number]): RecentEntry[] => {
      const game = fromVersioned(puzzle.games.recent, id, saved);
      return game ? [[id, game]] : [];
    };
    const games = (await mapInSlices(stored, check, clock, progress)).flat();
    return { games, hasUnreadable: games.length < stored.length };
  }

  /** Hides a game that is back in a slot. Its copy stays until `dropReopened`. */
  markReopened(puzzle: Puzzle, id: string): void {
    const { saves, clock } = this.services;
    saves.write(SAVED_REOPENED, keyOf(puzzle, id), clock.date());
  }

  isReopened(puzzle: Puzzle, id: string): boolean {
    return this.services.saves.read(SAVED_REOPENED, keyOf(puzzle, id)) !== undefined;
  }

  /** Removes the copies of the games that were reopened long enough ago for their slots to be on disk. */
  async dropReopened(): Promise<void> {
    const { saves, clock, archive } = this.services;
    const keys = saves
      .list(SAVED_REOPENED)
      .filter(([, at]) => Math.abs(clock.date() - at) >= UNTIL_ON_DISK_MS)
      .map(([key]) => key);
    if (keys.length === 0) return;
    await this.enqueue(() => archive.update([], () => keys.map((key) => [key, undefined])));
    for (const key of keys) saves.write(SAVED_REOPENED, key, undefined);
  }

  async clear(puzzle: Puzzle): Promise<void> {
    const { saves, archive } = this.services;
    const prefix = keyOf(puzzle, '');
    await this.enqueue(() => archive.clear(prefix));
    for (const key of saves.ids(SAVED_REOPENED))
      if (key.startsWith(prefix)) saves.write(SAVED_REOPENED, key, undefined);
  }

  /**
   * Copies games into the archive, and returns them. Call it inside a job. The games are chosen again inside the
   * transaction. Otherwise one that another browser tab has just reopened could be put back after that tab removed
   * it.
   */
  async copyIn(puzzle: Puzzle, choose: () => GameToArchive[]): Promise<GameToArchive[]> {
    let chosen = choose();
    if (chosen.length === 0) return [];
    await this.services.archive.update([], () => {
      chosen = choose();
      return chosen.map(({ entry: [id, game] }) => [keyOf(puzzle, id), withVersion(game)]);
    });
    return chosen;
  }

  enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
    return this.#queue.add(job);
  }
}

/** The open games that do not fit in localStorage. Those played most recently are kept. */
export function gamesOverLimit(games: readonly SlotEntry[]): SlotEntry[] {
  let room = CHARACTERS_PER_PUZZLE;
  return games
    .toSorted(([, a], [, b]) => (b.playedAt ?? 0) - (a.playedAt ?? 0))
    .filter((game) => {
      room -= JSON.stringify(game).length;
      return room < 0;
    });
}

function keyOf(puzzle: Puzzle, id: string): string {
  return `${puzzle.games.recent.name}:${id}`;
}
