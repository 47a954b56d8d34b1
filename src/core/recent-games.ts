import { isListed } from './archived-slots.ts';
import type { CommandContext } from './command-context.ts';
import type { Controller } from './controller.ts';
import type { RecentEntry, RecentGame, SlotEntry } from './game-kinds.ts';
import type { GameRecord } from './record.ts';
import { reopenGame } from './reopen.ts';
import type { RecentGames } from './saved-games.ts';
import { mapInSlices, type Progress } from './slices.ts';

/** A game in the Recent games list. It has no `id` if it is still in its slot. */
export interface ListedGame extends RecentGame {
  readonly puzzle: string;
  readonly id?: string;
}

export interface GameList extends Omit<RecentGames, 'games'> {
  readonly games: readonly ListedGame[];
}

/** The recent games, and the open games that no button leads to. The latest comes first. */
export function listGames(controller: Controller, progress?: Progress): Promise<GameList> {
  return controller.runAsync((context) => findGames(context, progress));
}

async function findGames(
  { levels, games, saves, clock }: CommandContext,
  progress?: Progress,
): Promise<GameList> {
  const lists = await Promise.all(
    levels.puzzles.map(async (puzzle) => {
      const slots = saves.list(puzzle.games.open);
      const recent = await games.recent(puzzle, { progress, includes: (id) => isListed(puzzle, id) });
      const listIfOffMenu = (slot: SlotEntry): ListedGame[] => {
        const level = levels.ofSlot(puzzle, slot[0]);
        const isOffMenu = level?.isLink || (level?.isOffMenu && !slot[1].result);
        return isOffMenu ? [{ ...games.describe(puzzle, slot), puzzle: puzzle.id }] : [];
      };
      // A write that fails can leave a second copy of a game behind, which is listed only once.
      const seen = new Set(slots.map(([, record]) => identityOf(record)));
      const listIfNew = ([id, game]: RecentEntry): ListedGame[] =>
        seen.size < seen.add(identityOf(game.record)).size ? [{ ...game, id, puzzle: puzzle.id }] : [];
      const older = await mapInSlices(recent.games, listIfNew, clock);
      const offMenu = await mapInSlices(slots, listIfOffMenu, clock);
      return { ...recent, games: [...older, ...offMenu].flat() };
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
export function titleOf(controller: Controller, { address, title, record }: RecentGame): string {
  const level = controller.read(({ levels }) => levels.find(address));
  return level?.fresh.goal === record.goal ? level.title : title;
}

function identityOf({ goal, start, dealtAt, playedAt, moves }: GameRecord): string {
  return [goal, start, dealtAt, playedAt, moves].join(' ');
}
