import type { VNode } from 'preact';
import type { WonSnapshot } from '../../../common/share-message.ts';
import type { GameResult } from '../../../core/record.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { writeScore } from '../../../model/statistics.ts';
import { plural } from '../../../model/words.ts';
import { Row, Table } from '../../../shell/frames/controls.tsx';
import { showShare } from '../../../shell/frames/link-frame.tsx';
import type { Page } from '../../../shell/frames/page.ts';
import { allDays } from '../days.ts';
import { dailyMessage } from '../message.ts';
import { type DailyStanding, standingOf } from '../standing.ts';
import { longestStreak } from '../streak.ts';
import { allWins } from '../wins.ts';

const MOST_SHOWN = 50;
const PUZZLE_NAMES = { riddle: 'Riddle', daily: 'Scramble' };

export function shareDaily(
  page: Page,
  snapshot: WonSnapshot<Pattern, Move>,
  result: GameResult,
  daily: DailyStanding,
): void {
  void showShare(page, dailyMessage(snapshot, result, daily));
}

export function DailyResults({ page }: { readonly page: Page }): VNode | undefined {
  const { current, today } = page.controller.read(standingOf);
  const wins = page.controller.read(({ saves }) => allWins(saves));
  const longest = page.controller.read(({ saves }) => longestStreak(allDays(saves, wins), today));
  if (wins.length === 0) return undefined;
  return (
    <>
      <h3>Dailies: {plural(wins.length, 'solve')}</h3>
      <p>{`Streak: ${current}. Longest streak: ${longest}.`}</p>
      <Table name="Daily solves" heads={['Date', 'Puzzle', 'Moves', 'Par', 'Time', 'Hints']} hasRowHeads>
        {wins.slice(0, MOST_SHOWN).map(({ field, date, moves, par, ms, hinted }) => (
          <Row
            key={field + date}
            head={date}
            cells={[PUZZLE_NAMES[field], moves, par ?? '–', writeScore(ms, 'time'), hinted ? 'yes' : 'no']}
          />
        ))}
      </Table>
    </>
  );
}
