import './challenge-parts.css';
import type { ComponentProps, VNode } from 'preact';
import type { GameResult } from '../../core/record.ts';
import { watchChallenger } from '../../core/replay.ts';
import type { ViewProps } from '../../shell/frames/page.ts';
import { Button } from '../../shell/widgets/elements.tsx';
import { ResultCard } from '../../shell/widgets/result-card.tsx';
import { type AnySnapshot, friendsScore, helpWordsOf, outcomeOf, replyHeadline } from '../comparison.ts';

// The parts of a scene that change if its game is a friend's challenge.

interface ScoreProps {
  readonly snapshot: AnySnapshot;
  /** The length of the shortest way, if that is proven. */
  readonly fewest?: number;
}

/** The score to aim at. If the challenge is a reply, it says who has won instead. */
export function ScoreToBeat({ snapshot, fewest }: ScoreProps): VNode | undefined {
  const { challenge } = snapshot;
  if (!challenge) return undefined;
  const headline = replyHeadline(snapshot);
  if (headline) return <p class="reply-headline">{headline}</p>;
  const { length } = challenge.moves;
  const help = helpWordsOf(challenge);
  return (
    <p>
      <strong>{`To ${length === fewest ? 'match' : 'beat'}: ${length}`}</strong>
      {help && `, ${help}`}
    </p>
  );
}

/** The card after a win. In a challenge, who has won takes the place of the headline. */
export function WinCard(card: ComponentProps<typeof ResultCard>): VNode {
  const { challenge, record } = card.snapshot;
  if (!challenge || !record.result) return <ResultCard {...card} />;
  const headline = outcomeOf(record.result, challenge) ?? card.verdict.headline;
  const facts = (
    <>
      {record.result.isRepeat && <span>Played before</span>}
      <span>{`Your friend: ${friendsScore(challenge)}`}</span>
    </>
  );
  return <ResultCard {...card} verdict={{ ...card.verdict, headline }} facts={facts} />;
}

interface ShareProps {
  readonly snapshot: AnySnapshot;
  readonly isPrimary?: boolean;
  /** Whether the puzzle has come from a friend. A challenge always has. */
  readonly isReply?: boolean;
  share(result: GameResult): void;
}

/** For a friend's puzzle the button is called Send back, and is primary unless `isPrimary` says otherwise. */
export function ShareButton({
  snapshot,
  isPrimary,
  isReply = !!snapshot.challenge,
  share,
}: ShareProps): VNode {
  const { result } = snapshot.record;
  return (
    <Button isPrimary={isPrimary ?? isReply} aria-haspopup="dialog" onPress={() => result && share(result)}>
      {isReply ? 'Send back' : 'Share'}
    </Button>
  );
}

/** The friend's moves can be watched once the player has won the puzzle, or if they made it. */
export function WatchTheirsButton({ page, snapshot }: ViewProps<AnySnapshot>): VNode | undefined {
  const canCompare =
    snapshot.challenge && !snapshot.isWatching && (snapshot.isOver || replyHeadline(snapshot));
  if (!canCompare) return undefined;
  return <Button onPress={() => watchChallenger(page.controller)}>Watch theirs</Button>;
}
