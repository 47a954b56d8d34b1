import type { Feature } from '../../core/level.ts';
import type { Services } from '../../core/services.ts';
import { calendarDate, daysAfter } from '../../model/calendar.ts';
import { dailyGoal, dailyPuzzle } from '../../model/rotation/daily.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { addressOfBoards } from '../board/addresses.ts';
import { ROTATION_GAMES, rotationRules } from '../board/rules.ts';
import { SAVED_MOVED_DAYS } from './days.ts';
import { SAVED_RUN } from './streak.ts';
import { SAVED_DAILY_WINS } from './wins.ts';

const DAYS_SEARCHED = 366;

/** The wins and the streak of both dailies. Their levels belong to Patterns and Riddles. */
export const DAILY: Feature<Pattern, Move> = {
  progress: { kinds: [...Object.values(SAVED_DAILY_WINS), SAVED_MOVED_DAYS, SAVED_RUN], names: ['streaks'] },
  upgrade: upgradeOldDailies,
};

/** The first release saved a daily as a link's game, without its date. This works the dates out. */
function upgradeOldDailies({ saves, clock }: Services): void {
  const today = calendarDate(clock.date());
  for (const [slot, record] of saves.list(ROTATION_GAMES.open)) {
    if (record.deal !== 'given' || record.address || record.moves.length === 0) continue;
    const { goal } = rotationRules(record);
    const date = Array.from({ length: DAYS_SEARCHED }, (_, days) => daysAfter(today, -days)).find(
      (day) => dailyGoal(day).equals(goal) && addressOfBoards(dailyPuzzle(day)) === slot,
    );
    // `tidySaves` stores it afterwards, with the other games.
    saves.setPending(ROTATION_GAMES.open, slot, { ...record, address: date ? `daily=${date}` : slot });
    if (!date || !record.result) continue;
    const { moves, ms, hinted } = record.result;
    saves.merge(SAVED_DAILY_WINS.daily, date, {
      at: Date.parse(date),
      moves,
      ms,
      hinted,
      par: record.par,
      isOnTime: true,
    });
  }
}
