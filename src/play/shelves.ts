import { AWARD_SHELF } from './award.ts';
import { PLACE_SHELF } from './last-place.ts';
import { LESSON_SHELF } from './lesson.ts';
import { OWN_PATTERN_SHELF } from './own-patterns.ts';
import { RESULTS_SHELF } from './results.ts';
import { ROTATION_SHELF } from './rotation-game.ts';
import type { Saves, Shelf } from './saves.ts';
import { SETTINGS_SHELF } from './settings.ts';
import { TRAFFIC_JAM_SHELF } from './traffic-jam-game.ts';

const PROGRESS: readonly Shelf<unknown>[] = [
  ROTATION_SHELF,
  TRAFFIC_JAM_SHELF,
  AWARD_SHELF,
  RESULTS_SHELF,
  LESSON_SHELF,
];

export const SHELVES: readonly Shelf<unknown>[] = [
  ...PROGRESS,
  OWN_PATTERN_SHELF,
  SETTINGS_SHELF,
  PLACE_SHELF,
];

/** Forgets games, awards and results. The player's own patterns and settings stay. */
export function resetProgress(saves: Saves): void {
  for (const shelf of PROGRESS) {
    for (const [id] of saves.list(shelf)) saves.write(shelf, id, undefined);
  }
}

/** Empties the table, and takes finished games back to the line-up for the next class. */
export function clearLesson(saves: Saves): void {
  saves.write(LESSON_SHELF, 'table', undefined);
  for (const [slot, record] of saves.list(TRAFFIC_JAM_SHELF)) {
    if (record.counted) saves.write(TRAFFIC_JAM_SHELF, slot, undefined);
  }
}

/** Removes one of the player's patterns, with the games on it. */
export function deleteOwnPattern(saves: Saves, id: string): void {
  saves.write(OWN_PATTERN_SHELF, id, undefined);
  for (const [slot] of saves.list(ROTATION_SHELF)) {
    if (slot.split(':').includes(id)) saves.write(ROTATION_SHELF, slot, undefined);
  }
}
