import './panels.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Challenge, GameResult } from '../../../core/record.ts';
import type { Score } from '../../../core/scramble-log.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Counter } from '../../../shell/widgets/counter.tsx';
import { Button, Embedded, type Parent } from '../../../shell/widgets/elements.tsx';
import { ResultCard, type Verdict } from '../../../shell/widgets/result-card.tsx';
import { earlierWin, friendsScore, helpWordsOf, outcomeOf } from '../comparison.ts';
import type { GoalView } from './goal-view.tsx';

// The panel beside the board of a pattern or a riddle: its goal during play, and a card after the win.

interface PanelProps extends Parent {
  readonly snapshot: Snapshot<Pattern, Move>;
  readonly goal: GoalView;
}

interface GoalPanelProps extends PanelProps {
  readonly title?: string;
  /** The length of the shortest way, if that is proven. */
  readonly fewest?: number;
}

/** The goal and the move counter. Its children say what the moves are measured against, such as par. */
export function GoalPanel({ title, goal, snapshot, fewest, children }: GoalPanelProps): VNode {
  const { challenge, moveCount } = snapshot;
  return (
    <div class="panel">
      <div class="summary">
        <div class="standing">
          {title && <h2 dir="auto">{title}</h2>}
          <Counter moves={moveCount} />
          {challenge && <p>{targetOf(challenge, earlierWin(snapshot), fewest)}</p>}
          {children}
        </div>
        <Embedded part={goal.room} />
      </div>
    </div>
  );
}

/** The score to aim at, or how the challenge has come out if the player has a score already. */
function targetOf(challenge: Challenge, own: Score | undefined, fewest: number | undefined): VNode {
  if (own) return <strong>{outcomeOf(own, challenge) ?? 'No winner'}</strong>;
  const { length } = challenge.moves;
  const help = helpWordsOf(challenge);
  return (
    <>
      <strong>{`To ${length === fewest ? 'match' : 'beat'}: ${length}`}</strong>
      {help && `, ${help}`}
    </>
  );
}

interface WinPanelProps extends PanelProps {
  readonly verdict: Verdict;
  readonly facts?: ComponentChildren;
}

/** The card after a win. In a challenge, who has won takes the place of the picture's name. */
export function WinPanel({ snapshot, goal, verdict, facts, children }: WinPanelProps): VNode {
  const { challenge, record } = snapshot;
  const outcome = challenge && record.result && outcomeOf(record.result, challenge);
  const ownFacts = challenge ? (
    <>
      {record.result?.isRepeat && <span>A later try</span>}
      <span>{`Your friend: ${friendsScore(challenge)}`}</span>
    </>
  ) : (
    facts
  );
  return (
    <div class="panel">
      <ResultCard
        snapshot={snapshot}
        verdict={{ ...verdict, headline: outcome ?? verdict.headline }}
        facts={ownFacts}
      >
        {children}
      </ResultCard>
      <Embedded part={goal.room} />
    </div>
  );
}

interface ShareProps extends ViewProps<Snapshot<Pattern, Move>> {
  readonly isPrimary?: boolean;
  /** Whether the puzzle has come from a friend. A challenge always has. */
  readonly isReply?: boolean;
  /** For a win that has a message of its own. */
  share?(result: GameResult): void;
}

/** Share, or for a reply Send back, which is then primary unless the card says otherwise. */
export function ShareButton({
  page,
  snapshot,
  isPrimary,
  isReply = !!snapshot.challenge,
  share,
}: ShareProps): VNode {
  const { record } = snapshot;
  const shareWin = (result: GameResult): void =>
    page.whenLoaded(import('./share.ts'), (module) => module.shareWin(page, snapshot, result));
  return (
    <Button
      isPrimary={isPrimary ?? isReply}
      aria-haspopup="dialog"
      onPress={() => record.result && (share ?? shareWin)(record.result)}
    >
      {isReply ? 'Send back' : 'Share'}
    </Button>
  );
}
