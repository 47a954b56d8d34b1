import { DAY_MS } from '../calendar.ts';
import { seededRandom } from '../random.ts';
import type { PuzzleBoards } from './board-text.ts';
import { BUILT_IN_PATTERNS } from './built-in-patterns.ts';
import type { Pattern } from './pattern.ts';
import { scramble } from './scramble.ts';

const FIRST_MONDAY = 4;

/** Two patterns for each day from Monday to Sunday, which take turns week by week. Never change it. */
const WEEK = [
  ['meadow', 'lantern'],
  ['picnic', 'saltire'],
  ['target', 'pinwheel'],
  ['diamond', 'sixteen'],
  ['sunset', 'blossom'],
  ['heart', 'twenty-five'],
  ['sailboat', 'quilt'],
];

export function dailyGoal(date: string): Pattern {
  const days = Date.parse(date) / DAY_MS - FIRST_MONDAY;
  const week = Math.floor(days / WEEK.length);
  const id = WEEK[days - week * WEEK.length][week & 1];
  return BUILT_IN_PATTERNS.filter((pattern) => pattern.id === id)[0].goal;
}

/** The same boards for everyone, from the date alone. */
export function dailyPuzzle(date: string): PuzzleBoards {
  const goal = dailyGoal(date);
  return { start: goal.after(scramble(goal, 'full', seededRandom(Date.parse(date) / DAY_MS))), goal };
}
