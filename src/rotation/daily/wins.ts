import * as v from 'valibot';
import type { Level } from '../../core/level.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { calendarDate, dayName, daysAfter, readDate } from '../../model/calendar.ts';
import { fieldsOf } from '../../reader/link.ts';
import { type SaveKind, type SavesReader, WHOLE_NUMBER } from '../../storage/saves.ts';

const DAILY_WIN = v.object({
  at: WHOLE_NUMBER,
  moves: WHOLE_NUMBER,
  ms: WHOLE_NUMBER,
  hinted: v.boolean(),
  par: v.nullable(WHOLE_NUMBER),
  /** The date by the calendar where it was won, so that no later time zone can change a streak. */
  wonOn: v.optional(v.pipe(v.string(), v.isoDate())),
  /** This and `hasStar` may come from a later try. Earlier releases had a stricter rule for being on time. */
  isOnTime: v.boolean(),
  hasStar: v.optional(v.boolean()),
});

export type DailyWin = v.InferOutput<typeof DAILY_WIN>;

/** The id of the tab that both dailies belong to. */
export const TODAY_TAB = 'today';
export const TODAYS_RIDDLE = 'riddle=today';

/** Each day has a riddle and a full scramble. They are named here by the fields of their addresses. */
export const DAILY_FIELDS = ['riddle', 'daily'] as const;

export interface Daily {
  readonly field: (typeof DAILY_FIELDS)[number];
  readonly date: string;
}

/** The first win of each daily, under its date. */
export const SAVED_DAILY_WINS: Readonly<Record<Daily['field'], SaveKind<DailyWin>>> = {
  riddle: winsKind('daily-riddle', 'riddle'),
  daily: winsKind('daily', 'daily'),
};

function winsKind(name: string, field: Daily['field']): SaveKind<DailyWin> {
  return {
    name,
    noun: 'daily result',
    schema: DAILY_WIN,
    isValid: (_, date) => readDate(date) === date,
    merge(here, other) {
      const [first, later] = other.at < here.at ? [other, here] : [here, other];
      // An earlier release saved no stars, and the moves that show one are about to be dropped.
      return merged(first, { ...later, hasStar: later.hasStar || earnsStar(field, later) || undefined });
    },
  };
}

/** The first win stays, and gains what comes later: par, a star, or a win on time. */
function merged(first: DailyWin, later: DailyWin): DailyWin {
  return {
    ...first,
    par: first.par ?? later.par,
    isOnTime: first.isOnTime || later.isOnTime,
    hasStar: first.hasStar || later.hasStar,
  };
}

/**
 * A win counts for the streak from the day before its date to the day after. The day before is for a link from a
 * friend further east.
 */
function isOnTime(date: string, wonOn: string): boolean {
  return wonOn >= daysAfter(date, -1) && wonOn <= daysAfter(date, 1);
}

function earnsStar(
  field: Daily['field'],
  { moves, hinted, par }: Pick<DailyWin, 'moves' | 'hinted' | 'par'>,
): boolean {
  return field === 'riddle' && !hinted && moves === par;
}

/** A stored win, with all that the present rules give it. */
function withPresentRules({ field, date }: Daily, win: DailyWin): Required<DailyWin> {
  const { wonOn = calendarDate(win.at) } = win;
  return {
    ...win,
    wonOn,
    isOnTime: win.isOnTime || isOnTime(date, wonOn),
    hasStar: win.hasStar || earnsStar(field, win),
  };
}

/** Saves a game's win if it adds anything. Calling it again for the same game changes nothing. */
export function countDailyWin(
  { saves, clock }: Services,
  daily: Daily,
  { result, par, playedAt: at = clock.date() }: GameRecord,
): void {
  const kind = SAVED_DAILY_WINS[daily.field];
  const stored = saves.read(kind, daily.date);
  const win =
    result &&
    withPresentRules(daily, {
      at,
      moves: result.moves,
      ms: result.ms,
      hinted: result.hinted,
      par,
      isOnTime: false,
    });
  if (!win) return;
  const hasNews =
    !stored ||
    (stored.par === null && par !== null) ||
    (win.isOnTime && !stored.isOnTime) ||
    (win.hasStar && !stored.hasStar);
  if (hasNews) saves.write(kind, daily.date, stored ? merged(stored, win) : win);
}

/** A stored win as the present rules judge it, with the daily that it belongs to. */
export type DatedWin = Daily & Required<DailyWin>;

function dated(daily: Daily, win: DailyWin): DatedWin {
  return { ...withPresentRules(daily, win), ...daily };
}

export function winOf(saves: SavesReader, daily: Daily): DatedWin | undefined {
  const win = saves.read(SAVED_DAILY_WINS[daily.field], daily.date);
  return win && dated(daily, win);
}

/** The wins of a day's two puzzles. */
export function winsOn(saves: SavesReader, date: string): DatedWin[] {
  return DAILY_FIELDS.flatMap((field) => winOf(saves, { field, date }) ?? []);
}

/** The daily that a level's address stands for, if any. */
export function dailyAt(address: string): Daily | undefined {
  const fields = fieldsOf(address);
  const dailies = DAILY_FIELDS.map((field) => ({ field, date: fields.get(field) ?? '' }));
  return dailies.find(({ date }) => date.includes('-'));
}

/** What the levels of both dailies have in common. */
export function dailyLevel(
  { field, date }: Daily,
  { clock }: Services,
): Pick<Level, 'address' | 'title' | 'tab'> {
  return { address: `${field}=${date}`, title: dayName(date, calendarDate(clock.date())), tab: TODAY_TAB };
}

/** Every daily that has been won, the latest first. */
export function allWins(saves: SavesReader): DatedWin[] {
  return DAILY_FIELDS.flatMap((field) =>
    saves.list(SAVED_DAILY_WINS[field]).map(([date, win]) => dated({ field, date }, win)),
  ).sort((a, b) => b.date.localeCompare(a.date));
}
