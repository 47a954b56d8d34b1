import type { ComponentChildren, VNode } from 'preact';
import type { Snapshot } from '../../core/snapshot.ts';
import { plural, sentences } from '../../model/words.ts';
import { ForScreenReader } from '../../shell/widgets/elements.tsx';
import type { Verdict } from '../../shell/widgets/result-card.tsx';

export const STAR_WAITS = 'After help, you can try for the star again tomorrow.';

export const HAS_STAR = 'You have its star already.';

/**
 * What stands under a puzzle's aim while its star can be won today. `offer` says what wins it. A hint that was taken
 * yesterday still counts for the try that it was taken in.
 */
export function starTerms({ record }: Snapshot, offer = 'That wins a star.'): string {
  return record.hinted
    ? 'This try has had a hint. Start over for the star.'
    : `${offer} A hint puts it off until tomorrow.`;
}

/** What the card of a win says if the win took too many moves for the star. */
export function starAim(fewest: number): string {
  return `Solve it in ${fewest} for a star. Watching counts as a hint.`;
}

/** The hint for a player who must undo `count` of their moves. */
export function undoWords(count: number, { moveCount }: Snapshot): string {
  return `Hint: Undo ${plural(count, 'move')}. You went wrong at move ${moveCount - count + 1}.`;
}

/** The status line after a win. The card shows the star and the feat, so here they are only for screen readers. */
export function winNews(opening: ComponentChildren, { hasStar, feat }: Verdict, rest?: string): VNode {
  const awards = sentences(hasStar && 'A star!', feat);
  return (
    <>
      {opening}
      {awards && <ForScreenReader>{` ${awards}`}</ForScreenReader>}
      {rest && ` ${rest}`}
    </>
  );
}
