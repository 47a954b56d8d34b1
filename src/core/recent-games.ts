import type { Controller } from './controller.ts';
import type { Desk } from './game.ts';
import type { RecentGame } from './game-kinds.ts';
import type { Places } from './places.ts';
import type { GameRecord } from './record.ts';
import type { Recent } from './saved-games.ts';
import { TODAY } from './snapshot.ts';

/** A game that the player can find again. Without an id, it is still in its slot. */
export interface ListedGame extends RecentGame {
  readonly puzzle: string;
  readonly id?: string;
}

export interface GameList extends Omit<Recent, 'games'> {
  readonly games: readonly ListedGame[];
}

/** Recent games and those that no button leads to, with the latest first. */
export async function listGames({ places, games, saves }: Desk): Promise<GameList> {
  const lists = await Promise.all(
    places.puzzles.map(async (puzzle) => {
      const slots = saves.list(puzzle.games.open);
      const recent = await games.recent(puzzle);
      const offMenu = slots.filter(([id, record]) => {
        const level = places.ofSlot(puzzle, id)?.level;
        return level?.isLink || (level?.isOffMenu && !record.result);
      });
      // A write that fails can leave a second copy of a game behind, which is listed only once.
      const seen = new Set(slots.map(([, record]) => storyOf(record)));
      const older = recent.games.filter(([, { record }]) => seen.size < seen.add(storyOf(record)).size);
      const listed = [
        ...older.map(([id, game]) => ({ ...game, id, title: titleOf(game, places) })),
        ...offMenu.map((slot) => games.describe(puzzle, slot)),
      ];
      return { ...recent, games: listed.map((game) => ({ ...game, puzzle: puzzle.id })) };
    }),
  );
  return {
    games: lists
      .flatMap((list) => list.games.filter(({ record }) => record.moves.length > 0))
      .sort((a, b) => (b.record.playedAt ?? 0) - (a.record.playedAt ?? 0)),
    hasUnreadable: lists.some((list) => list.hasUnreadable),
    isUnreachable: lists.some((list) => list.isUnreachable),
  };
}

export function openListed(controller: Controller, { puzzle, id, ...game }: ListedGame): void {
  if (id === undefined) controller.show(game.address);
  else controller.reopen(puzzle, [id, game]);
}

/** A game keeps the title that it was played under, except that a day's name depends on the present year. */
function titleOf({ address, title }: RecentGame, places: Places): string {
  const level = places.find(address)?.level;
  return level?.way === TODAY ? level.title : title;
}

function storyOf({ goal, start, dealtAt, playedAt, moves }: GameRecord): string {
  return [goal, start, dealtAt, playedAt, moves].join(' ');
}
