import './summary.css';
import type { ComponentChildren, VNode } from 'preact';
import { classes, Live, type Parent, Unseen } from '../../../shell/widgets/elements.tsx';
import { Counter, usePicture } from '../../../shell/widgets/painted.tsx';
import type { Step } from '../award.ts';
import type { GoalView } from './goal-view.ts';

// The panel beside the board of a pattern or a riddle: its goal during play, and a card after the win.

interface PanelProps extends Parent {
  readonly title: string;
  readonly goal: GoalView;
  readonly moves: number;
}

/** Its children are what the moves are counted against. */
export function Summary({ title, goal, moves, children }: PanelProps): VNode {
  return (
    <div class="summary">
      <h2 class="goal-title">{title}</h2>
      <Live part={goal.room} />
      <Counter moves={moves} />
      <div class="against">{children}</div>
    </div>
  );
}

interface CardProps extends PanelProps {
  readonly headline: string;
  /** From the easiest to the hardest. */
  readonly steps: readonly Step[];
  readonly smallPrint?: ComponentChildren;
}

/** Says what was won first, and what is still to be had second. Its children are its buttons. */
export function ResultCard({ title, goal, moves, headline, steps, smallPrint, children }: CardProps): VNode {
  // The counter is on the canvas, so the card must be too, and lie behind it.
  const [backing] = usePicture<HTMLDivElement>((brush, { box }) => brush.well(box), 'behind');
  return (
    <>
      <section class="result" aria-label="Result">
        <div class="backing" ref={backing} />
        <h2 class={classes(steps[0].isReached && 'good')}>{headline}</h2>
        <Counter moves={moves} />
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
        <p class="small-print">{smallPrint}</p>
        <div class="toolbar">{children}</div>
      </section>
      <Live part={goal.room} />
    </>
  );
}

function markOf(name: Step['name'], isReached: boolean): string {
  if (name === 'Star') return isReached ? '★' : '☆';
  return isReached ? '✓' : '○';
}
