import * as v from 'valibot';
import type { ReadContext } from '../../core/command-context.ts';
import { calendarDate, readDate } from '../../model/calendar.ts';
import type { SaveKind, SavesReader } from '../../storage/saves.ts';
import { allWins, DAILY_FIELDS, type Daily, type DatedWin, winOf, winsOn } from './wins.ts';

/** When a day was won, from worst to best. An early win can still be made again on time. */
export const TIMINGS = ['early', 'late', 'on-time'] as const;

const DAY = v.object({
  /** Which of its two puzzles have been won. */
  won: v.pipe(v.array(v.picklist(DAILY_FIELDS)), v.nonEmpty()),
  timing: v.picklist(TIMINGS),
  hasStar: v.boolean(),
});

/** A day that has been won, as the streak and the album see it. */
export type Day = v.InferOutput<typeof DAY>;

/** The days that have come from another device, under their dates. Their moves and times are not known here. */
export const SAVED_MOVED_DAYS: SaveKind<Day> = {
  name: 'moved-day',
  noun: 'daily result',
  schema: DAY,
  isValid: (_, date) => readDate(date) === date,
  merge: bestOfBoth,
};

function bestOfBoth(one: Day, other: Day): Day {
  return {
    won: DAILY_FIELDS.filter((field) => one.won.includes(field) || other.won.includes(field)),
    timing: TIMINGS[Math.max(TIMINGS.indexOf(one.timing), TIMINGS.indexOf(other.timing))],
    hasStar: one.hasStar || other.hasStar,
  };
}

function dayOfWin({ field, date, wonOn, isOnTime, hasStar }: DatedWin): Day {
  const missed = wonOn < date ? 'early' : 'late';
  return { won: [field], timing: isOnTime ? 'on-time' : missed, hasStar };
}

/** All that has been won of a day, here or on another device. */
export function dayOn(saves: SavesReader, date: string): Day | undefined {
  const moved = saves.read(SAVED_MOVED_DAYS, date);
  const known = [...winsOn(saves, date).map(dayOfWin), ...(moved ? [moved] : [])];
  return known.length > 0 ? known.reduce(bestOfBoth) : undefined;
}

/** Whether this daily has been won already, here or on another device. */
export function wasWonBefore(saves: SavesReader, { field, date }: Daily): boolean {
  return dayOn(saves, date)?.won.includes(field) ?? false;
}

/** Whether either of a day's puzzles has been won on time. A streak asks this of many days, so it reads no more than it must. */
export function isWonOnTime(saves: SavesReader, date: string): boolean {
  return (
    DAILY_FIELDS.some((field) => winOf(saves, { field, date })?.isOnTime) ||
    saves.read(SAVED_MOVED_DAYS, date)?.timing === 'on-time'
  );
}

/** Every day that has been won, by its date. A caller that has listed the wins already can hand them in. */
export function allDays(saves: SavesReader, wins: readonly DatedWin[] = allWins(saves)): Map<string, Day> {
  const days = new Map(saves.list(SAVED_MOVED_DAYS));
  for (const win of wins) addDay(days, win.date, dayOfWin(win));
  return days;
}

export function addDay(days: Map<string, Day>, date: string, day: Day): void {
  const known = days.get(date);
  days.set(date, known ? bestOfBoth(known, day) : day);
}

/** Whether either of today's puzzles has been won on time. */
export function isTodaySolved({ saves, clock }: Pick<ReadContext, 'saves' | 'clock'>): boolean {
  return isWonOnTime(saves, calendarDate(clock.date()));
}
