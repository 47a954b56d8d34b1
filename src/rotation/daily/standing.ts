import type { Services } from '../../core/services.ts';
import { calendarDate, dayName, daysAfter } from '../../model/calendar.ts';
import { allWins, type Daily, type DatedWin, winsOn } from './wins.ts';

const DAYS_IN_WEEK = 7;

interface Streaks {
  readonly current: number;
  readonly longest: number;
  /** The day that the streak needs next: yesterday or today. */
  readonly due?: string;
}

/** Runs of days that were won on time. Dates are counted, not hours, so no change of the clocks matters. */
function streaksOf(onTime: ReadonlySet<string>, today: string): Streaks {
  const runs = new Map<string, number>();
  for (const date of [...onTime].filter((day) => day <= daysAfter(today, 1)).sort())
    runs.set(date, (runs.get(daysAfter(date, -1)) ?? 0) + 1);
  // A streak is alive while the day after its last can still be won on time. Yesterday's can be, until midnight.
  const living = [-2, -1, 0, 1].map((days) => runs.get(daysAfter(today, days)) ?? 0);
  const due = [daysAfter(today, -1), today].find((day) => !runs.has(day) && runs.has(daysAfter(day, -1)));
  return { current: Math.max(...living), longest: Math.max(0, ...runs.values()), due };
}

export type DayState = 'unsolved' | 'on-time' | 'early' | 'late';

interface Day {
  readonly date: string;
  readonly name: string;
  readonly state: DayState;
  readonly hasStar: boolean;
}

function stateOf(wins: readonly DatedWin[]): DayState {
  if (wins.length === 0) return 'unsolved';
  if (wins.some((win) => win.isOnTime)) return 'on-time';
  return wins.every(({ wonOn, date }) => wonOn < date) ? 'early' : 'late';
}

/** The streak and the week, as shown beside one daily. Winning either of a day's two puzzles counts for that day. */
export interface DailyStanding extends Daily, Streaks {
  readonly today: string;
  readonly isTodaySolved: boolean;
  /** Whether and when this daily's day was won. */
  readonly state: DayState;
  /** The first win of this daily. */
  readonly win?: DatedWin;
  /** Every daily that has been won, the latest first. */
  readonly wins: readonly DatedWin[];
  /** The seven days up to today. */
  readonly week: readonly Day[];
}

export function dailyStanding({ saves, clock }: Services, daily: Daily): DailyStanding {
  const today = calendarDate(clock.date());
  const wins = allWins(saves);
  const week = Array.from({ length: DAYS_IN_WEEK }, (_, index): Day => {
    const date = daysAfter(today, index + 1 - DAYS_IN_WEEK);
    const own = winsOn(saves, date);
    return { date, name: dayName(date, today), state: stateOf(own), hasStar: own.some((win) => win.hasStar) };
  });
  const onTime = new Set(wins.filter((win) => win.isOnTime).map((win) => win.date));
  const own = winsOn(saves, daily.date);
  const win = own.find(({ field }) => field === daily.field);
  return {
    ...daily,
    ...streaksOf(onTime, today),
    today,
    isTodaySolved: onTime.has(today),
    state: stateOf(own),
    win,
    wins,
    week,
  };
}
