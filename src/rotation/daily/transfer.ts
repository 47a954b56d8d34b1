import type { TransferPart } from '../../core/transfer.ts';
import { calendarDate, DAY_MS, daysAfter } from '../../model/calendar.ts';
import { plural } from '../../model/words.ts';
import { addDay, allDays, type Day, dayOn, SAVED_MOVED_DAYS, TIMINGS } from './days.ts';
import { streakIn } from './streak.ts';

/** After a longer gap, a new run of days begins with its own date. */
const LONGEST_GAP = 60;

const WINS: readonly Omit<Day, 'timing'>[] = [
  { won: ['daily'], hasStar: false },
  { won: ['riddle'], hasStar: false },
  { won: ['riddle'], hasStar: true },
  { won: ['riddle', 'daily'], hasStar: false },
  { won: ['riddle', 'daily'], hasStar: true },
];

/** Every way in which a day can be won. A hexadecimal digit counts among them from 1, and 0 is a day with no win. */
const DAYS: readonly Day[] = TIMINGS.flatMap((timing) =>
  WINS.map(({ won, hasStar }) => ({ won, timing, hasStar })),
);

/** Runs of days, such as `2027-01-04:dd0c`, each with its first date and a digit for every day from then on. */
export const DAYS_PART: TransferPart<Day> = {
  kind: SAVED_MOVED_DAYS,
  write(saves) {
    let line = '';
    let last = '';
    for (const [date, day] of [...allDays(saves)].sort(([a], [b]) => a.localeCompare(b))) {
      const gap = (Date.parse(date) - Date.parse(last)) / DAY_MS - 1;
      line += (gap <= LONGEST_GAP ? '0'.repeat(gap) : ` ${date}:`) + digitOf(day);
      last = date;
    }
    return line.trim();
  },
  read: (line) =>
    (line ? line.split(' ') : []).flatMap((run) => {
      const [first, digits] = run.split(':');
      return [...digits].flatMap((digit, index) =>
        digit === '0' ? [] : [[daysAfter(first, index), DAYS[Number.parseInt(digit, 16) - 1]] as const],
      );
    }),
  known: dayOn,
  describe(gains, { saves, clock }) {
    const today = calendarDate(clock.date());
    const days = allDays(saves);
    const before = streakIn(days, today).current;
    for (const [date, day] of gains) addDay(days, date, day);
    const after = streakIn(days, today).current;
    const streak = after > before ? `, for a streak of ${after}` : '';
    return `Days: ${plural(gains.length, 'new or better day')}${streak}`;
  },
};

function digitOf({ won, timing, hasStar }: Day): string {
  const isSame = (day: Day): boolean =>
    day.won.join() === won.join() && day.timing === timing && day.hasStar === hasStar;
  return (DAYS.findIndex(isSame) + 1).toString(16);
}
