import type { GameResult } from '../../core/record.ts';
import { dotsOf } from '../../model/rotation/label.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { plural, writeMinutes } from '../../model/words.ts';
import { type Boast, boastOf, helpInWords, scoreInWords, type WonSnapshot } from '../board/boast.ts';
import type { DailyStanding } from './standing.ts';

/** The squares that each colour may have, the most alike first. There is no pink one, nor a sky blue one. */
const SQUARES: Readonly<Record<string, string>> = {
  red: '🟥',
  orange: '🟧',
  yellow: '🟨',
  green: '🟩',
  blue: '🟦',
  violet: '🟪',
  'sky blue': '🟦⬜',
  pink: '🟥🟪🟫',
};
const RAINBOW = [...'🟥🟧🟨🟩🟦🟪'];

/** A daily's message has the goal, which everybody sees at once, and nothing of the way there. */
export function dailyBoast(snapshot: WonSnapshot, won: GameResult, daily: DailyStanding): Boast {
  const { title, goal, record } = snapshot;
  // The day's first win is kept for good, and so outlasts the log of scrambles.
  const isFirstWin = daily.win?.moves === won.moves && daily.win.ms === won.ms;
  const result = { ...won, isRepeat: won.isRepeat || !isFirstWin };
  const score =
    daily.field === 'riddle'
      ? `A riddle of ${plural(record.par ?? 0, 'move')}, solved in ${result.moves}, ${helpInWords(result)}`
      : `${scoreInWords(snapshot, result)}, in ${writeMinutes(result.ms)}`;
  return boastOf(snapshot, result, [
    `Gradual Insanity, ${title}${daily.state === 'solved late' ? ', solved late' : ''}`,
    ...inSquares(goal),
    `${score}.`,
    `Streak: ${daily.current}`,
  ]);
}

/** A picture's rows in emoji. A numbered board has a colour for each row. */
export function inSquares(goal: Pattern): string[] {
  const dots = dotsOf(goal);
  const names = [...dots.values()].map(({ name }) => name);
  const squares = new Map<string | undefined, string | undefined>();
  for (const name of Object.keys(SQUARES).filter((each) => names.includes(each)))
    squares.set(
      name,
      [...SQUARES[name]].find((square) => ![...squares.values()].includes(square)),
    );
  return Array.from({ length: goal.rows }, (_, row) =>
    goal.cells
      .slice(row * goal.columns, (row + 1) * goal.columns)
      .map((label) => squares.get(dots.get(label)?.name) ?? RAINBOW[row % RAINBOW.length])
      .join(''),
  );
}
