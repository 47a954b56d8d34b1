import { fullDate } from '../../model/calendar.ts';
import { dailyGoal } from '../../model/rotation/daily.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import type { SavesReader } from '../../storage/saves.ts';
import { allDays, type Day } from '../daily/days.ts';
import { pictureOfTheDay } from './of-the-day.ts';
import { numberedRiddle, RIDDLE_COUNT } from './riddle.ts';

/** What a day that has been won shows in the album. */
export function pictureOfWin(date: string, { won }: Day): Pattern {
  return won.includes('riddle') ? pictureOfTheDay(date) : dailyGoal(date);
}

/** The pictures of all the numbered riddles, and then those of the days that the player has won. */
export function albumPictures(saves: SavesReader): { readonly name: string; readonly goal: Pattern }[] {
  const riddles = Array.from({ length: RIDDLE_COUNT }, (_, index) => numberedRiddle(index + 1));
  const days = [...allDays(saves)].sort(([a], [b]) => b.localeCompare(a));
  return [
    ...riddles.map(({ name = '', goal }) => ({ name, goal })),
    ...days.map(([date, day]) => ({ name: fullDate(date), goal: pictureOfWin(date, day) })),
  ];
}
