import type { Controller } from '../controller.ts';
import { SAVED_LESSON } from './lesson.ts';
import { TRAFFIC_JAM } from './puzzle.ts';

/** Starts a new class: an empty table and fresh games, with the old ones in Recent games. */
export function clearLesson(controller: Controller): void {
  const slots = controller.slotsOf(TRAFFIC_JAM);
  controller.changeSaves(() => {
    controller.services.saves.write(SAVED_LESSON, 'table', undefined);
    for (const [slot] of slots.list()) slots.retire(slot);
  });
}
