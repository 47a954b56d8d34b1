import type { Controller } from '../../core/controller.ts';
import { isInProgress } from '../../core/record.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { calendarDate, msToMidnight } from '../../model/calendar.ts';
import { isTodaySolved } from './days.ts';
import { dailyAt, TODAY_TAB, TODAYS_RIDDLE, winsOn } from './wins.ts';

// What happens when one day gives way to the next.

/** A player who comes back to a daily that they finished on an earlier day gets today's riddle instead. */
export async function welcomeBack(controller: Controller, { address, record }: Snapshot): Promise<void> {
  const date = dailyAt(address)?.date;
  if (!date || isInProgress(record)) return;
  const wasWonEarlier = controller.read(({ saves, clock }) => {
    const today = calendarDate(clock.date());
    const wins = winsOn(saves, date);
    return date < today && wins.length > 0 && wins.every((win) => calendarDate(win.at) < today);
  });
  if (wasWonEarlier && !controller.read(isTodaySolved)) await controller.open(TODAYS_RIDDLE);
}

/** Asks for a new snapshot at midnight, if this one will be out of date then. Returns a function that cancels it. */
export function refreshAtMidnight(
  controller: Controller,
  { tab, mode, record }: Snapshot,
): (() => void) | undefined {
  const hasHintThatExpires = mode.hintedBy === 'a hint today' && record.hinted;
  if (tab !== TODAY_TAB && !hasHintThatExpires && !controller.read(isTodaySolved)) return undefined;
  return controller.read(({ clock }) => clock.after(msToMidnight(clock.date()), () => controller.refresh()));
}
