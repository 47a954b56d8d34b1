import type { GameResult } from '../../core/record.ts';
import { BUILT_IN_PATTERNS } from '../../model/rotation/built-in-patterns.ts';
import { type Milestone, milestonesOf } from '../board/award.ts';
import type { PlaySnapshot } from './referee.ts';
import { awardOf, movesForStar } from './results.ts';

// What a win of ordinary play was worth.

/** The most moves for a star, where one is to be had. */
function starLimit({ record: { par, deal }, details }: PlaySnapshot): number | undefined {
  return details.builtInId && deal === 'full' && par !== null ? movesForStar(par) : undefined;
}

export function hasStar(snapshot: PlaySnapshot): boolean {
  return starLimit(snapshot) !== undefined && awardOf(snapshot.record) === 'star';
}

/** Whether another try of this scramble could win the pattern's star. Watching the solution would rule that out. */
export function canStillWinStar(snapshot: PlaySnapshot): boolean {
  const { isOver, scramble, details } = snapshot;
  const award = details.awards[BUILT_IN_PATTERNS.findIndex(({ id }) => id === details.builtInId)];
  return isOver && starLimit(snapshot) !== undefined && award !== 'star' && !scramble.wouldCountAsHinted;
}

export function milestonesOfWin(snapshot: PlaySnapshot, result: GameResult): Milestone[] {
  return milestonesOf(result, { method: snapshot.details.methodMoves, star: starLimit(snapshot) });
}

export function headlineOf(snapshot: PlaySnapshot, { moves, hinted }: GameResult): string {
  const { completesBar, methodMoves = 0 } = snapshot.details;
  if (completesBar) return 'All sixteen are black!';
  if (hinted) return 'Solved with hints';
  if (snapshot.record.deal === 'gentle') return 'Solved in practice';
  if (hasStar(snapshot)) return 'You won a star';
  if (moves > methodMoves) return 'Solved on your own';
  return moves < methodMoves ? 'You beat the method' : 'You matched the method';
}
