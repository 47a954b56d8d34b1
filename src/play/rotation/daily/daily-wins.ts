import * as v from 'valibot';
import { calendarDate } from '../../calendar.ts';
import type { GameRecord } from '../../record.ts';
import type { Services } from '../../services.ts';
import type { Today } from '../../snapshot.ts';
import { type SaveKind, WHOLE_NUMBER } from '../../storage/saves.ts';
import { readDate } from './daily.ts';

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
export function recordDailyWin(
  { saves, clock }: Services,
  date: string,
  { result, par }: GameRecord<unknown>,
): void {
  const first = saves.read(SAVED_DAILY_WINS, date);
  if (first?.par === null && par !== null) saves.write(SAVED_DAILY_WINS, date, { ...first, par });
  if (first || !result) return;
  const { moves, ms, hinted } = result;
  const at = clock.date();
  // A game that was under way at midnight still counts for its day, as does one that a friend further east sent early.
  const isOnTime = calendarDate(at - ms) <= date;
  saves.write(SAVED_DAILY_WINS, date, { at, moves, ms, hinted, par, isOnTime });
}

export function today({ saves, clock }: Services): Today {
  const date = calendarDate(clock.date());
  const isSolved = saves.read(SAVED_DAILY_WINS, date) !== undefined;
  return { address: 'daily', isSolved };
}
