import { daysAfter, weekdayOf } from '../../model/calendar.ts';
import type { DailyStanding } from './standing.ts';

const TOO_EARLY = 'Won too early for the streak.';

/** Why the day's win keeps no streak, if it keeps none. */
export function timingWords(daily: DailyStanding | undefined): string | undefined {
  if (!daily || daily.state === 'on-time' || daily.state === 'unsolved') return undefined;
  if (daily.state === 'late') return 'Won too late for the streak.';
  if (daily.today > daysAfter(daily.date, 1)) return TOO_EARLY;
  return `${TOO_EARLY} A new try ${daily.today < daily.date ? 'on its day' : 'today'} will count.`;
}

/** Yesterday, if the streak will end tonight without it. */
export function missedDay(daily: DailyStanding | undefined): string | undefined {
  return daily?.due === daily?.today ? undefined : daily?.due;
}

/** Points out such a day. */
export function dueWords(daily: DailyStanding | undefined): string | undefined {
  const day = missedDay(daily);
  return (
    day && `Win ${day === daily?.date ? 'this' : `${weekdayOf(day)}'s`} by midnight to keep your streak.`
  );
}
