import type { Change } from '../storage/archive.ts';
import { checked, SAVE_VERSION } from '../storage/saves.ts';
import type { RecentGame } from './game-kinds.ts';
import type { AnyPuzzle, Destination } from './level.ts';
import type { GameRecord, PreviousGame } from './record.ts';
import type { Services } from './services.ts';

type AnyRecord = GameRecord<unknown>;
export type RecentEntry = readonly [id: string, game: RecentGame<unknown>];

/**
 * Every game that was displaced after a move had been made in it. Each is written among the saves first, in
 * the same task, so that no reload can lose it. It moves on to the archive once Bring back cannot want it.
 */
export class RecentGames {
  /** Work on the archive, one job after another. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly services: Services) {}

  add({ puzzle, level: { address, title } }: Destination, record: AnyRecord): PreviousGame {
    const id = this.newId();
    const game = { address, title, record: { ...record, previous: undefined } };
    if (!this.services.saves.write(puzzle.games.recent, id, game)) void this.archive(puzzle, [[id, game]]);
    return { address, recent: id };
  }

  newId(prefix = ''): string {
    const { clock, random } = this.services;
    return `${prefix}${clock.date().toString(36)}-${random().toString(36).slice(2, 10)}`;
  }

  /** The game that Bring back offers beside this one, if any. */
  offeredBy(puzzle: AnyPuzzle, { previous, moves }: AnyRecord): PreviousGame | undefined {
    if (!previous || (previous.untilFirstMove && moves.length > 0)) return undefined;
    return previous.recent === undefined || this.read(puzzle, previous.recent) ? previous : undefined;
  }

  /** A game that has not moved on to the archive. */
  read(puzzle: AnyPuzzle, id: string): RecentGame<unknown> | undefined {
    return this.services.saves.read(puzzle.games.recent, id);
  }

  remove(puzzle: AnyPuzzle, id: string): void {
    this.services.saves.write(puzzle.games.recent, id, undefined);
    void this.#change([[keyOf(puzzle, id), undefined]]);
  }

  /** All whose ids start with `prefix`. One that is damaged or from a newer version is left out, untouched. */
  async list(puzzle: AnyPuzzle, prefix = ''): Promise<RecentEntry[]> {
    const { saves, archive } = this.services;
    const kind = puzzle.games.recent;
    const waiting = saves.list(kind).filter(([id]) => id.startsWith(prefix));
    const stored = await this.#inTurn(() => archive.list(keyOf(puzzle, prefix)));
    const archived = stored.flatMap(([key, value]): RecentEntry[] => {
      const id = key.slice(keyOf(puzzle, '').length);
      const { version, data } = (value ?? {}) as { version?: unknown; data?: unknown };
      const game = version === SAVE_VERSION ? checked(kind, id, data) : undefined;
      return game ? [[id, game]] : [];
    });
    return [...new Map([...archived, ...waiting])];
  }

  /** Puts games straight in the archive, and tells whether that worked. */
  archive(puzzle: AnyPuzzle, games: readonly RecentEntry[]): Promise<boolean> {
    return this.#change(games.map(([id, data]) => [keyOf(puzzle, id), { version: SAVE_VERSION, data }]));
  }

  /** Moves on to the archive all that is no longer on offer. Where there is no archive, they stay. */
  async sweep(puzzle: AnyPuzzle): Promise<void> {
    const { saves } = this.services;
    const offered = saves.list(puzzle.games.open).map(([, game]) => this.offeredBy(puzzle, game)?.recent);
    const due = saves.list(puzzle.games.recent).filter(([id]) => !offered.includes(id));
    if (due.length === 0 || !(await this.archive(puzzle, due))) return;
    for (const [id] of due) saves.write(puzzle.games.recent, id, undefined);
  }

  clearArchive(puzzle: AnyPuzzle): Promise<void> {
    return this.#inTurn(() => this.services.archive.clear(keyOf(puzzle, '')));
  }

  #change(changes: readonly Change[]): Promise<boolean> {
    return this.#inTurn(() => this.services.archive.update([], () => changes)).then(
      () => true,
      () => false,
    );
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => undefined);
    return done;
  }
}

/** The start of the id of a link's game that was moved out of its slot only to make room. */
export function parkedPrefix(slot: string): string {
  return `link:${slot}:`;
}

function keyOf(puzzle: AnyPuzzle, id: string): string {
  return `${puzzle.games.recent.name}:${id}`;
}
