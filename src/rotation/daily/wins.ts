import * as v from 'valibot';
import type { Level } from '../../core/level.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { TODAY } from '../../core/snapshot.ts';
import { calendarDate, dayName, daysAfter, readDate } from '../../model/calendar.ts';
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

/** Each day has two puzzles, which go by the field of their addresses: a riddle, and a full scramble. */
const FIELDS = ['riddle', 'daily'] as const;

export interface Daily {
  readonly field: (typeof FIELDS)[number];
  readonly date: string;
}

/** The first win of each daily, under its date. */
export const SAVED_DAILY_WINS: Readonly<Record<Daily['field'], SaveKind<DailyWin>>> = {
  riddle: winsKind('daily-riddle'),
  daily: winsKind('daily'),
};

function winsKind(name: string): SaveKind<DailyWin> {
  return {
    name,
    noun: 'daily result',
    schema: DAILY_WIN,
    isSound: (_, date) => readDate(date) === date,
    merge(here, other) {
      const first = other.at < here.at ? other : here;
      return { ...first, par: first.par ?? here.par ?? other.par, isOnTime: here.isOnTime || other.isOnTime };
    },
  };
}

/** Writes a daily's win down, unless it has one. Par may come after the win, and is then filled in. */
export function countDailyWin(
  { saves, clock }: Services,
  { field, date }: Daily,
  { result, par, begunAt }: GameRecord,
): void {
  const kind = SAVED_DAILY_WINS[field];
  const first = saves.read(kind, date);
  if (first?.par === null && par !== null) saves.write(kind, date, { ...first, par });
  if (first || !result) return;
  const { moves, ms, hinted } = result;
  const at = clock.date();
  // A daily that a friend further east has sent may be begun early.
  const isOnTime = calendarDate(begunAt ?? at) <= date && calendarDate(at) <= daysAfter(date, 1);
  saves.write(kind, date, { at, moves, ms, hinted, par, isOnTime });
}

/** Whether either of today's puzzles has been won. */
export function isTodaySolved({ saves, clock }: Services): boolean {
  return FIELDS.some((field) => saves.read(SAVED_DAILY_WINS[field], calendarDate(clock.date())));
}

/** What the levels of both dailies have in common. */
export function dailyLevel(
  { field, date }: Daily,
  { saves, clock }: Services,
): Pick<Level, 'address' | 'title' | 'way' | 'isSpent'> {
  return {
    address: `${field}=${date}`,
    title: dayName(date, calendarDate(clock.date())),
    way: TODAY,
    isSpent() {
      const today = calendarDate(clock.date());
      const wins = FIELDS.flatMap((each) => saves.read(SAVED_DAILY_WINS[each], date) ?? []);
      return date < today && wins.length > 0 && wins.every((win) => calendarDate(win.at) < today);
    },
  };
}

const DAYS_IN_WEEK = 7;

interface Streaks {
  readonly current: number;
  readonly longest: number;
}

/** Runs of days that were won on time. Dates are counted, not hours, so no change of the clocks matters. */
function streaksOf(onTime: ReadonlySet<string>, today: string): Streaks {
  const runs = new Map<string, number>();
  for (const date of [...onTime].filter((day) => day <= daysAfter(today, 1)).sort())
    runs.set(date, (runs.get(daysAfter(date, -1)) ?? 0) + 1);
  // A streak lives on until today is over. After a flight to the west, it may reach into tomorrow.
  const current = [1, 0, -1].map((days) => runs.get(daysAfter(today, days))).find(Boolean) ?? 0;
  return { current, longest: Math.max(0, ...runs.values()) };
}

interface Day {
  readonly date: string;
  readonly name: string;
  readonly state: 'solved' | 'solved late' | 'not solved';
}

/** How the dailies stand, seen from one of them. Winning either of a day's two counts for the day. */
export interface DailyStanding extends Daily, Streaks {
  /** The first win of this one. */
  readonly win?: DailyWin;
  /** Every daily that has been won, the latest first. */
  readonly wins: readonly (Daily & DailyWin)[];
  /** The seven days up to today. */
  readonly week: readonly Day[];
}

export function dailyStanding({ saves, clock }: Services, daily: Daily): DailyStanding {
  const wins = FIELDS.flatMap((field) =>
    saves.list(SAVED_DAILY_WINS[field]).map(([date, win]) => ({ ...win, field, date })),
  ).sort((a, b) => b.date.localeCompare(a.date));
  const onTime = new Set(wins.filter((win) => win.isOnTime).map((win) => win.date));
  const today = calendarDate(clock.date());
  const week = Array.from({ length: DAYS_IN_WEEK }, (_, index): Day => {
    const date = daysAfter(today, index + 1 - DAYS_IN_WEEK);
    const isWon = wins.some((win) => win.date === date);
    const state = onTime.has(date) ? 'solved' : isWon ? 'solved late' : 'not solved';
    return { date, name: dayName(date, today), state };
  });
  const win = saves.read(SAVED_DAILY_WINS[daily.field], daily.date);
  return { ...daily, ...streaksOf(onTime, today), win, wins, week };
}
