import type { ComponentChildren, VNode } from 'preact';
import type { Snapshot } from '../../core/snapshot.ts';
import { plural, sentences } from '../../model/words.ts';
import { ForScreenReader } from '../../shell/widgets/elements.tsx';
import type { Verdict } from '../../shell/widgets/result-card.tsx';

export const STAR_WAITS = 'After help, you can try for the star again tomorrow.';

export const HAS_STAR = 'You have its star already.';

/** What stands under a puzzle's aim while its star can be won today. A hint of yesterday still counts for its try. */
export function starTerms({ record }: Snapshot): string {
  return record.hinted
    ? 'This try has had a hint. Start over for the star.'
    : 'That wins a star. A hint puts it off until tomorrow.';
}

/** What the card of a win says of a star that can still be won. */
export function starAim(fewest: number): string {
  return `Solve it in ${fewest} for a star. Watching puts that off.`;
}

/** The hint for a player who must undo `count` of their moves. */
export function undoWords(count: number, { moveCount }: Snapshot): string {
  return `Hint: Undo ${plural(count, 'move')}. You went wrong at move ${moveCount - count + 1}.`;
}

/** The status line after a win. Eyes get the star and the feat from the card. */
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
