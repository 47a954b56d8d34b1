import type { ComponentProps, VNode } from 'preact';
import type { GameResult } from '../../core/record.ts';
import { watchChallenger } from '../../core/replay.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import type { ViewProps } from '../../shell/frames/page.ts';
import { Button } from '../../shell/widgets/elements.tsx';
import { ResultCard } from '../../shell/widgets/result-card.tsx';
import { earlierWin, friendsScore, helpWordsOf, outcomeOf, replyWords } from '../comparison.ts';

// The parts of a scene that change if its game is a friend's challenge.

type AnySnapshot = Snapshot<unknown, unknown, unknown>;

interface ScoreProps {
  readonly snapshot: AnySnapshot;
  /** The length of the shortest way, if that is proven. */
  readonly fewest?: number;
}

/** The score to aim at, or how the challenge has come out if the player has a score already. */
export function ScoreToBeat({ snapshot, fewest }: ScoreProps): VNode | undefined {
  const { challenge } = snapshot;
  if (!challenge) return undefined;
  const own = earlierWin(snapshot);
  const { length } = challenge.moves;
  const target = `To ${length === fewest ? 'match' : 'beat'}: ${length}`;
  const help = !own && helpWordsOf(challenge);
  return (
    <p>
      <strong>{own ? (outcomeOf(own, challenge) ?? 'No winner') : target}</strong>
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
      {record.result.isRepeat && <span>A later try</span>}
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

/** Share, or for a reply Send back, which is then primary unless the card says otherwise. */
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

/** The friend's moves can be watched once the player has a win of their own. */
export function WatchTheirsButton({ page, snapshot }: ViewProps<AnySnapshot>): VNode | undefined {
  const canCompare = snapshot.challenge && !snapshot.isWatching && (snapshot.isOver || replyWords(snapshot));
  if (!canCompare) return undefined;
  return <Button onPress={() => watchChallenger(page.controller)}>Watch theirs</Button>;
}
