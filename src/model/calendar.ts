import { InputError, quote } from './input-error.ts';

export const DAY_MS = 86_400_000;
/** The end of the year 9999. */
export const LAST_DATE = 253_402_300_799_999;

const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** The date on the player's own calendar, as 2027-01-31. */
export function calendarDate(ms: number): string {
  const time = new Date(ms);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function readDate(text: string): string {
  const [, year, month = '', day = ''] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text.trim()) ?? [];
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  // The 30th of February parses, but comes back as a day in March.
  if (new Date(date).toJSON()?.startsWith(date)) return date;
  throw new InputError(`${quote(text)} is not a date: write year, month and day, as in 2027-01-31.`);
}

export function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** How long it is until the player's calendar turns. */
export function msToMidnight(ms: number): number {
  return new Date(ms).setHours(24, 0, 0, 0) - ms;
}

export function weekdayOf(date: string): string {
  return WEEKDAYS[new Date(date).getUTCDay()];
}

/** "Friday 25 December", with the year as well unless it is that of `today`. */
export function dayName(date: string, today: string): string {
  const day = new Date(date);
  const year = date.slice(0, 4);
  const name = `${weekdayOf(date)} ${day.getUTCDate()} ${MONTHS[day.getUTCMonth()]}`;
  return today.startsWith(year) ? name : `${name} ${year}`;
}

/** "4 January 2027". */
export function fullDate(date: string): string {
  return `${Number(date.slice(8))} ${monthName(date.slice(0, 7))}`;
}

/** 0 for a Monday, up to 6 for a Sunday. */
export function weekdayFromMonday(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

// A month is written as 2027-01.

export function monthName(month: string): string {
  return `${MONTHS[Number(month.slice(5)) - 1]} ${month.slice(0, 4)}`;
}

export function monthsAfter(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 7);
}

export function datesOfMonth(month: string): string[] {
  return Array.from({ length: 31 }, (_, days) => daysAfter(`${month}-01`, days)).filter((date) =>
    date.startsWith(month),
  );
}
