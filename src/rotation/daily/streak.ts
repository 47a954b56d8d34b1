import * as v from 'valibot';
import { DAY_MS, daysAfter } from '../../model/calendar.ts';
import type { SaveKind, Saves, SavesReader } from '../../storage/saves.ts';
import { type Day, isWonOnTime } from './days.ts';

// A streak is a run of days that were won on time. Dates are counted, not hours, so no change of the clocks matters.

export interface Streak {
  readonly current: number;
  /** The day that the streak needs next: yesterday or today. */
  readonly due?: string;
}

const DATE = v.pipe(v.string(), v.isoDate());
const RUN = v.object({ first: DATE, last: DATE });
type Run = v.InferOutput<typeof RUN>;
type IsWon = (date: string) => boolean;

/** The latest run that has been counted. It only spares the game from reading all those days again at every move. */
export const SAVED_RUN: SaveKind<Run> = { name: 'daily-run', noun: 'streak', schema: RUN };
const RUN_ID = 'latest';

/** Yesterday can be won on time until midnight. So a streak is alive if it reaches the day before that. */
const DAYS_OF_GRACE = 2;

/** The streak by the wins that are saved. */
export function savedStreak(saves: SavesReader, today: string): Streak {
  return streakOf((date) => isWonOnTime(saves, date), today, savedRun(saves));
}

/** The streak by a list of days. */
export function streakIn(days: ReadonlyMap<string, Day>, today: string): Streak {
  return streakOf((date) => days.get(date)?.timing === 'on-time', today);
}

export function longestStreak(days: ReadonlyMap<string, Day>, today: string): number {
  const onTime = [...days].flatMap(([date, { timing }]) => (timing === 'on-time' ? date : []));
  const runs = new Map<string, number>();
  for (const date of onTime.filter((day) => day <= daysAfter(today, 1)).sort())
    runs.set(date, (runs.get(daysAfter(date, -1)) ?? 0) + 1);
  return Math.max(0, ...runs.values());
}

/** Saves how far back the streak reaches, if that has changed. */
export function noteStreak(saves: Saves, today: string): void {
  const known = savedRun(saves);
  const last = daysAfter(today, -DAYS_OF_GRACE);
  const length = runEndingOn(last, (date) => isWonOnTime(saves, date), known);
  const first = daysAfter(last, 1 - length);
  if (length > 0 && (first !== known?.first || last !== known.last))
    saves.write(SAVED_RUN, RUN_ID, { first, last });
}

/** An earlier release does not forget the run when it resets progress, so its first day is checked. */
function savedRun(saves: SavesReader): Run | undefined {
  const run = saves.read(SAVED_RUN, RUN_ID);
  return run && isWonOnTime(saves, run.first) ? run : undefined;
}

function streakOf(isWon: IsWon, today: string, known?: Run): Streak {
  let length = runEndingOn(daysAfter(today, -DAYS_OF_GRACE), isWon, known);
  let current = length;
  let due: string | undefined;
  // Tomorrow counts too, as a friend further east can send its link today.
  for (const date of [daysAfter(today, -1), today, daysAfter(today, 1)]) {
    if (length > 0 && !isWon(date) && date <= today) due ??= date;
    length = isWon(date) ? length + 1 : 0;
    current = Math.max(current, length);
  }
  return { current, due };
}

/** How many days in a row have been won, up to `last`. The days of a known run are not read. */
function runEndingOn(last: string, isWon: IsWon, known?: Run): number {
  let date = last;
  while (isWon(date))
    date = daysAfter(known && date >= known.first && date <= known.last ? known.first : date, -1);
  return (Date.parse(last) - Date.parse(date)) / DAY_MS;
}
