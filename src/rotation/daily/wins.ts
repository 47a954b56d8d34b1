import * as v from 'valibot';
import type { GameRecord } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { calendarDate, daysAfter, readDate } from '../../model/calendar.ts';
import { type SaveKind, WHOLE_NUMBER } from '../../storage/saves.ts';

const DAILY_WIN = v.object({
  at: WHOLE_NUMBER,
  moves: WHOLE_NUMBER,
  ms: WHOLE_NUMBER,
  hinted: v.boolean(),
  par: v.nullable(WHOLE_NUMBER),
  /** Decided once, by the calendar where it was played, so that no later time zone can change a streak. */
  isOnTime: v.boolean(),
});

export type DailyWin = v.InferOutput<typeof DAILY_WIN>;

/** The first win of each daily, under its date. */
export const SAVED_DAILY_WINS: SaveKind<DailyWin> = {
  name: 'daily',
  noun: 'daily result',
  schema: DAILY_WIN,
  isSound: (_, date) => readDate(date) === date,
  merge(here, other) {
    const first = other.at < here.at ? other : here;
    return { ...first, par: first.par ?? here.par ?? other.par, isOnTime: here.isOnTime || other.isOnTime };
  },
};

/** Writes a daily's win down, unless it has one. Par may come after the win, and is then filled in. */
export function countDailyWin(
  { saves, clock }: Services,
  date: string,
  { result, par, begunAt }: GameRecord,
): void {
  const first = saves.read(SAVED_DAILY_WINS, date);
  if (first?.par === null && par !== null) saves.write(SAVED_DAILY_WINS, date, { ...first, par });
  if (first || !result) return;
  const { moves, ms, hinted } = result;
  const at = clock.date();
  // A daily that a friend further east has sent may be begun early.
  const isOnTime = calendarDate(begunAt ?? at) <= date && calendarDate(at) <= daysAfter(date, 1);
  saves.write(SAVED_DAILY_WINS, date, { at, moves, ms, hinted, par, isOnTime });
}

const DAYS_IN_WEEK = 7;

interface Streaks {
  readonly current: number;
  readonly longest: number;
}

/** Runs of days that were won on time. Dates are counted, not hours, so no change of the clocks matters. */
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
  /** Every daily that has been won, the latest first. */
  readonly wins: readonly (readonly [date: string, win: DailyWin])[];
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
  return {
    ...streaksOf(wins, today),
    win: wins.get(date),
    week,
    wins: [...wins].sort(([a], [b]) => b.localeCompare(a)),
  };
}
