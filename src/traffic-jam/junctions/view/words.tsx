import type { ComponentChildren } from 'preact';
import { isBlack } from '../../../common/award.ts';
import { replyWords } from '../../../common/comparison.ts';
import { setFeat, setOf } from '../../../common/series.ts';
import type { AlbumPlace } from '../../../common/view/album-bar.tsx';
import { STAR_WAITS, winNews } from '../../../common/view/words.tsx';
import { isArrow } from '../../../model/traffic-jam/junction.ts';
import { plural } from '../../../model/words.ts';
import { ForScreenReader } from '../../../shell/widgets/elements.tsx';
import type { Verdict } from '../../../shell/widgets/result-card.tsx';
import { isJammed } from '../../river/rules.ts';
import { JAMMED, nameOfRock } from '../../river/words.ts';
import { SETS } from '../collection.ts';
import type { JunctionSnapshot } from '../referee.ts';

/** The first two junctions bring the rule, one half each. */
const FIRST_LESSONS = [
  'Press an arrow, and it steps ahead. A small sign shows who belongs on a rock.',
  'An arrow can jump over one that faces it.',
];

export function placeOf({ title, details: { number, awards } }: JunctionSnapshot): AlbumPlace {
  const award = awards[number - 1];
  return {
    heading: title,
    note: SETS[setOf(number)].name,
    isWon: award !== undefined,
    isOnBlack: isBlack(award),
  };
}

/** The status line. Like the river's, it gives no help toward a win. */
export function describeJunction(snapshot: JunctionSnapshot): ComponentChildren {
  const { moveCount, details } = snapshot;
  const verdict = verdictOf(snapshot);
  const hints = details.award === 'hinted' ? ', with hints' : '';
  if (verdict) return winNews(`Hurray, you won! ${plural(moveCount, 'move')}${hints}.`, verdict);
  const lesson = FIRST_LESSONS[details.number - 1] ?? SETS[setOf(details.number)].lesson;
  if (!snapshot.lastMove) return isJammed(snapshot) ? JAMMED : (replyWords(snapshot) ?? lesson);
  return (
    <>
      <ForScreenReader>{lastMoveWords(snapshot)}</ForScreenReader>{' '}
      {isJammed(snapshot) ? JAMMED : <span aria-hidden="true">{lesson}</span>}
    </>
  );
}

function lastMoveWords({ start, record, moveCount, lastMove }: JunctionSnapshot): string {
  const nameOf = (rock: number): string => nameOfRock(start, rock).toLowerCase();
  if (lastMove?.isBack) return `Undone: back to ${nameOf(lastMove.move)}.`;
  const rock = record.moves[moveCount - 1];
  const landing = start.after(record.moves.slice(0, moveCount - 1)).landingOf(rock) ?? rock;
  return `${start.stepsBetween(rock, landing) === 2 ? 'Jump' : 'Step'} to ${nameOf(landing)}.`;
}

/** What follows a hint if the game can still be won, but no longer in the fewest moves. */
export function detourWords(remaining: number, { moveCount, details }: JunctionSnapshot): string | undefined {
  const total = moveCount + remaining;
  return total > details.fewest ? `That makes ${total}. For ${details.fewest}, start over.` : undefined;
}

/** Why a press on a rock has moved nobody. */
export function refusalWords({ board }: JunctionSnapshot, rock: number): string {
  return isArrow(board.cells[rock - 1])
    ? 'That arrow is blocked. It can step onto an empty rock, or jump to one over an arrow that faces it.'
    : 'That rock is empty. Press an arrow.';
}

/** Whether the star can still be won. */
export function starWords(snapshot: JunctionSnapshot): string {
  if (hasStar(snapshot)) return 'You have its star already.';
  if (snapshot.scramble.wouldCountAsHinted) return STAR_WAITS;
  return 'That wins a star. A hint puts it off until tomorrow.';
}

/** What a win was worth. It is undefined until the game is over. */
export function verdictOf(snapshot: JunctionSnapshot): Verdict | undefined {
  if (!snapshot.isOver) return undefined;
  const { number, awards, award, finishesSet } = snapshot.details;
  return {
    headline: 'All across!',
    hasStar: award === 'star',
    feat: finishesSet ? setFeat(awards, number) : undefined,
    aim: aimOf(snapshot),
  };
}

function aimOf(snapshot: JunctionSnapshot): string | undefined {
  const { award, fewest } = snapshot.details;
  if (award === 'star') return undefined;
  if (hasStar(snapshot) || snapshot.scramble.wouldCountAsHinted) return starWords(snapshot);
  return `Solve it in ${fewest} for a star. Watching puts that off.`;
}

function hasStar({ details: { number, awards } }: JunctionSnapshot): boolean {
  return awards[number - 1] === 'star';
}
