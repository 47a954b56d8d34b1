import { type Award, isBlack } from '../../common/award.ts';
import type { Update } from '../../core/hints.ts';
import type { Referee } from '../../core/level.ts';
import type { Services } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { BUILT_IN_PATTERNS } from '../../model/rotation/built-in-patterns.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { Coach } from '../board/coach.ts';
import { wasWonBefore } from '../daily/days.ts';
import { type DailyStanding, dailyStanding, followDaily } from '../daily/standing.ts';
import type { Daily } from '../daily/wins.ts';
import { Tutor, type TutorView } from '../teach/tutor.ts';
import { awardOf, countWin, type Results, resultsId, SAVED_AWARDS, SAVED_RESULTS } from './results.ts';

/** Where a game of ordinary play comes from. This decides what its win earns. */
export interface GameSource {
  /** Only a game picked from the menu bar can turn a square black. */
  readonly builtInId?: string;
  readonly daily?: Daily;
  /** On a link, the name of its pattern, if that is known. */
  readonly puzzleName?: string;
}

/** One board of a newcomer's warm-up. */
export interface WarmUpBoard {
  readonly solution: readonly Move[];
  /** The cell from which a hand shows the first move. */
  readonly handAt?: number;
  readonly advice: string;
  /** Such as "1 of 3". */
  readonly count: string;
  /** The address of the board after this one. */
  readonly next?: string;
}

export interface PlayDetails extends GameSource, TutorView {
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
  readonly warmUp?: WarmUpBoard;
}

export type PlaySnapshot = Snapshot<Pattern, Move, PlayDetails>;

export function playReferee(
  { builtInId, daily, puzzleName }: GameSource,
  session: Session<Pattern, Move>,
  update: Update,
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
    ended() {
      if (daily && wasWonBefore(saves, daily)) session.markRepeat();
      countWin(session, services);
      tutor.switchOff();
    },
    changed(lastMove) {
      // Par may arrive after the win, and bring a star.
      const award = awardOf(session.record);
      if (builtInId && award && award !== awarded) {
        const wasComplete = readAwards().every(isBlack);
        saves.merge(SAVED_AWARDS, builtInId, award);
        completesBar ||= !wasComplete && readAwards().every(isBlack);
      }
      awarded = award;
      if (daily) followDaily(services, daily, session.record);
      tutor.follow(lastMove);
    },
    details() {
      const awards = readAwards();
      const here = BUILT_IN_PATTERNS.findIndex(({ id }) => id === builtInId);
      const open = BUILT_IN_PATTERNS.filter((_, index) => index !== here && !isBlack(awards[index]));
      const unaided = saves.read(SAVED_RESULTS, resultsId(session.record.goal, false));
      const hinted = saves.read(SAVED_RESULTS, resultsId(session.record.goal, true));
      const next = open.find((pattern) => BUILT_IN_PATTERNS.indexOf(pattern) > here) ?? open.at(0);
      return {
        scene: 'play',
        builtInId,
        puzzleName,
        awards,
        completesBar,
        ...tutor.view,
        nextId: next?.id,
        results: { unaided, hinted },
        daily: daily && dailyStanding(services, daily),
      };
    },
  };
}
