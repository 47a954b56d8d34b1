import type { GameResult } from '../../core/record.ts';
import { daysAfter, weekdayOf } from '../../model/calendar.ts';
import { plural } from '../../model/words.ts';
import { DAYS_IN_WEEK, type DailyStanding } from './standing.ts';

const TOO_EARLY = 'Won too early for the streak.';

/** Says why the day's win does not count for the streak, if it does not. */
export function timingWords(daily: DailyStanding | undefined): string | undefined {
  if (!daily?.day || daily.day.timing === 'on-time') return undefined;
  if (daily.day.timing === 'late') return 'Won too late for the streak.';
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

/** Praise for the win that has made the streak a whole number of weeks long. */
export function streakFeat(daily: DailyStanding | undefined, { isRepeat }: GameResult): string | undefined {
  if (!daily || isRepeat || daily.day?.timing !== 'on-time' || daily.date < daysAfter(daily.today, -1))
    return undefined;
  const weeks = daily.current / DAYS_IN_WEEK;
  const isFirstOfDay = daily.day.won.length === 1;
  if (!isFirstOfDay || weeks === 0 || !Number.isInteger(weeks)) return undefined;
  return weeks === 1 ? 'A whole week in a row!' : `${weeks} weeks in a row!`;
}

/** For a player who comes back to a daily that they have won. */
export function solvedWords(daily: DailyStanding | undefined): string | undefined {
  if (!daily?.day?.won.includes(daily.field)) return undefined;
  if (daily.field === 'riddle' && daily.day.hasStar) return 'You have solved this already, with a star.';
  return `You have solved this already, ${daily.win ? `in ${plural(daily.win.moves, 'move')}` : 'on another device'}.`;
}
