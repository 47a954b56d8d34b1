import './summary.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Challenge, GameResult } from '../../../core/record.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Button, classes, Live, type Parent, Unseen } from '../../../shell/widgets/elements.tsx';
import { Counter, usePicture } from '../../../shell/widgets/painted.tsx';
import type { Step } from '../award.ts';
import type { GoalView } from './goal-view.ts';

// The panel beside the board of a pattern or a riddle: its goal during play, and a card after the win.

interface PanelProps extends Parent {
  readonly title: string;
  readonly goal: GoalView;
  readonly moves: number;
  readonly challenge?: Challenge;
}

/** Its children are what the moves are counted against. */
export function Summary({ title, goal, moves, challenge, children }: PanelProps): VNode {
  return (
    <div class="summary">
      <h2 class="goal-title">{title}</h2>
      <Live part={goal.room} />
      <Counter moves={moves} />
      <div class="against">
        {challenge && (
          <p class="to-beat">
            <strong>{`To beat: ${challenge.moves.length}`}</strong>
            {challenge.hinted && ', with hints'}
          </p>
        )}
        {children}
      </div>
    </div>
  );
}

interface CardProps extends Omit<PanelProps, 'moves'> {
  readonly result: GameResult;
  readonly headline: string;
  /** From the easiest to the hardest. */
  readonly steps: readonly Step[];
  readonly smallPrint?: ComponentChildren;
}

/** Says what was won first, and what is still to be had second. Its children are its buttons. */
export function ResultCard(props: CardProps): VNode {
  const { title, goal, result, challenge, headline, steps, smallPrint, children } = props;
  const outcome = challenge && outcomeOf(result, challenge);
  const isBeaten = outcome && result.moves > challenge.moves.length;
  // The counter is on the canvas, so the card must be too, and lie behind it.
  const [backing] = usePicture<HTMLDivElement>((brush, { box }) => brush.well(box), 'behind');
  return (
    <>
      <section class="result" aria-label="Result">
        <div class="backing" ref={backing} />
        <h2 class={classes(steps[0].isReached && !isBeaten && 'good')}>{outcome ?? headline}</h2>
        <Counter moves={result.moves} />
        <p class="name">{title}</p>
        <ol class="steps" aria-label="Steps">
          {steps.map(({ name, asks, isReached }) => (
            <li key={name} class={classes(isReached && 'reached')}>
              <strong>
                <span aria-hidden="true">{markOf(name, isReached)} </span>
                {name}
              </strong>{' '}
              <span>{asks}</span>
              <Unseen>{isReached ? ', reached' : ', not reached'}</Unseen>
            </li>
          ))}
        </ol>
        <p class="small-print">
          {challenge && <strong>{comparisonOf(result, challenge)}</strong>}
          {smallPrint}
        </p>
        <div class="toolbar">{children}</div>
      </section>
      <Live part={goal.room} />
    </>
  );
}

interface ShareProps extends ViewProps<Snapshot<Pattern, Move>> {
  readonly isPrimary?: boolean;
  /** For a win that has a message of its own. */
  share?(result: GameResult): void;
}

/** The card's buttons that concern a friend. In a challenge, the answer is what the player most likely wants. */
export function ShareButtons({ page, snapshot, isPrimary, share }: ShareProps): VNode {
  const { challenge, record } = snapshot;
  const shareWin = (result: GameResult): void =>
    page.withModule(import('./share.ts'), (module) => module.shareWin(page, snapshot, result));
  return (
    <>
      <Button
        isPrimary={isPrimary || !!challenge}
        onPress={() => record.result && (share ?? shareWin)(record.result)}
      >
        {challenge ? 'Send back' : 'Share'}
      </Button>
      {challenge && <Button onPress={() => page.controller.watchChallenger()}>Watch theirs</Button>}
    </>
  );
}

/** A score with hints beats nobody, and then the usual headline stays. */
function outcomeOf({ moves, hinted }: GameResult, challenge: Challenge): string | undefined {
  const lead = challenge.moves.length - moves;
  if ((hinted && lead >= 0) || (challenge.hinted && lead <= 0)) return undefined;
  if (lead === 0) return 'A tie';
  return lead > 0 ? `You won by ${lead}` : `Your friend won by ${-lead}`;
}

function comparisonOf(result: GameResult, { moves, hinted }: Challenge): string {
  return `You took ${result.moves}, your friend ${moves.length}${hinted ? ' with hints' : ''}`;
}

function markOf(name: Step['name'], isReached: boolean): string {
  if (name === 'Star') return isReached ? '★' : '☆';
  return isReached ? '✓' : '○';
}
