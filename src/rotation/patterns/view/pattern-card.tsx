import type { ComponentChildren, VNode } from 'preact';
import { ShareButton } from '../../../common/view/challenge-parts.tsx';
import type { GameResult } from '../../../core/record.ts';
import { chosen } from '../../../core/settings.ts';
import { writeMinutes } from '../../../model/words.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import type { Verdict } from '../../../shell/widgets/result-card.tsx';
import { openScrambled } from '../../board/addresses.ts';
import type { GoalView } from '../../board/view/goal-view.tsx';
import { WinPanel } from '../../board/view/panels.tsx';
import { DailyButtons, dayToPlay } from '../../daily/view/daily-buttons.tsx';
import { RIDDLES_TAB } from '../../riddles/feature.ts';
import type { PlaySnapshot } from '../referee.ts';
import { SHOWS_TIMER } from '../settings.ts';

interface CardProps extends ViewProps<PlaySnapshot> {
  readonly verdict: Verdict;
  readonly goal: GoalView;
}

/** What a win of ordinary play was worth, and what to do next. */
export function PatternCard({ page, snapshot, verdict, goal }: CardProps): VNode {
  const { record, settings, details } = snapshot;
  const facts = details.warmUp ? (
    <span>{`Warm-up ${details.warmUp.count}`}</span>
  ) : (
    <>
      {record.par !== null && <span>Par {record.par}</span>}
      {chosen(settings, SHOWS_TIMER) && <span role="timer">Time {writeMinutes(record.result?.ms ?? 0)}</span>}
    </>
  );
  return (
    <WinPanel snapshot={snapshot} goal={goal} verdict={verdict} facts={facts}>
      {buttonsOf({ page, snapshot })}
    </WinPanel>
  );
}

function buttonsOf({ page, snapshot }: ViewProps<PlaySnapshot>): ComponentChildren {
  const { controller } = page;
  const { daily, warmUp, nextId, builtInId } = snapshot.details;
  if (warmUp) {
    const { next } = warmUp;
    return (
      <Button isPrimary onPress={() => (next ? page.go(next) : page.pickTab(RIDDLES_TAB.id))}>
        {next ? 'Next' : 'Try a riddle'}
      </Button>
    );
  }
  // A numbered board or a pattern of the player's own is not on the bar, so it has no next one.
  const next = snapshot.isLink || builtInId ? nextId : undefined;
  const onward = (
    <Button
      isPrimary={!daily && !snapshot.challenge}
      onPress={() => (next ? openScrambled(controller, next) : controller.scramble())}
    >
      {next ? 'Next pattern' : 'New game'}
    </Button>
  );
  const again = <Button onPress={() => controller.tryAgain()}>Try again</Button>;
  if (daily)
    return (
      <>
        <DailyButtons page={page} snapshot={snapshot} daily={daily} />
        {next && !dayToPlay(daily) && onward}
        {again}
      </>
    );
  const shareWin = (result: GameResult): void =>
    page.whenLoaded(import('./share.ts'), ({ sharePattern }) => sharePattern(page, snapshot, result));
  const share = <ShareButton snapshot={snapshot} share={shareWin} />;
  return snapshot.challenge ? [share, onward, again] : [onward, share, again];
}
