import type { Pausing } from '../model/pausing.ts';
import type { AnyKind } from '../storage/saves.ts';
import type { CommandContext } from './command-context.ts';
import type { Controller } from './controller.ts';
import type { Levels } from './levels.ts';
import { SAVED_NOTICES } from './notices.ts';
import type { GameRecord } from './record.ts';
import { SAVED_SCRAMBLE_LOG } from './scramble-log.ts';
import { SAVED_SETTINGS } from './settings.ts';
import { inSlices } from './slices.ts';
import { SAVED_LAST_ADDRESSES } from './tabs.ts';

/** Every kind of save apart from games. The most valuable come first, as they are stored in this order. */
export function kindsOtherThanGames({ features }: Levels): AnyKind[] {
  return [
    ...features.flatMap((feature) => feature.progress?.kinds ?? []),
    ...features.flatMap((feature) => feature.otherSaves ?? []),
    SAVED_SCRAMBLE_LOG,
    SAVED_SETTINGS,
    SAVED_NOTICES,
    SAVED_LAST_ADDRESSES,
  ];
}

/** Every kind of save that stays in localStorage. */
export function kindsInStore(levels: Levels): AnyKind[] {
  return [...kindsOtherThanGames(levels), ...levels.puzzles.map((puzzle) => puzzle.games.open)];
}

/**
 * Shows what another browser tab has saved. If that tab runs an earlier release, it may have mistaken a newer save
 * for a damaged one, so that is recovered.
 */
export function followOtherTabs(controller: Controller): void {
  controller.run((context) => recoverSetAside(context) && upgrade(context));
}

/** Reads everything once, so that the player hears of damage now, and moves old games to the archive. */
export function tidySaves(controller: Controller): Promise<void> {
  return controller.runInTurn(async (context) => {
    controller.run(recoverSetAside);
    await inSlices(readEverything(context), context.clock);
    controller.run(upgrade);
    await tidyGames(context);
  });
}

function* readEverything({ saves, levels }: CommandContext): Pausing<void> {
  for (const kind of kindsInStore(levels)) {
    yield;
    for (const id of saves.ids(kind)) {
      saves.read(kind, id);
      yield;
    }
  }
}

export function upgrade(context: CommandContext): void {
  for (const feature of context.levels.features) feature.upgrade?.(context);
}

/** Moves old games to the archive. Returns true if every game is now stored. */
export async function tidyGames({ levels, games }: CommandContext): Promise<boolean> {
  return (await Promise.all(levels.puzzles.map((puzzle) => games.tidy(puzzle)))).every(Boolean);
}

/** Merges back the saves that were set aside as damaged but are valid. Returns true if there were any. */
function recoverSetAside({ saves, levels, games }: CommandContext): boolean {
  const found = saves.validAmongSetAside(kindsInStore(levels));
  for (const { kind, id, value, remove } of found) {
    const puzzle = levels.puzzles.find((each) => each.games.open === kind);
    // This value cannot be merged with the present one, so it stays set aside and is not lost.
    if (!puzzle && !kind.merge && saves.read(kind, id) !== undefined) continue;
    if (puzzle ? games.recoverSetAside(puzzle, [id, value as GameRecord]) : saves.merge(kind, id, value))
      remove();
  }
  return found.length > 0;
}
