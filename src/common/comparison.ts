import type { Challenge } from '../core/record.ts';
import type { Score } from '../core/scramble-log.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { plural } from '../model/words.ts';

// The player's moves against a friend's.

/** Who won, and by how much. A score with hints beats nobody, and then there is no outcome. */
export function outcomeOf({ moves, hinted }: Score, challenge: Challenge): string | undefined {
  const lead = challenge.moves.length - moves;
  if ((hinted && lead >= 0) || (challenge.hinted && lead <= 0)) return undefined;
  if (lead === 0) return 'A tie';
  return lead > 0 ? `You won by ${lead}` : `Your friend won by ${-lead}`;
}

function comparisonOf(own: Score, challenge: Challenge): string {
  return `You took ${own.moves}, your friend ${friendsScore(challenge)}${own.isRepeat ? '. Yours was a later try' : ''}`;
}

/** Such as "12" or "12 with hints". */
export function friendsScore(challenge: Challenge): string {
  return [challenge.moves.length, helpWordsOf(challenge)].filter(Boolean).join(' ');
}

/** What helped a friend to their score, if anything. */
export function helpWordsOf({ hinted, isRepeat }: Challenge): string | undefined {
  if (hinted) return 'with hints';
  return isRepeat ? 'on a later try' : undefined;
}

/**
 * If the player has not begun this challenge but has won its scramble before, returns that win. The challenge is
 * usually a reply to it.
 */
export function earlierWin({
  challenge,
  record,
  scramble: { best },
}: Snapshot<unknown, unknown, unknown>): Score | undefined {
  return challenge && record.moves.length === 0 && best?.isSolved ? best : undefined;
}

/** The status line for a challenge that answers the player's own win, or a riddle that they made. */
export function replyWords(snapshot: Snapshot<unknown, unknown, unknown>): string | undefined {
  const { challenge, record, scramble } = snapshot;
  if (!challenge || record.moves.length > 0) return undefined;
  const own = earlierWin(snapshot);
  if (own) return `${comparisonOf(own, challenge)}.${own.hinted ? ' You had hints.' : ''}`;
  if (!scramble.isMadeHere) return undefined;
  const score = [plural(challenge.moves.length, 'move'), helpWordsOf(challenge)].filter(Boolean).join(', ');
  return `Your friend solved your riddle in ${score}.`;
}
