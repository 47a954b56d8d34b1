import type { AnyKind } from '../storage/saves.ts';
import type { Controller } from './controller.ts';
import type { Desk } from './game.ts';
import type { Places } from './places.ts';
import { SAVED_NOTICES, SAVED_PLACES, SAVED_SETTINGS } from './preferences.ts';
import type { GameRecord } from './record.ts';
import { SAVED_SCRAMBLE_LOG } from './scramble-log.ts';

/** All that is saved beside the games, with what would be missed most first. */
export function kindsBesideGames({ features }: Places): AnyKind[] {
  return [
    ...features.flatMap((feature) => feature.progress?.kinds ?? []),
    ...features.flatMap((feature) => feature.belongings ?? []),
    ...[SAVED_SCRAMBLE_LOG, SAVED_SETTINGS, SAVED_NOTICES, SAVED_PLACES],
  ];
}

/** Shows what another page has saved. If that is a page of an earlier release, it may have set something aside. */
export function followOtherTabs(controller: Controller): void {
  controller.run((desk) => takeBack(desk) && upgrade(desk));
}

/** Reads everything once, so that the player hears of damage now, and moves old games to the archive. */
export async function tidySaves(controller: Controller): Promise<void> {
  await controller.run((desk) => {
    takeBack(desk);
    for (const kind of kindsBesideGames(desk.places)) desk.saves.list(kind);
    upgrade(desk);
    return tidyGames(desk);
  });
}

export function upgrade(desk: Desk): void {
  for (const feature of desk.places.features) feature.upgrade?.(desk);
}

/** Tells whether every game is stored. */
export async function tidyGames({ places, games }: Desk): Promise<boolean> {
  return (await Promise.all(places.puzzles.map((puzzle) => games.tidy(puzzle)))).every(Boolean);
}

/** Merges in what was set aside but is sound, and tells whether there was any. */
function takeBack({ saves, places, games }: Desk): boolean {
  const gameKinds = places.puzzles.map((puzzle) => puzzle.games.open);
  const found = saves.soundAside([...kindsBesideGames(places), ...gameKinds]);
  for (const { kind, id, value, remove } of found) {
    const puzzle = places.puzzles.find((each) => each.games.open === kind);
    // Where what is here would simply win, the other value is better left where it is.
    if (!puzzle && !kind.merge && saves.read(kind, id) !== undefined) continue;
    if (puzzle ? games.takeBack(puzzle, [id, value as GameRecord]) : saves.merge(kind, id, value)) remove();
  }
  return found.length > 0;
}
