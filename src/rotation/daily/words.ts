import { daysAfter, weekdayOf } from '../../model/calendar.ts';
import type { DailyStanding } from './standing.ts';

const TOO_EARLY = 'Won too early for the streak.';

/** Says why the day's win does not count for the streak, if it does not. */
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

/** A reminder to play the `missedDay`. */
export function dueWords(daily: DailyStanding | undefined): string | undefined {
  const day = missedDay(daily);
  return (
    day && `Win ${day === daily?.date ? 'this' : `${weekdayOf(day)}'s`} by midnight to keep your streak.`
  );
}
