import { LARGEST_NUMBER } from '../../../model/packed-numbers.ts';
import { raceId } from '../race.ts';
import type { Solve } from '../solve.ts';
import { type ImportedSolve, readEvent } from './entry.ts';

export const COLUMNS = ['event', 'date', 'time', 'moves', 'memo_time', 'dnf'];

/** Spreadsheets write true and false in the language of their user. */
const TRUE = /^(true|1|yes|wahr|vrai|verdadero|verdadeiro|vero|waar|prawda|истина)$/i;
const FALSE = /^(false|0|no|falsch|faux|falso|onwaar|fałsz|ложь|)$/i;

/** Solves in Loopover's columns. No cell is anybody's own text, so none needs quoting. */
export function writeCsv(solves: readonly Solve[]): string {
  const rows = solves.map(({ race, date, ms, moves, memoMs, dnf }) =>
    [raceId(race), new Date(date).toISOString(), ms, moves, memoMs, dnf].join(),
  );
  return `${[COLUMNS.join(), ...rows].join('\n')}\n`;
}

/** Reads one row's cells, given in the order of `COLUMNS`. */
export function readRow(cells: readonly (string | undefined)[], place: string): ImportedSolve {
  // This comes first, since what is left of "10x10" or "4x4-bld" would pass for a race that we lack.
  if (!cells.every((cell) => cell !== undefined))
    return { reason: 'with cells missing, as happens when a file is cut short', place };
  const [event, dateText, time, count, memoTime, outcome] = cells;
  const race = readEvent(event, place);
  if ('reason' in race) return race;
  const date = readDate(dateText);
  if (date === undefined) {
    const reason =
      'with a date that is not written like 2026-01-31T09:30:15.250Z, as happens when a spreadsheet ' +
      'reformats it; import the original export instead';
    return { reason, place };
  }
  const numbers = [time, count, memoTime || '0'].map(readNumber);
  const unread = numbers.findIndex((number) => !(number <= LARGEST_NUMBER));
  if (unread >= 0)
    return { reason: `with a "${COLUMNS[2 + unread]}" that is not a plain whole number`, place };
  const dnf = TRUE.test(outcome);
  if (!dnf && !FALSE.test(outcome)) return { reason: 'with a "dnf" that is neither true nor false', place };
  const [ms, moves, memoMs] = numbers;
  return { race, date, ms, moves, memoMs, dnf };
}

/** A solve is known by its date, so one that has lost its milliseconds or its time zone would be added twice. */
function readDate(text: string): number | undefined {
  const [, day, time, zone = ''] =
    /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d\.\d{3})0*(Z|[+-]\d\d:?\d\d)$/.exec(text.toUpperCase()) ?? [];
  const date = Date.parse(`${day}T${time}${zone.replace(/:?(\d\d)$/, ':$1')}`);
  if (!day || !(date >= 0 && date <= LARGEST_NUMBER)) return undefined;
  // Some engines read 30 February as a day in March.
  return new Date(day).getUTCDate() === Number(day.slice(-2)) ? date : undefined;
}

/** Reads "1981", "1,981", "1 981" and "1981.00". NaN for anything else, and for "12.000", which could be either. */
function readNumber(text: string): number {
  if (/^\d+[.,]000$/.test(text)) return Number.NaN;
  const whole = text.replace(/[.,]00?$/, '');
  return /^(\d+|\d{1,3}([.,'’\s]\d{3})+)$/.test(whole) ? Number(whole.replace(/\D/g, '')) : Number.NaN;
}
