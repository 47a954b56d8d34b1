import { type Award, isBlack } from '../../../common/award.ts';
import type { GameResult } from '../../../core/record.ts';
import { BUILT_IN_PATTERNS } from '../../../model/rotation/built-in-patterns.ts';
import { plural } from '../../../model/words.ts';
import type { Verdict } from '../../../shell/widgets/result-card.tsx';
import { streakFeat } from '../../daily/words.ts';
import type { PlaySnapshot } from '../referee.ts';
import { awardOf, movesForStar } from '../results.ts';

/** What a win of ordinary play was worth. It is undefined until the game is over. */
export function verdictOf(snapshot: PlaySnapshot): Verdict | undefined {
  const { isOver, isLink, title, record, details } = snapshot;
  const { result } = record;
  if (!isOver || !result) return undefined;
  return {
    headline: details.puzzleName ?? (isLink && !details.builtInId ? 'Solved!' : title),
    hasStar: starLimit(snapshot) !== undefined && awardOf(record) === 'star',
    feat: featOf(snapshot, result),
    aim: aimOf(snapshot, result),
  };
}

/** Whether another try of this scramble could win the pattern's star. Watching the solution would rule that out. */
export function canStillWinStar(snapshot: PlaySnapshot): boolean {
  const { isOver, scramble } = snapshot;
  const award = awardOnSquare(snapshot);
  return isOver && starLimit(snapshot) !== undefined && award !== 'star' && !scramble.wouldCountAsHinted;
}

/** What any game of this pattern has earned. */
function awardOnSquare({ details }: PlaySnapshot): Award | undefined {
  return details.awards[BUILT_IN_PATTERNS.findIndex(({ id }) => id === details.builtInId)];
}

/** The most moves for a star, where one is to be had. */
function starLimit({ record: { par, deal }, details }: PlaySnapshot): number | undefined {
  return details.builtInId && deal === 'full' && par !== null ? movesForStar(par) : undefined;
}

function featOf({ details }: PlaySnapshot, result: GameResult): string | undefined {
  const saved = (result.bestBefore ?? 0) - result.moves;
  if (details.completesBar) return 'All sixteen are black!';
  if (saved > 0 && !result.hinted) return `Your best, by ${plural(saved, 'move')}!`;
  return streakFeat(details.daily, result);
}

/** The nearest thing that is still to be had: a win without hints, the method's count, the star, and then par. */
function aimOf(snapshot: PlaySnapshot, { moves, hinted }: GameResult): string | undefined {
  const { record, details } = snapshot;
  const { methodMoves = Infinity, builtInId, warmUp } = details;
  const award = awardOnSquare(snapshot);
  const star = award === 'star' ? undefined : starLimit(snapshot);
  if (warmUp) return warmUp.next ? undefined : 'Try a riddle, or Scramble this board.';
  if (record.deal === 'gentle') return 'That was practice. Settings has the full scramble.';
  if (hinted)
    return builtInId && !isBlack(award)
      ? 'A win without hints earns a black square.'
      : 'Next, try one without hints.';
  if (moves > methodMoves && methodMoves > (star ?? 0))
    return `Aim for ${plural(methodMoves, 'move')}, like the method in Teach me.`;
  if (star !== undefined && moves > star) return `A star takes ${plural(star, 'move')} or fewer.`;
  if (record.par === null) return undefined;
  if (moves > record.par) return 'Next, try to match par.';
  if (record.isParProven) return 'There is no shorter way.';
  return moves < record.par ? 'You beat the computer.' : 'There may be a shorter way than par.';
}
