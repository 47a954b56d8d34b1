import type { Challenge } from '../core/record.ts';
import type { Score } from '../core/scramble-log.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { plural } from '../model/words.ts';

// Compares the player's score with a friend's.

export type AnySnapshot = Snapshot<unknown, unknown, unknown>;
type Help = Pick<Score, 'hinted' | 'isRepeat'>;

/** Who won, and by how much. A score with hints beats nobody, and then there is no outcome. */
export function outcomeOf({ moves, hinted }: Score, challenge: Challenge): string | undefined {
  const lead = challenge.moves.length - moves;
  if ((hinted && lead >= 0) || (challenge.hinted && lead <= 0)) return undefined;
  if (lead === 0) return 'A tie';
  return lead > 0 ? `You won by ${lead}` : `Your friend won by ${-lead}`;
}

/** What helped somebody to their score, if anything. */
export function helpWordsOf({ hinted, isRepeat }: Help): string | undefined {
  if (hinted) return 'with hints';
  return isRepeat ? 'played before' : undefined;
}

/** Such as "12" or "12 (with hints)". */
function scoreWords(moves: number, help: Help): string {
  const words = helpWordsOf(help);
  return words ? `${moves} (${words})` : `${moves}`;
}

export function friendsScore(challenge: Challenge): string {
  return scoreWords(challenge.moves.length, challenge);
}

/** The player's best win on this challenge's scramble, as long as they have made no move in the challenge itself. */
export function earlierWin({ challenge, record, scramble: { best } }: AnySnapshot): Score | undefined {
  return challenge && record.moves.length === 0 && best?.isSolved ? best : undefined;
}

/**
 * A challenge is a reply if the player has won its scramble before, or made it. This says how that has come out,
 * until the player makes a move.
 */
export function replyHeadline(snapshot: AnySnapshot): string | undefined {
  const { challenge, record, scramble } = snapshot;
  if (!challenge || record.moves.length > 0) return undefined;
  const own = earlierWin(snapshot);
  if (own) return outcomeOf(own, challenge) ?? 'No winner';
  return scramble.isMadeHere ? 'Your friend solved it' : undefined;
}

/** The status line that goes with `replyHeadline`. */
export function replyWords(snapshot: AnySnapshot): string | undefined {
  const { challenge } = snapshot;
  if (!challenge || !replyHeadline(snapshot)) return undefined;
  const own = earlierWin(snapshot);
  if (own) return `You took ${scoreWords(own.moves, own)}, your friend ${friendsScore(challenge)}.`;
  const score = [plural(challenge.moves.length, 'move'), helpWordsOf(challenge)].filter(Boolean).join(', ');
  return `Your friend solved your riddle in ${score}.`;
}
