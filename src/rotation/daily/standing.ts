import type { ReadContext } from '../../core/command-context.ts';
import type { GameRecord } from '../../core/record.ts';
import { calendarDate, daysAfter } from '../../model/calendar.ts';
import type { SaveKind, SavesReader } from '../../storage/saves.ts';
import { allWins, type Daily, type DatedWin, dailyAt, winsOn } from './wins.ts';

export const DAYS_IN_WEEK = 7;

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

/** Whether and when a day was won, given the wins of its two puzzles. */
function stateOf(wins: readonly DatedWin[]): DayState {
  if (wins.length === 0) return 'unsolved';
  if (wins.some((win) => win.isOnTime)) return 'on-time';
  return wins.every(({ wonOn, date }) => wonOn < date) ? 'early' : 'late';
}

/** The player's wins and streak. Winning either of a day's two puzzles counts for that day. */
interface Standing extends Streaks {
  readonly today: string;
  readonly isTodaySolved: boolean;
  /** Every daily that has been won, the latest first. */
  readonly wins: readonly DatedWin[];
}

/** The same, as it is seen from one daily. */
export interface DailyStanding extends Daily, Standing {
  readonly state: DayState;
  /** The first win of this daily. */
  readonly win?: DatedWin;
}

type Context = Pick<ReadContext, 'saves' | 'clock'>;

export function standingOf({ saves, clock }: Context): Standing {
  const today = calendarDate(clock.date());
  const wins = allWins(saves);
  const onTime = new Set(wins.filter((win) => win.isOnTime).map((win) => win.date));
  return { ...streaksOf(onTime, today), today, isTodaySolved: onTime.has(today), wins };
}

export function dailyStanding(context: Context, daily: Daily): DailyStanding {
  const own = winsOn(context.saves, daily.date);
  const win = own.find(({ field }) => field === daily.field);
  return { ...daily, ...standingOf(context), state: stateOf(own), win };
}

/** One square of the album's calendar. */
interface Day {
  readonly state: DayState;
  readonly hasStar: boolean;
  readonly isRiddleWon: boolean;
}

export function dayOf({ wins }: Standing, date: string): Day {
  const own = wins.filter((win) => win.date === date);
  const isRiddleWon = own.some(({ field }) => field === 'riddle');
  return { state: stateOf(own), hasStar: own.some((win) => win.hasStar), isRiddleWon };
}

/** How many days have a win, or else a game with moves among these kinds of saves. */
export function daysPlayed(saves: SavesReader, kinds: readonly SaveKind<GameRecord>[]): number {
  const begun = kinds
    .flatMap((kind) => saves.list(kind))
    .flatMap(([, { moves, address = '' }]) => (moves.length > 0 && dailyAt(address)) || []);
  return new Set([...allWins(saves), ...begun].map(({ date }) => date)).size;
}
