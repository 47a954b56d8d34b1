import type { Archive } from '../storage/archive.ts';
import { type AnyKind, unwrapped, wrapped } from '../storage/saves.ts';
import type { RecentEntry, SlotEntry } from './game-kinds.ts';
import type { Puzzle } from './level.ts';

/** Characters that one puzzle's open games may take among the saves. */
const ROOM = 1_000_000;

/** What the archive holds. Each game in it has the form of a recent game. */
export interface Archived {
  readonly games: RecentEntry[];
  /** Whether some could not be read. Those are left where they are. */
  readonly hasUnreadable: boolean;
}

/** A game among the saves, and what it becomes in the archive. */
export interface Leaving {
  readonly kind: AnyKind;
  readonly id: string;
  readonly value: unknown;
  readonly entry: RecentEntry;
}

/** The games in the archive. Its jobs take turns, so that none can overtake an earlier one. Any may reject. */
export class GameArchive {
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly archive: Archive) {}

  /** Those whose ids start with `prefix`. */
  async list(puzzle: Puzzle, prefix = ''): Promise<Archived> {
    const stored = await this.inTurn(() => this.archive.list(keyOf(puzzle, prefix)));
    const games = stored.flatMap(([key, saved]): RecentEntry[] => {
      const id = key.slice(keyOf(puzzle, '').length);
      const game = unwrapped(puzzle.games.recent, id, saved);
      return game ? [[id, game]] : [];
    });
    return { games, hasUnreadable: games.length < stored.length };
  }

  remove(puzzle: Puzzle, id: string): Promise<void> {
    return this.inTurn(() => this.archive.update([], () => [[keyOf(puzzle, id), undefined]]));
  }

  clear(puzzle: Puzzle): Promise<void> {
    return this.inTurn(() => this.archive.clear(keyOf(puzzle, '')));
  }

  /**
   * Within a job, copies games in, and gives those that have arrived. They are chosen inside the transaction:
   * chosen sooner, one that another tab has just taken back would arrive after that tab had removed it.
   */
  async copyIn(puzzle: Puzzle, choose: () => Leaving[]): Promise<Leaving[]> {
    let chosen = choose();
    if (chosen.length === 0) return [];
    await this.archive.update([], () => {
      chosen = choose();
      return chosen.map(({ entry: [id, game] }) => [keyOf(puzzle, id), wrapped(game)]);
    });
    return chosen;
  }

  inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => undefined);
    return done;
  }
}

/** The open games that there is no room for among the saves. The latest have first claim. */
export function beyondRoom(games: readonly SlotEntry[]): SlotEntry[] {
  let room = ROOM;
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
