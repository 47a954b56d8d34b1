import type { ComponentChildren } from 'preact';
import { isBlack } from '../../../common/award.ts';
import { replyWords } from '../../../common/comparison.ts';
import { setFeat, setOf } from '../../../common/series.ts';
import type { AlbumPlace } from '../../../common/view/album-bar.tsx';
import { HAS_STAR, STAR_WAITS, starAim, starTerms, winNews } from '../../../common/view/words.tsx';
import { isArrow } from '../../../model/traffic-jam/junction.ts';
import { plural } from '../../../model/words.ts';
import { ForScreenReader } from '../../../shell/widgets/elements.tsx';
import type { Verdict } from '../../../shell/widgets/result-card.tsx';
import { isJammed } from '../../river/rules.ts';
import { JAMMED, nameOfRock } from '../../river/words.ts';
import { SETS } from '../collection.ts';
import type { JunctionSnapshot } from '../referee.ts';

/** The first junction teaches the step, and the second the jump. */
const FIRST_TIPS = [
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
  const tip = FIRST_TIPS[details.number - 1] ?? SETS[setOf(details.number)].tip;
  const words = isJammed(snapshot) ? JAMMED : (replyWords(snapshot) ?? tip);
  if (moveCount === 0 && !snapshot.lastMove) return words;
  // The change can be seen on the board, so only a screen reader is told of it. It reads the tip only at the start.
  const change = snapshot.lastMove ? lastMoveWords(snapshot) : `${plural(moveCount, 'move')} made.`;
  return (
    <>
      <ForScreenReader>{change}</ForScreenReader> <span aria-hidden={words === tip}>{words}</span>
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
  if (!isArrow(board.cells[rock - 1])) return 'That rock is empty. Press an arrow.';
  return 'That arrow cannot move. It must step onto an empty rock, or jump to one over an arrow that faces it.';
}

export function starWords(snapshot: JunctionSnapshot): string {
  return whyNoStar(snapshot) ?? starTerms(snapshot);
}

/** What Hint warns of. It is undefined if a hint costs nothing. */
export function costOfHelp(snapshot: JunctionSnapshot): string | undefined {
  const isFree = !snapshot.can.hint || snapshot.record.hinted || whyNoStar(snapshot);
  return isFree ? undefined : 'It puts the star off until tomorrow.';
}

/** What a win was worth. It is undefined until the game is over. */
export function verdictOf(snapshot: JunctionSnapshot): Verdict | undefined {
  if (!snapshot.isOver) return undefined;
  const { awards, award, finishesSet } = snapshot.details;
  return {
    headline: 'All across!',
    hasStar: award === 'star',
    feat: finishesSet ? setFeat(awards, 'This set') : undefined,
    aim: aimOf(snapshot),
  };
}

function aimOf(snapshot: JunctionSnapshot): string | undefined {
  const { award, fewest } = snapshot.details;
  if (award === 'star') return undefined;
  return award === 'hinted' ? starWords(snapshot) : (whyNoStar(snapshot) ?? starAim(fewest));
}

/** Why the junction's star cannot be won today. It is undefined if it can. */
function whyNoStar({ details: { number, awards }, scramble }: JunctionSnapshot): string | undefined {
  if (awards[number - 1] === 'star') return HAS_STAR;
  return scramble.wouldCountAsHinted ? STAR_WAITS : undefined;
}
