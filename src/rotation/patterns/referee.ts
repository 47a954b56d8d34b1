import type { Referee, Refereed } from '../../core/level.ts';
import type { Services } from '../../core/services.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { BUILT_IN_PATTERNS } from '../../model/rotation/built-in-patterns.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { Coach } from '../board/coach.ts';
import { countDailyWin, type DailyStanding, dailyStanding } from '../daily/wins.ts';
import { Tutor, type TutorView } from '../teach/tutor.ts';
import {
  type Award,
  awardOf,
  countWin,
  isBlack,
  type Results,
  resultsId,
  SAVED_AWARDS,
  SAVED_RESULTS,
} from './results.ts';

/** Where a game of ordinary play comes from, as far as its win is concerned. */
export interface Origin {
  /** Only a game picked from the menu bar can turn a square black. */
  readonly builtInId?: string;
  /** The date of a daily. */
  readonly date?: string;
}

export interface PlayDetails extends Origin, TutorView {
  readonly scene: 'play';
  /** One for each built-in pattern, in the menu bar's order. */
  readonly awards: readonly (Award | undefined)[];
  /** The first pattern after this one, round the bar, whose square is not black. */
  readonly nextId?: string;
  /** Whether this game's win has turned the last square black. */
  readonly completesBar: boolean;
  /** The wins on this goal. */
  readonly results: { readonly unaided?: Results; readonly hinted?: Results };
  /** On a daily. */
  readonly daily?: DailyStanding;
}

export type PlaySnapshot = Snapshot<Pattern, Move, PlayDetails>;

export function playReferee(
  { builtInId, date }: Origin,
  { session, update }: Refereed<Pattern, Move>,
  services: Services,
): Referee<Move, PlayDetails> {
  const { saves } = services;
  const tutor = new Tutor(session, services, update);
  let awarded = awardOf(session.record);
  let completesBar = false;
  const readAwards = (): (Award | undefined)[] =>
    BUILT_IN_PATTERNS.map(({ id }) => saves.read(SAVED_AWARDS, id));
  return {
    adviser: new Coach(session, services.solver, update),
    ended: () => countWin(session, services),
    changed() {
      // Par may arrive after the win, and bring a star.
      const award = awardOf(session.record);
      if (builtInId && award && award !== awarded) {
        const wasComplete = readAwards().every(isBlack);
        saves.merge(SAVED_AWARDS, builtInId, award);
        completesBar ||= !wasComplete && readAwards().every(isBlack);
      }
      awarded = award;
      if (date) countDailyWin(services, date, session.record);
      tutor.follow();
    },
    details() {
      const awards = readAwards();
      const here = BUILT_IN_PATTERNS.findIndex(({ id }) => id === builtInId);
      const open = BUILT_IN_PATTERNS.filter((_, index) => index !== here && !isBlack(awards[index]));
      const [unaided, hinted] = [false, true].map((kind) =>
        saves.read(SAVED_RESULTS, resultsId(session.record.goal, kind)),
      );
      return {
        ...{ scene: 'play', builtInId, date, awards, completesBar, ...tutor.view },
        nextId: (open.find((pattern) => BUILT_IN_PATTERNS.indexOf(pattern) > here) ?? open.at(0))?.id,
        results: { unaided, hinted },
        daily: date ? dailyStanding(services, date) : undefined,
      };
    },
  };
}
