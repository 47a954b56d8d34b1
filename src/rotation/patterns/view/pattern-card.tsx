import type { VNode } from 'preact';
import type { GameResult } from '../../../core/record.ts';
import { watchPar } from '../../../core/replay.ts';
import { chosen } from '../../../core/settings.ts';
import { writeMinutes } from '../../../model/words.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { openScrambled } from '../../board/addresses.ts';
import type { GoalView } from '../../board/view/goal-view.ts';
import { ResultCard, ShareButtons } from '../../board/view/panels.tsx';
import { DailyButtons } from '../../daily/view/daily-week.tsx';
import { timingWords } from '../../daily/words.ts';
import type { PlaySnapshot } from '../referee.ts';
import { SHOWS_TIMER } from '../settings.ts';
import { canStillWinStar, headlineOf, milestonesOfWin } from '../verdict.ts';

/** Whether the card has the button that the player most likely wants. Otherwise that is Scramble. */
export function hasPrimaryButton({ details, isLink, challenge }: PlaySnapshot): boolean {
  return !!(details.daily ?? challenge) || (details.nextId !== undefined && (isLink || !!details.builtInId));
}

interface CardProps extends ViewProps<PlaySnapshot> {
  readonly result: GameResult;
  readonly goal: GoalView;
}

/** What a win of ordinary play was worth, and what to do next. */
export function PatternCard({ page, snapshot, result, goal }: CardProps): VNode {
  const { controller } = page;
  const { record, settings, details, challenge } = snapshot;
  const { daily, nextId, toLearn } = details;
  const headline = headlineOf(snapshot, result);
  const milestones = milestonesOfWin(snapshot, result);
  const title = daily ? 'Full scramble' : snapshot.title;
  const warns = canStillWinStar(snapshot);
  const saved = (result.bestBefore ?? 0) - result.moves;
  const timing = timingWords(daily);
  const share = <ShareButtons page={page} snapshot={snapshot} />;
  const smallPrint = (
    <>
      {saved > 0 && <strong>{`Your best${result.hinted ? ' with hints' : ''}, by ${saved}`}</strong>}
      {record.par !== null && <span>Par {record.par}</span>}
      {chosen(settings, SHOWS_TIMER) && <span role="timer">Time {writeMinutes(result.ms)}</span>}
      {result.hinted && saved <= 0 && !timing && <span>These need a win without hints.</span>}
      {timing && <span>{timing}</span>}
      {warns && <span id="star-warning">Watch par gives up this scramble's star</span>}
    </>
  );
  return (
    <ResultCard
      title={title}
      goal={goal}
      result={result}
      challenge={challenge}
      headline={headline}
      milestones={milestones}
      smallPrint={smallPrint}
    >
      {daily && <DailyButtons page={page} snapshot={snapshot} daily={daily} />}
      {!daily && challenge && share}
      {!daily && nextId && (
        <Button
          isPrimary={hasPrimaryButton(snapshot) && !challenge}
          onPress={() => openScrambled(controller, nextId)}
        >
          Next pattern
        </Button>
      )}
      {!daily && !challenge && share}
      <Button onPress={() => controller.tryAgain()}>Try again</Button>
      {record.par !== null && (
        <Button aria-describedby={warns ? 'star-warning' : undefined} onPress={() => watchPar(controller)}>
          Watch par
        </Button>
      )}
      {!daily && !challenge && toLearn && (
        <Button title="The next pattern needs this trick" onPress={() => page.go(toLearn.address)}>
          Learn {toLearn.name}
        </Button>
      )}
    </ResultCard>
  );
}
