import { calendarDate, readDate } from '../../model/calendar.ts';
import type { Fields } from '../../reader/link.ts';

/** The date of the full scramble that an address asks for, if any. `now` decides which is today's. */
export function dateIn(fields: Fields, now: number): string | undefined {
  const date = fields.get('daily');
  if (date === undefined) return undefined;
  return date ? readDate(date) : calendarDate(now);
}
