import './panels.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Challenge, GameResult } from '../../../core/record.ts';
import { watchChallenger } from '../../../core/replay.ts';
import type { Score } from '../../../core/scramble-log.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { plural } from '../../../model/words.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Counter } from '../../../shell/widgets/counter.tsx';
import { Button, classes, Embedded, ForScreenReader, type Parent } from '../../../shell/widgets/elements.tsx';
import { Well } from '../../../shell/widgets/well.tsx';
import type { Milestone } from '../award.ts';
import { comparisonOf, earlierWin, helpWordsOf, outcomeOf } from '../comparison.ts';
import type { GoalView } from './goal-view.ts';

// The panel beside the board of a pattern or a riddle: its goal during play, and a card after the win.

interface PanelProps extends Parent {
  readonly title: string;
  readonly goal: GoalView;
}

interface GoalPanelProps extends PanelProps {
  readonly snapshot: Snapshot<Pattern, Move>;
  /** The length of the shortest way, if that is proven. */
  readonly fewest?: number;
}

/** The goal and the move counter. Its children say what the moves are measured against, such as par. */
export function GoalPanel({ title, goal, snapshot, fewest, children }: GoalPanelProps): VNode {
  const { challenge, moveCount } = snapshot;
  return (
    <div class="summary">
      <h2 class="goal-title">{title}</h2>
      <Embedded part={goal.room} />
      <Counter moves={moveCount} />
      <div class="against">
        {challenge && <p class="to-beat">{targetOf(challenge, earlierWin(snapshot), fewest)}</p>}
        {children}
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

const MILESTONE_NAMES = { unaided: 'Unaided', method: 'Method', star: 'Star' };

interface CardProps extends PanelProps {
  readonly challenge?: Challenge;
  readonly result: GameResult;
  readonly headline: string;
  /** From the easiest to the hardest. */
  readonly milestones: readonly Milestone[];
  readonly smallPrint?: ComponentChildren;
}

/** The card after a win. It shows what was achieved, and then what can still be won. Its children are its buttons. */
export function ResultCard(props: CardProps): VNode {
  const { title, goal, result, challenge, headline, milestones, smallPrint, children } = props;
  const outcome = challenge && outcomeOf(result, challenge);
  const isBeaten = outcome && result.moves > challenge.moves.length;
  return (
    <>
      <section class="result" aria-label="Result">
        <Well class="backing" />
        <h2 class={classes(milestones[0].isReached && !isBeaten && 'good')}>{outcome ?? headline}</h2>
        <Counter moves={result.moves} />
        <p class="name">{title}</p>
        <ol class="steps" aria-label="Steps">
          {milestones.map(({ kind, mostMoves, isReached }) => (
            <li key={kind} class={classes(isReached && 'reached')}>
              <strong>
                <span aria-hidden="true">{markOf(kind, isReached)} </span>
                {MILESTONE_NAMES[kind]}
              </strong>{' '}
              <span>{mostMoves === undefined ? 'no hints' : plural(mostMoves, 'move')}</span>
              <ForScreenReader>{isReached ? ', reached' : ', not reached'}</ForScreenReader>
            </li>
          ))}
        </ol>
        <p class="small-print">
          {challenge && <strong>{comparisonOf(result, challenge)}</strong>}
          {smallPrint}
        </p>
        <div class="toolbar">{children}</div>
      </section>
      <Embedded part={goal.room} />
    </>
  );
}

interface ShareProps extends ViewProps<Snapshot<Pattern, Move>> {
  readonly isPrimary?: boolean;
  /** For a win that has a message of its own. */
  share?(result: GameResult): void;
}

/** Share, or in a challenge Send back and Watch theirs. Send back is then the primary button. */
export function ShareButtons({ page, snapshot, isPrimary, share }: ShareProps): VNode {
  const { challenge, record } = snapshot;
  const shareWin = (result: GameResult): void =>
    page.whenLoaded(import('./share.ts'), (module) => module.shareWin(page, snapshot, result));
  return (
    <>
      <Button
        isPrimary={isPrimary || !!challenge}
        onPress={() => record.result && (share ?? shareWin)(record.result)}
      >
        {challenge ? 'Send back' : 'Share'}
      </Button>
      {challenge && <Button onPress={() => watchChallenger(page.controller)}>Watch theirs</Button>}
    </>
  );
}

function markOf(kind: Milestone['kind'], isReached: boolean): string {
  if (kind === 'star') return isReached ? '★' : '☆';
  return isReached ? '✓' : '○';
}
