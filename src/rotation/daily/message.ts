import type { GameResult } from '../../core/record.ts';
import { dotsOf } from '../../model/rotation/label.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { plural, writeMinutes } from '../../model/words.ts';
import { type Boast, boastOf, scoreInWords, type WonSnapshot } from '../board/boast.ts';
import type { DailyStanding } from './wins.ts';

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
export function dailyBoast(snapshot: WonSnapshot, result: GameResult, daily: DailyStanding): Boast {
  const { title, goal, record } = snapshot;
  const isFirstWin = daily.win?.moves === result.moves && daily.win.ms === result.ms;
  const score =
    daily.field === 'riddle'
      ? `A riddle of ${plural(record.par ?? 0, 'move')}, solved in ${result.moves}, ${result.hinted ? 'with' : 'no'} hints`
      : `${scoreInWords(snapshot, result)}, in ${writeMinutes(result.ms)}${isFirstWin ? '' : ', on another try'}`;
  return boastOf(snapshot, result, [
    `Gradual Insanity, ${title}`,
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
