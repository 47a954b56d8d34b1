import type { ReadContext } from '../../core/command-context.ts';
import type { GameRecord } from '../../core/record.ts';
import { calendarDate, daysAfter } from '../../model/calendar.ts';
import type { SaveKind, SavesReader } from '../../storage/saves.ts';
import { allDays, type Day, dayOn } from './days.ts';
import { type Daily, type DatedWin, dailyAt, winsOn } from './wins.ts';

export const DAYS_IN_WEEK = 7;

interface Streaks {
  readonly current: number;
  readonly longest: number;
  /** The day that the streak needs next: yesterday or today. */
  readonly due?: string;
}

/** Runs of days that were won on time. Dates are counted, not hours, so no change of the clocks matters. */
export function streaksOf(days: ReadonlyMap<string, Day>, today: string): Streaks {
  const onTime = [...days].flatMap(([date, { timing }]) => (timing === 'on-time' ? date : []));
  const runs = new Map<string, number>();
  for (const date of onTime.filter((day) => day <= daysAfter(today, 1)).sort())
    runs.set(date, (runs.get(daysAfter(date, -1)) ?? 0) + 1);
  // A streak is alive while the day after its last can still be won on time. Yesterday's can be, until midnight.
  const living = [-2, -1, 0, 1].map((shift) => runs.get(daysAfter(today, shift)) ?? 0);
  const due = [daysAfter(today, -1), today].find((day) => !runs.has(day) && runs.has(daysAfter(day, -1)));
  return { current: Math.max(...living), longest: Math.max(0, ...runs.values()), due };
}

/** The player's days and streak. Winning either of a day's two puzzles counts for that day. */
interface Standing extends Streaks {
  readonly today: string;
  readonly isTodaySolved: boolean;
}

/** The same, as it is seen from one daily. */
export interface DailyStanding extends Daily, Standing {
  readonly day?: Day;
  /** The first win of this daily on this device. */
  readonly win?: DatedWin;
}

type Context = Pick<ReadContext, 'saves' | 'clock'>;

export function standingOf({ saves, clock }: Context): Standing {
  const today = calendarDate(clock.date());
  const days = allDays(saves);
  return { ...streaksOf(days, today), today, isTodaySolved: days.get(today)?.timing === 'on-time' };
}

export function dailyStanding(context: Context, daily: Daily): DailyStanding {
  const { saves } = context;
  const { field, date } = daily;
  return {
    ...daily,
    ...standingOf(context),
    day: dayOn(saves, date),
    win: winsOn(saves, date).find((win) => win.field === field),
  };
}

/** How many days have a win, or else a game with moves among these kinds of saves. */
export function daysPlayed(saves: SavesReader, kinds: readonly SaveKind<GameRecord>[]): number {
  const begun = kinds
    .flatMap((kind) => saves.list(kind))
    .flatMap(([, { moves, address = '' }]) => (moves.length > 0 && dailyAt(address)?.date) || []);
  return new Set([...allDays(saves).keys(), ...begun]).size;
}
