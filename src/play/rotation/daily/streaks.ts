import { calendarDate } from '../../calendar.ts';
import type { Services } from '../../services.ts';
import { daysAfter } from './daily.ts';
import { type DailyWin, SAVED_DAILY_WINS } from './daily-wins.ts';

const DAYS_IN_WEEK = 7;

interface Streaks {
  readonly current: number;
  readonly longest: number;
}

/** Runs of days that were won on the day. Dates are counted, not hours, so no change of the clocks matters. */
function streaksOf(wins: ReadonlyMap<string, DailyWin>, today: string): Streaks {
  const runs = new Map<string, number>();
  for (const date of [...wins.keys()].filter((day) => day <= daysAfter(today, 1)).sort()) {
    if (wins.get(date)?.isOnTime) runs.set(date, (runs.get(daysAfter(date, -1)) ?? 0) + 1);
  }
  // A streak lives on until today is over. After a flight to the west, it may reach into tomorrow.
  const current = [1, 0, -1].map((days) => runs.get(daysAfter(today, days))).find(Boolean) ?? 0;
  return { current, longest: Math.max(0, ...runs.values()) };
}

/** How the dailies stand, seen from one of them. */
export interface DailyStanding extends Streaks {
  /** The first win of this one. */
  readonly win?: DailyWin;
  /** The seven days up to today. */
  readonly week: readonly { readonly date: string; readonly win?: DailyWin }[];
}

export function dailyStanding({ saves, clock }: Services, date: string): DailyStanding {
  const wins = new Map(saves.list(SAVED_DAILY_WINS));
  const today = calendarDate(clock.date());
  const week = Array.from({ length: DAYS_IN_WEEK }, (_, index) => {
    const day = daysAfter(today, index + 1 - DAYS_IN_WEEK);
    return { date: day, win: wins.get(day) };
  });
  return { ...streaksOf(wins, today), win: wins.get(date), week };
}
