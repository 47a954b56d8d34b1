import { ALL_PUZZLES } from '../puzzles.ts';
import type { Collection } from '../storage/archive.ts';
import type { SaveKind } from '../storage/saves.ts';
import type { Controller } from './controller.ts';
import { SAVED_LEVELS, SAVED_NOTICES, SAVED_SETTINGS } from './preferences.ts';
import type { Services } from './services.ts';

const PROGRESS = ALL_PUZZLES.flatMap((puzzle) => puzzle.progress);

/** All that is saved beside the games, with what would be missed most first. */
export const KINDS_BESIDE_GAMES: readonly SaveKind<unknown>[] = [
  ...PROGRESS,
  ...ALL_PUZZLES.flatMap((puzzle) => puzzle.belongings ?? []),
  SAVED_SETTINGS,
  SAVED_NOTICES,
  SAVED_LEVELS,
];

export async function loadCollections(services: Services): Promise<Collection<unknown>[]> {
  return (await Promise.all(ALL_PUZZLES.map((puzzle) => puzzle.loadCollections?.(services) ?? []))).flat();
}

/** Reads everything once, so that the player hears of damage now, and moves old games to the archive. */
export async function tidySaves(controller: Controller): Promise<void> {
  for (const kind of KINDS_BESIDE_GAMES) controller.services.saves.list(kind);
  for (const puzzle of ALL_PUZZLES) controller.changeSaves(() => puzzle.upgrade?.(controller.services));
  for (const puzzle of ALL_PUZZLES) await controller.slotsOf(puzzle).tidy();
}

/** Forgets games, awards and results. The player's own patterns and settings stay. */
export async function resetProgress(controller: Controller): Promise<void> {
  const { services, recent } = controller;
  const kinds = [...PROGRESS, ...ALL_PUZZLES.flatMap(({ games }) => [games.open, games.recent])];
  controller.changeSaves(() => {
    for (const kind of kinds)
      for (const id of services.saves.ids(kind)) services.saves.write(kind, id, undefined);
  });
  for (const puzzle of ALL_PUZZLES) await recent.clearArchive(puzzle);
  for (const collection of await loadCollections(services)) await collection.clear();
  controller.refresh();
}
