import type { VNode } from 'preact';
import { ShareButton } from '../../../common/view/challenge-parts.tsx';
import type { GameResult } from '../../../core/record.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import { weekdayOf } from '../../../model/calendar.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import type { DailyStanding } from '../standing.ts';
import { TODAYS_RIDDLE } from '../wins.ts';
import { missedDay } from '../words.ts';

interface DailyProps extends ViewProps<Snapshot<Pattern, Move>> {
  readonly daily: DailyStanding;
}

/** The first buttons on the card of a full scramble: one to play a day that is still to be won, and Share. */
export function DailyButtons({ page, snapshot, daily }: DailyProps): VNode {
  const waiting = dayToPlay(daily);
  const share = (result: GameResult): void =>
    page.whenLoaded(import('./frames.tsx'), ({ shareDaily }) => shareDaily(page, snapshot, result, daily));
  return (
    <>
      {waiting && (
        <Button isPrimary={!snapshot.challenge} onPress={() => page.go(waiting.address)}>
          {`Play ${waiting.name}'s`}
        </Button>
      )}
      <ShareButton snapshot={snapshot} isPrimary={!waiting || !!snapshot.challenge} share={share} />
    </>
  );
}

export function FullScrambleButton({ open }: { open(): void }): VNode {
  return (
    <Button aria-label="Full scramble" aria-description="A longer puzzle" onPress={open}>
      Full scramble <small>a longer puzzle</small>
    </Button>
  );
}

/** Yesterday's comes first if the streak needs it, as its time runs out first. */
export function dayToPlay(daily: DailyStanding): { name: string; address: string } | undefined {
  const missed = missedDay(daily);
  if (missed && missed !== daily.date)
    return { name: weekdayOf(missed), address: `${daily.field}=${missed}` };
  const isWaiting = !daily.isTodaySolved && daily.date !== daily.today;
  return isWaiting ? { name: 'today', address: TODAYS_RIDDLE } : undefined;
}
