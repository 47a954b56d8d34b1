import type { GameResult } from '../../core/record.ts';
import { type Step, stepsOf } from '../board/award.ts';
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

/** Whether another try of this scramble could still win its star, as long as the player has not seen the way. */
export function isStarAtStake(snapshot: PlaySnapshot): boolean {
  return (
    snapshot.isOver && starLimit(snapshot) !== undefined && !hasStar(snapshot) && !snapshot.record.hinted
  );
}

export function stepsOfWin(snapshot: PlaySnapshot, result: GameResult): Step[] {
  return stepsOf(result, { Method: snapshot.details.methodMoves, Star: starLimit(snapshot) });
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
