import type { VNode } from 'preact';
import { ShareButton } from '../../../common/view/challenge-parts.tsx';
import type { GameResult } from '../../../core/record.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import type { Verdict } from '../../../shell/widgets/result-card.tsx';
import type { GoalView } from '../../board/view/goal-view.tsx';
import { WinPanel } from '../../board/view/panels.tsx';
import { dayToPlay, FullScrambleButton } from '../../daily/view/daily-buttons.tsx';
import type { RiddleSnapshot } from '../referee.ts';
import { goOn } from './onward.ts';
import { canWinStar } from './words.ts';

interface CardProps extends ViewProps<RiddleSnapshot> {
  readonly verdict: Verdict;
  readonly goal: GoalView;
}

/** Draws one of the card's buttons. */
type Offer = (isPrimary: boolean) => VNode;

/** What the win of a riddle was worth, and what to do next. */
export function RiddleCard({ page, snapshot, verdict, goal }: CardProps): VNode {
  return (
    <WinPanel snapshot={snapshot} goal={goal} verdict={verdict}>
      {offersAfter({ page, snapshot }).map((offer, index) => offer(index === 0))}
    </WinPanel>
  );
}

/** What the player most likely wants comes first. */
function offersAfter({ page, snapshot }: ViewProps<RiddleSnapshot>): Offer[] {
  const { challenge } = snapshot;
  const { daily } = snapshot.details;
  const isReply = !!challenge || isFromMaker(snapshot);
  const button =
    (name: string, press: () => void): Offer =>
    (isPrimary) => (
      <Button key={name} isPrimary={isPrimary} onPress={press}>
        {name}
      </Button>
    );
  const shareWin = (result: GameResult): void =>
    page.whenLoaded(import('./share.ts'), ({ shareRiddle }) => shareRiddle(page, snapshot, result));
  const share: Offer = (isPrimary) => (
    <ShareButton key="share" snapshot={snapshot} isPrimary={isPrimary} isReply={isReply} share={shareWin} />
  );
  const onward = isFromMaker(snapshot)
    ? button('Make your own', () => page.go('make'))
    : button('Next riddle', () => goOn(page, snapshot));
  const again = canWinStar(snapshot) && button('Try again', () => page.controller.tryAgain());
  const others = isReply ? [share, onward] : [onward, share];
  if (!daily) return again ? [again, ...others] : others;
  const scramble: Offer = () => (
    <FullScrambleButton key="scramble" open={() => page.go(`daily=${daily.date}`)} />
  );
  if (again) return [again, share, scramble];
  const waiting = dayToPlay(daily);
  if (!waiting) return [share, onward, scramble];
  const play = button(`Play ${waiting.name}'s`, () => page.go(waiting.address));
  return challenge ? [share, play, scramble] : [play, share, scramble];
}

/** A card has three buttons at most, so Next riddle may have to make way for a day's buttons, or for Make. */
export function hasRoomForNext(snapshot: RiddleSnapshot): boolean {
  const { daily } = snapshot.details;
  return daily ? !(canWinStar(snapshot) || dayToPlay(daily)) : !isFromMaker(snapshot);
}

function isFromMaker({ details }: RiddleSnapshot): boolean {
  return details.riddle.message !== undefined;
}
