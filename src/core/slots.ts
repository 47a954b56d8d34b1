import { savedDestination } from '../puzzles.ts';
import type { RecentGame } from './game-kinds.ts';
import type { AnyPuzzle } from './level.ts';
import { parkedPrefix, type RecentEntry, type RecentGames } from './recent-games.ts';
import { continues, type GameRecord } from './record.ts';
import type { Services } from './services.ts';

export type SlotEntry = readonly [slot: string, record: GameRecord<unknown>];

/** Characters that one puzzle's open games may take among the saves. The rest wait in the archive. */
const ROOM = 1_000_000;
/** The first release kept one displaced game beside each slot, under this prefix. */
const ENDED = 'ended:';

/** The games that are open, one in each level's slot, and how they give way. */
export class Slots {
  constructor(
    private readonly puzzle: AnyPuzzle,
    private readonly services: Services,
    private readonly recent: RecentGames,
  ) {}

  list(): SlotEntry[] {
    return this.services.saves.list(this.puzzle.games.open);
  }

  /** A slot's game as Recent games would list it. */
  describe([slot, record]: SlotEntry): RecentGame<unknown> {
    const address = record.address ?? this.#addressOf(slot);
    return {
      address,
      title: savedDestination(address, this.services)?.level.title ?? 'Deleted pattern',
      record,
    };
  }

  isLink(slot: string): boolean {
    return savedDestination(this.#addressOf(slot), this.services)?.level.isLink === true;
  }

  /** Whether any level still has this slot. A pattern may have been repainted or deleted. */
  exists(slot: string): boolean {
    return savedDestination(this.#addressOf(slot), this.services)?.level.slot?.id === slot;
  }

  /** Empties a slot into Recent games. */
  retire(slot: string): void {
    const { saves } = this.services;
    const { open, recent } = this.puzzle.games;
    const record = saves.read(open, slot);
    if (record?.moves.length) saves.write(recent, this.recent.newId(), this.describe([slot, record]));
    saves.write(open, slot, undefined);
  }

  /** Splits games by whether there is room for them: the player's own levels first, then the latest. */
  byRoom(games: readonly SlotEntry[], taken: readonly SlotEntry[] = []): Record<'fit' | 'rest', SlotEntry[]> {
    let room = ROOM - JSON.stringify(taken).length;
    const ranked = games
      .map((game) => ({
        game,
        rank: this.isLink(game[0]) ? (game[1].playedAt ?? 0) : Number.MAX_SAFE_INTEGER,
      }))
      .sort((a, b) => b.rank - a.rank);
    const split: Record<'fit' | 'rest', SlotEntry[]> = { fit: [], rest: [] };
    for (const { game } of ranked) {
      room -= JSON.stringify(game).length;
      split[room >= 0 ? 'fit' : 'rest'].push(game);
    }
    return split;
  }

  /** A game that returns to its slot by itself when its level is next opened. */
  parked(game: SlotEntry): RecentEntry {
    return [this.recent.newId(parkedPrefix(game[0])), this.describe(game)];
  }

  /** Moves to the archive the games that have lost their level, and those that there is no room for. */
  async tidy(): Promise<void> {
    const { saves } = this.services;
    const kind = this.puzzle.games.open;
    for (const [slot] of this.list()) if (!slot.startsWith(ENDED) && !this.exists(slot)) this.retire(slot);
    const rest = this.byRoom(this.list()).rest.filter(([slot]) => this.isLink(slot));
    const parked = rest.map((game) => this.parked(game));
    if (rest.length > 0 && (await this.recent.archive(this.puzzle, parked))) {
      for (const [slot, record] of rest)
        if (saves.read(kind, slot) === record) saves.write(kind, slot, undefined);
    }
    await this.recent.sweep(this.puzzle);
  }

  /** Turns the first release's ended games into recent ones, which Bring back still offers. */
  withoutEnded(games: readonly SlotEntry[]): { open: SlotEntry[]; recent: RecentEntry[] } {
    const open = new Map(games.filter(([slot]) => !slot.startsWith(ENDED)));
    const recent: RecentEntry[] = [];
    for (const [id, record] of games.filter(([slot]) => slot.startsWith(ENDED))) {
      const slot = id.slice(ENDED.length);
      // A link's game was also left in its own slot.
      const original = [...open].find(([, other]) => continues(other, record));
      const game = this.describe(original ?? [slot, record]);
      const previous = { address: game.address, recent: original ? undefined : this.recent.newId() };
      if (previous.recent) recent.push([previous.recent, game]);
      const successor = open.get(slot);
      if (successor && !successor.result) open.set(slot, { ...successor, previous });
    }
    return { open: [...open], recent };
  }

  /** Does that to what is saved. An old key goes only once its game is safe under the new one. */
  upgrade(): void {
    const { saves } = this.services;
    const kinds = this.puzzle.games;
    const ended = saves.ids(kinds.open).filter((slot) => slot.startsWith(ENDED));
    if (ended.length === 0) return;
    const { open, recent } = this.withoutEnded(this.list());
    const unsaved = recent.filter(([id, game]) => !saves.write(kinds.recent, id, game));
    for (const [slot, record] of open) if (record.previous) saves.write(kinds.open, slot, record);
    const forget = (): void => {
      for (const slot of ended) saves.write(kinds.open, slot, undefined);
    };
    if (unsaved.length === 0) forget();
    else void this.recent.archive(this.puzzle, unsaved).then((isSafe) => isSafe && forget());
  }

  #addressOf(slot: string): string {
    return this.puzzle.addressOfSlot?.(slot) ?? slot;
  }
}
