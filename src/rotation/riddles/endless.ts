import type { Award } from '../../common/award.ts';
import type { Controller } from '../../core/controller.ts';
import { forgetScramble, scrambleKey } from '../../core/scramble-log.ts';
import type { Services } from '../../core/services.ts';
import { chosen, readSettings } from '../../core/settings.ts';
import { readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import { reversed } from '../../model/rotation/move.ts';
import type { Saves } from '../../storage/saves.ts';
import { ratingAfter, ratingOf } from './rating.ts';
import {
  CURRENT,
  currentEndless,
  type EndlessRiddle,
  type Outcome,
  type Rating,
  SAVED_ENDLESS_RIDDLE,
  SAVED_RATING,
  SAVED_RIDDLE_GAMES,
  SAVED_TRIES,
} from './saved.ts';
import { ENDLESS_IDEA } from './settings.ts';
import { stockUp, takeFromStock } from './stock.ts';

// Endless keeps one riddle at a time. Its level follows that save, so dealing a riddle is only a write.

const SLOT_PREFIX = 'endless-';
const OUTCOMES: Readonly<Record<Award, Outcome>> = { star: 'up', solved: 'same', hinted: 'down' };

/** Each riddle has a slot of its own, so that a game from a backup or another tab is never taken for this one's. */
export function slotIdOf(riddle: EndlessRiddle): string {
  return SLOT_PREFIX + keyOf(riddle);
}

/**
 * Sees that there is a riddle to open. The last one makes way if it lacks the idea that the player has chosen, or
 * if their level has changed before they began it. That costs nothing, unless they have had help with it.
 */
export async function prepareEndless(services: Services): Promise<void> {
  const { saves } = services;
  const riddle = currentEndless(saves);
  if (!riddle) return deal(services);
  const game = saves.read(SAVED_RIDDLE_GAMES, slotIdOf(riddle));
  const hasIdea = ['any', riddle.idea].includes(chosen(readSettings(saves), ENDLESS_IDEA));
  const hasLevel = game || riddle.outcome || riddle.level === ratingOf(saves).level;
  if (!hasIdea || !hasLevel) await deal(services, { isSkip: game?.hinted && !riddle.outcome });
}

/** Goes on to another riddle. Leaving one that has never been won is a skip, and the level goes down. */
export function nextEndless(controller: Controller): Promise<void> {
  return controller.runAsync((context) => deal(context, { isSkip: !currentEndless(context.saves)?.outcome }));
}

/** The first win moves the level. If it left the level as it was, a later win in the number still goes up. */
export function countEndlessWin(saves: Saves, award: Award): void {
  const riddle = currentEndless(saves);
  const outcome = OUTCOMES[award];
  if (!riddle || (riddle.outcome && !(riddle.outcome === 'same' && outcome === 'up'))) return;
  const before = ratingOf(saves);
  const after = ratingAfter(outcome, before);
  saves.write(SAVED_RATING, CURRENT, after);
  saves.write(SAVED_ENDLESS_RIDDLE, CURRENT, { ...riddle, outcome, rise: after.level - before.level });
}

/** Keeps the player's score in the log of scrambles, for when a friend replies. */
export function markShared(controller: Controller): void {
  controller.run(({ saves }) => {
    const riddle = currentEndless(saves);
    if (riddle) saves.write(SAVED_ENDLESS_RIDDLE, CURRENT, { ...riddle, isShared: true });
  });
}

/** Orders a riddle for each level that can come next. A skip can come soonest, so that is first. */
export function stockUpForNext(rating: Rating, services: Services): void {
  const { saves } = services;
  const outcomes: Outcome[] = currentEndless(saves)?.outcome ? ['same'] : ['down', 'up', 'same'];
  for (const outcome of outcomes) void stockUp(ratingAfter(outcome, rating).level, services);
}

/** Nothing is saved until the riddle has come. If another press or tab has got in first by then, it is dropped. */
async function deal(services: Services, { isSkip = false } = {}): Promise<void> {
  const { saves } = services;
  const old = currentEndless(saves);
  const rating = isSkip ? ratingAfter('down', ratingOf(saves)) : ratingOf(saves);
  const made = await takeFromStock(rating.level, services);
  if (currentEndless(saves) !== old) return;
  if (isSkip) saves.write(SAVED_RATING, CURRENT, rating);
  // The old riddle leaves nothing behind, so that storage does not grow.
  for (const id of saves.ids(SAVED_RIDDLE_GAMES).filter((each) => each.startsWith(SLOT_PREFIX)))
    saves.write(SAVED_RIDDLE_GAMES, id, undefined);
  if (old) saves.write(SAVED_TRIES, keyOf(old), undefined);
  if (old && !old.isShared) forgetScramble(saves, keyOf(old));
  saves.write(SAVED_ENDLESS_RIDDLE, CURRENT, { ...made, solution: [...made.solution], level: rating.level });
}

function keyOf({ goal, solution }: EndlessRiddle): string {
  return scrambleKey({ goal, start: writeBoard(readBoard(goal).after(reversed(solution))) });
}
