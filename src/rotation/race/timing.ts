import type { GameRecord } from '../../core/record.ts';
import type { Clock } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import type { Race } from './race.ts';

// Once a solve has started, its record's `dealtAt` is the moment at which the clock did.

/** Two clocks that differ by less than this may only have been read at different moments. */
const DRIFT_MS = 5000;

export function hasStarted({ event }: Race, { deal, moves }: GameRecord<unknown>): boolean {
  return deal !== 'free' && (event === 'blind' || moves.length > 0);
}

export function isRunning(race: Race, record: GameRecord<unknown>): boolean {
  return hasStarted(race, record) && !record.result;
}

/** Makes the first move, which has just been made, the zero of the clock. */
export function startClock<Board, Move>(session: Session<Board, Move>): void {
  const { dealtAt = 0, stamps = [0], result } = session.record;
  session.note({ dealtAt: dealtAt + stamps[0], stamps: [0], result: result && { ...result, ms: 0 } });
}

/**
 * A page's steady clock stands still while the computer sleeps, so that of the page before a reload may have
 * been hours behind. The system's clock tells how long ago the last move really was.
 */
export function resumeClock<Board, Move>(session: Session<Board, Move>, clock: Clock): void {
  const { dealtAt = 0, playedAt = clock.date(), stamps } = session.record;
  const startedAt = clock.now() - Math.max(0, clock.date() - playedAt) - (stamps?.at(-1) ?? 0);
  if (Math.abs(startedAt - dealtAt) > DRIFT_MS) session.note({ dealtAt: startedAt });
}
