import { savedDestination } from '../puzzles.ts';
import type { Game } from './game.ts';
import type { Destination } from './level.ts';
import type { RecentGames } from './recent-games.ts';
import { type GameRecord, isInProgress, type PreviousGame } from './record.ts';
import type { Services } from './services.ts';

type AnyRecord = GameRecord<unknown>;

/** Where a record belongs: at the level that is proposed, if it fits there, and otherwise at its own link. */
export function homeOf(record: AnyRecord, proposed: Destination, services: Services): Destination {
  const { puzzle, level } = proposed;
  const { goal, start } = level.fresh;
  if (record.goal === goal && (!level.isLink || record.start === start)) return proposed;
  const link = record.goal === goal && level.linkTo ? level.linkTo(record) : puzzle.linkTo(record);
  return savedDestination(link, services) ?? proposed;
}

/** Moves the game in a level's slot to Recent games, if it has moves, and tells how to get it back. */
export function displace(
  home: Destination,
  { saves }: Services,
  recent: RecentGames,
): PreviousGame | undefined {
  const { slot, mode } = home.level;
  const record = slot && saves.read(slot.kind, slot.id);
  if (!record?.moves.length || !mode.keepsGames) return undefined;
  return { ...recent.add(home, record), untilFirstMove: !isInProgress(record) };
}

/** Clears the way for a deal from `game` to `home`, and gives the latest game with moves that it leaves. */
export function makeWay(
  game: Game,
  home: Destination,
  services: Services,
  recent: RecentGames,
): PreviousGame | undefined {
  const { record } = game.session;
  const { slot, address } = game.level;
  if (record.deal !== 'free' && !record.result) game.hooks.abandoned?.();
  const displaced = displace(home, services, recent);
  if (slot && slot.id !== home.level.slot?.id) {
    if (record.moves.length > 0) return { address, untilFirstMove: !isInProgress(record) };
    if (!record.hinted && !record.counted) services.saves.write(slot.kind, slot.id, undefined);
  }
  return displaced ?? recent.offeredBy(game.puzzle, record);
}
