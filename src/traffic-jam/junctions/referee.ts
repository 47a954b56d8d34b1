import { type Award, awardOf } from '../../common/award.ts';
import type { Awards } from '../../common/series.ts';
import type { Referee } from '../../core/level.ts';
import type { GameResult } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import type { Junction } from '../../model/traffic-jam/junction.ts';
import type { JamSolver } from '../../model/traffic-jam/solver.ts';
import { jamAdviser } from '../river/adviser.ts';
import { JUNCTION_SERIES, type NumberedJunction } from './collection.ts';

export interface JunctionDetails {
  readonly scene: 'junction';
  readonly number: number;
  readonly fewest: number;
  readonly awards: Awards;
  /** What this game has earned. */
  readonly award?: Award;
  /** Whether this game's win was the last that its set needed. */
  readonly finishesSet: boolean;
}

export type JunctionSnapshot = Snapshot<Junction, number, JunctionDetails>;

export function junctionReferee(
  { number, solution }: NumberedJunction,
  solver: JamSolver,
  session: Session<Junction, number>,
  { saves, clock }: Services,
): Referee<number, JunctionDetails> {
  const fewest = solution.length;
  let finishing: GameResult | undefined;
  return {
    adviser: jamAdviser(session, solver, clock),
    ended() {
      const { result } = session.record;
      if (result && JUNCTION_SERIES.saveAward(saves, number, awardOf(fewest, result))) finishing = result;
    },
    details() {
      const { result } = session.record;
      return {
        scene: 'junction',
        number,
        fewest,
        awards: JUNCTION_SERIES.readAwards(saves),
        award: result && awardOf(fewest, result),
        finishesSet: result !== undefined && result === finishing,
      };
    },
  };
}
