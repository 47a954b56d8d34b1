import type { ReadContext } from '../../core/command-context.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { calendarDate } from '../../model/calendar.ts';
import type { SaveKind, SavesReader } from '../../storage/saves.ts';
import { allDays, type Day, dayOn, isWonOnTime } from './days.ts';
import { noteStreak, type Streak, savedStreak } from './streak.ts';
import { countDailyWin, type Daily, type DatedWin, dailyAt, winOf } from './wins.ts';

export const DAYS_IN_WEEK = 7;

/** The player's days and streak. Winning either of a day's two puzzles counts for that day. */
interface Standing extends Streak {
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
  return { ...savedStreak(saves, today), today, isTodaySolved: isWonOnTime(saves, today) };
}

export function dailyStanding(context: Context, daily: Daily): DailyStanding {
  const { saves } = context;
  return {
    ...daily,
    ...standingOf(context),
    day: dayOn(saves, daily.date),
    win: winOf(saves, daily),
  };
}

/** What the referee of a daily does after each command. */
export function followDaily(services: Services, daily: Daily, record: GameRecord): void {
  countDailyWin(services, daily, record);
  noteStreak(services.saves, calendarDate(services.clock.date()));
}

/** How many days have a win, or else a game with moves among these kinds of saves. */
export function daysPlayed(saves: SavesReader, kinds: readonly SaveKind<GameRecord>[]): number {
  const begun = kinds
    .flatMap((kind) => saves.list(kind))
    .flatMap(([, { moves, address = '' }]) => (moves.length > 0 && dailyAt(address)?.date) || []);
  return new Set([...allDays(saves).keys(), ...begun]).size;
}
