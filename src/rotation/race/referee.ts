import type { Update } from '../../core/guide.ts';
import type { GameHooks } from '../../core/level.ts';
import type { Services } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { Coach } from '../board/coach.ts';
import { lookOf, type RaceLook } from './choices.ts';
import type { Race } from './race.ts';
import { solveOfRecord } from './replay.ts';
import type { RaceResults } from './results.ts';
import type { Solve } from './solve.ts';
import { hasStarted, isRunning, startClock } from './timing.ts';

export interface RaceDetails {
  readonly scene: 'race';
  readonly race: Race;
  readonly look: RaceLook;
  readonly results: RaceResults;
  /** While the clock runs: when it started, by the steady clock. */
  readonly runningSince?: number;
  /** Whether the scramble is that of an earlier solve, and so does not count. */
  readonly isPractice: boolean;
  /** The solve that is being played back. */
  readonly replayed?: Solve;
}

export function raceHooks(
  results: RaceResults,
  session: Session<Pattern, Move>,
  { clock, saves, solver }: Services,
  update: Update,
): GameHooks<Move, RaceDetails> {
  const { race } = results;
  const { dealtAt = 0, result, deal } = session.record;
  const isReplay = session.mode.moves === 'recorded';
  const replayed = isReplay ? solveOfRecord(race, session.record, dealtAt, result?.ms ?? 0) : undefined;
  const isPractice = !isReplay && deal === 'given';
  let hadStarted = hasStarted(race, session.record);
  results.onChange = update;

  const followStart = (): void => {
    const isStarted = hasStarted(race, session.record);
    if (isStarted && !hadStarted) startClock(session);
    hadStarted = isStarted;
  };
  const count = (): void => {
    followStart();
    if (isPractice || !hadStarted) return;
    const { record } = session;
    const elapsed = Math.max(0, clock.now() - (record.dealtAt ?? 0));
    results.add(solveOfRecord(race, record, clock.date() - elapsed, record.result?.ms ?? elapsed));
  };
  return {
    adviser: new Coach(session, solver, update),
    changed: followStart,
    ended: count,
    abandoned: count,
    details() {
      const { record } = session;
      results.follow();
      const runningSince = isRunning(race, record) ? record.dealtAt : undefined;
      return { scene: 'race', race, look: lookOf(saves), results, runningSince, isPractice, replayed };
    },
  };
}
