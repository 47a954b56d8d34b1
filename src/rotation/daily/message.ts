import type { GameResult } from '../../core/record.ts';
import { PALETTE } from '../../drawing/dots.ts';
import { dotsOf } from '../../model/rotation/label.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { plural, writeMinutes } from '../../model/words.ts';
import {
  helpInWords,
  type ShareMessage,
  scoreInWords,
  type WonSnapshot,
  winMessage,
} from '../board/share-message.ts';
import type { DailyStanding } from './standing.ts';

/** The emoji that can stand for each colour, best first. There is no pink square, and no sky blue one. */
const SQUARES = new Map([
  [PALETTE.R.colour, ['🟥']],
  [PALETTE.O.colour, ['🟧']],
  [PALETTE.Y.colour, ['🟨']],
  [PALETTE.G.colour, ['🟩']],
  [PALETTE.B.colour, ['🟦']],
  [PALETTE.V.colour, ['🟪']],
  [PALETTE.S.colour, ['🟦', '⬜']],
  [PALETTE.P.colour, ['🟥', '🟪', '🟫']],
]);
const RAINBOW = [...'🟥🟧🟨🟩🟦🟪'];

/** The message shows the goal, which every player sees at once. It gives away nothing of the solution. */
export function dailyMessage(snapshot: WonSnapshot, won: GameResult, daily: DailyStanding): ShareMessage {
  const { title, goal, record } = snapshot;
  // The log of scrambles forgets old ones, but a day's first win is kept for good. So that is checked too.
  const isFirstWin = daily.win?.moves === won.moves && daily.win.ms === won.ms;
  const result = { ...won, isRepeat: won.isRepeat || !isFirstWin };
  const score =
    daily.field === 'riddle'
      ? `A riddle of ${plural(record.par ?? 0, 'move')}, solved in ${result.moves}, ${helpInWords(result)}`
      : `${scoreInWords(snapshot, result)}, in ${writeMinutes(result.ms)}`;
  return winMessage(snapshot, result, [
    `Gradual Insanity, ${title}${daily.state === 'late' ? ', solved late' : ''}`,
    ...inSquares(goal),
    `${score}.`,
    `Streak: ${daily.current}`,
  ]);
}

/** A picture's rows in emoji. A numbered board has a colour for each row. */
export function inSquares(goal: Pattern): string[] {
  const dots = dotsOf(goal);
  const colours = [...dots.values()].map(({ colour }) => colour);
  const squares = new Map<number | undefined, string | undefined>();
  for (const [colour, choices] of SQUARES) {
    const taken = [...squares.values()];
    const free = choices.find((square) => !taken.includes(square));
    if (colours.includes(colour)) squares.set(colour, free);
  }
  return Array.from({ length: goal.rows }, (_, row) =>
    goal.cells
      .slice(row * goal.columns, (row + 1) * goal.columns)
      .map((label) => squares.get(dots.get(label)?.colour) ?? RAINBOW[row % RAINBOW.length])
      .join(''),
  );
}
