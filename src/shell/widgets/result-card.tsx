import type { ComponentChildren, VNode } from 'preact';
import type { Snapshot } from '../../core/snapshot.ts';
import type { Sound } from '../../platform/sound.ts';
import { classes, type Parent } from './elements.tsx';
import { Star } from './star.tsx';

/** What a win was worth, in words for the player. */
export interface Verdict {
  /** It is shown in large type, and is usually the picture's name. */
  readonly headline: string;
  readonly hasStar?: boolean;
  /** Something rare that the win has brought, such as a record. */
  readonly feat?: string;
  /** One sentence about what can still be won. */
  readonly aim?: string;
  /** What the friend who made the puzzle has to say. It is only ever shown as their words. */
  readonly message?: string;
}

export function soundOfVerdict(verdict: Verdict | undefined): Sound {
  if (verdict?.feat) return 'fanfare';
  return verdict?.hasStar ? 'star' : 'win';
}

interface CardProps extends Parent {
  readonly snapshot: Snapshot<unknown, unknown, unknown>;
  readonly verdict: Verdict;
  /** Figures to stand after the number of moves. */
  readonly facts?: ComponentChildren;
}

/** The card after a win. Its children are its buttons: one primary, and at most two others. */
export function ResultCard({ snapshot, verdict, facts, children }: CardProps): VNode {
  const { headline, hasStar, feat, aim, message } = verdict;
  return (
    <section class={classes('result', snapshot.isFreshWin && 'fresh')} aria-label="Result">
      <div class="headline" style={{ '--letters': Math.max(8, headline.length) }}>
        {hasStar && <Star />}
        <h2 dir="auto">{headline}</h2>
      </div>
      {feat && <p class="feat">{feat}</p>}
      {message && (
        <figure class="friends-message" style={{ '--letters': message.length }}>
          <figcaption>Your friend writes</figcaption>
          <blockquote dir="auto">{message}</blockquote>
        </figure>
      )}
      <div class="words">
        <p class="facts">
          <span>{`Moves: ${snapshot.moveCount}`}</span>
          {facts}
        </p>{' '}
        {aim && <p>{aim}</p>}
      </div>
      <div class="toolbar">{children}</div>
    </section>
  );
}
