import { ALL_PUZZLES } from '../puzzles.ts';
import type { Controller } from './controller.ts';
import type { AnyPuzzle } from './level.ts';
import type { GameRecord } from './record.ts';

/** A game that the player can find again. */
export interface ListedGame {
  readonly puzzle: AnyPuzzle;
  readonly record: GameRecord<unknown>;
  /** Worked out on demand, as a list may be long. */
  title(): string;
  open(): void;
}

/** Recent games, and the games played from links, with the latest first. */
export async function listGames(controller: Controller): Promise<ListedGame[]> {
  const games: ListedGame[] = [];
  for (const puzzle of ALL_PUZZLES) {
    const slots = controller.slotsOf(puzzle);
    for (const entry of await controller.recent.list(puzzle)) {
      const { record, title } = entry[1];
      games.push({
        puzzle,
        record,
        title: () => title,
        open: () => controller.reopen(puzzle, entry),
      });
    }
    for (const entry of slots.list().filter(([slot, { moves }]) => moves.length > 0 && slots.isLink(slot))) {
      games.push({
        puzzle,
        record: entry[1],
        title: () => slots.describe(entry).title,
        open: () => void controller.open(slots.describe(entry).address),
      });
    }
  }
  return games.sort((a, b) => (b.record.playedAt ?? 0) - (a.record.playedAt ?? 0));
}
