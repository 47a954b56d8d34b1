import {
  helpInWords,
  type ShareMessage,
  scoreInWords,
  type WonSnapshot,
  winMessage,
} from '../../common/share-message.ts';
import type { GameResult } from '../../core/record.ts';
import type { Move } from '../../model/rotation/move.ts';
import { countInPlace, type Pattern } from '../../model/rotation/pattern.ts';
import { plural, writeMinutes } from '../../model/words.ts';
import { ROTATION_CODES } from '../board/rules.ts';
import type { DailyStanding } from './standing.ts';

const SQUARES_IN_ROW = 8;
/** For each third of the way from the start to the goal, by the dots in place, and then for the goal itself. */
const WARMTH = [...'⬜🟨🟧🟩'];

/** `rows` show how the solve went, and give no move away. */
export function dailyMessage(
  snapshot: WonSnapshot<Pattern, Move>,
  won: GameResult,
  daily: DailyStanding,
  rows: readonly string[] = [progressRow(snapshot)],
): ShareMessage {
  const { title, record } = snapshot;
  // The log of scrambles forgets old ones, but a day's first win is kept for good. So that is checked too.
  const isFirstWin = daily.win?.moves === won.moves && daily.win.ms === won.ms;
  const result = { ...won, isRepeat: won.isRepeat || !isFirstWin };
  const score =
    daily.field === 'riddle'
      ? `A riddle of ${plural(record.par ?? 0, 'move')}, solved in ${result.moves}, ${helpInWords(result)}`
      : `${scoreInWords(snapshot, result)}, in ${writeMinutes(result.ms)}`;
  return winMessage(ROTATION_CODES, snapshot, result, [
    `Gradual Insanity, ${title}${daily.day?.timing === 'late' ? ', solved late' : ''}`,
    ...rows,
    `${score}.`,
    `Streak: ${daily.current}`,
  ]);
}

/** A long solve in one row. Each square shows how near the picture was after another eighth of the moves. */
function progressRow({ start, goal, record: { moves } }: WonSnapshot<Pattern, Move>): string {
  const atStart = countInPlace(start, goal);
  return Array.from({ length: SQUARES_IN_ROW }, (_, index) => {
    const board = start.after(moves.slice(0, Math.floor((moves.length * (index + 1)) / SQUARES_IN_ROW)));
    const share = (countInPlace(board, goal) - atStart) / (goal.cells.length - atStart);
    return WARMTH[Math.max(0, Math.floor(share * (WARMTH.length - 1)))];
  }).join('');
}
