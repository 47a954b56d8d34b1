import type { CommandContext } from './command-context.ts';
import type { Controller } from './controller.ts';
import type { RecentGame } from './game-kinds.ts';
import type { Levels } from './levels.ts';
import type { GameRecord } from './record.ts';
import { reopenGame } from './reopen.ts';
import type { RecentGames } from './saved-games.ts';

/** A game in the Recent games list. It has no `id` if it is still in its slot. */
export interface ListedGame extends RecentGame {
  readonly puzzle: string;
  readonly id?: string;
}

export interface GameList extends Omit<RecentGames, 'games'> {
  readonly games: readonly ListedGame[];
}

/** The recent games, and the open games that no button leads to. The latest comes first. */
export function listGames(controller: Controller): Promise<GameList> {
  return controller.runAsync(findGames);
}

async function findGames({ levels, games, saves }: CommandContext): Promise<GameList> {
  const lists = await Promise.all(
    levels.puzzles.map(async (puzzle) => {
      const slots = saves.list(puzzle.games.open);
      const recent = await games.recent(puzzle);
      const offMenu = slots.filter(([id, record]) => {
        const level = levels.ofSlot(puzzle, id);
        return level?.isLink || (level?.isOffMenu && !record.result);
      });
      // A write that fails can leave a second copy of a game behind, which is listed only once.
      const seen = new Set(slots.map(([, record]) => identityOf(record)));
      const older = recent.games.filter(([, { record }]) => seen.size < seen.add(identityOf(record)).size);
      const listed = [
        ...older.map(([id, game]) => ({ ...game, id, title: titleOf(game, levels) })),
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
  controller.run((context) => {
    const [owner] = context.levels.puzzles.filter((each) => each.id === puzzle);
    if (id === undefined) controller.show(game.address);
    else reopenGame(context, owner, [id, game]);
  });
}

/** A level's title can change. The saved one is used only if the game's level has gone. */
function titleOf({ address, title, record }: RecentGame, levels: Levels): string {
  const level = levels.find(address);
  return level?.fresh.goal === record.goal ? level.title : title;
}

function identityOf({ goal, start, dealtAt, playedAt, moves }: GameRecord): string {
  return [goal, start, dealtAt, playedAt, moves].join(' ');
}
