import { type Award, awardOf } from '../../common/award.ts';
import { type Awards, leastSolved } from '../../common/series.ts';
import type { Referee } from '../../core/level.ts';
import { continues, type GameResult } from '../../core/record.ts';
import { factsOfResult, noteFacts, scrambleKey } from '../../core/scramble-log.ts';
import type { Services } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { wasWonBefore } from '../daily/days.ts';
import { type DailyStanding, dailyStanding, followDaily } from '../daily/standing.ts';
import type { Daily } from '../daily/wins.ts';
import { countEndlessWin, stockUpForNext } from './endless.ts';
import { adviceFor, closestSolution } from './hints.ts';
import { ratingOf } from './rating.ts';
import { RIDDLE_SERIES, type Riddle } from './riddle.ts';
import {
  CURRENT,
  currentEndless,
  type Rating,
  SAVED_HINT_DAYS,
  SAVED_RATING,
  SAVED_RIDDLE_GAMES,
} from './saved.ts';
import { noteTry } from './tries.ts';

/** Where a riddle comes from. This decides what its win earns. */
export interface RiddleSource {
  readonly riddle: Riddle;
  /** The id of the slot that has the player's own game on it. */
  readonly slotId: string;
  readonly isEndless?: boolean;
}

/** The player's level now, with what this riddle has done to it. */
export interface EndlessStanding extends Rating {
  /** It is negative for a fall. */
  readonly rise: number;
}

export interface RiddleDetails {
  readonly scene: 'riddle';
  readonly riddle: Riddle;
  readonly awards: Awards;
  /** What this game has earned. */
  readonly award?: Award;
  /** Whether this game's win was the last that its set needed. */
  readonly finishesSet: boolean;
  /** The numbered riddle to go on to, unless all the others have their stars. */
  readonly next?: number;
  readonly daily?: DailyStanding;
  readonly endless?: EndlessStanding;
}

export type RiddleSnapshot = Snapshot<Pattern, Move, RiddleDetails>;

export function riddleReferee(
  { riddle, slotId, isEndless }: RiddleSource,
  session: Session<Pattern, Move>,
  services: Services,
): Referee<Move, RiddleDetails> {
  const { saves } = services;
  const { number } = riddle;
  const daily = dailyOf(riddle);
  // The riddle's own game and its last hint may be older than the log of scrambles.
  const ownGame = saves.read(SAVED_RIDDLE_GAMES, slotId);
  noteFacts(saves, [
    scrambleKey(session.record),
    { ...(ownGame && factsOfResult(ownGame)), hintedOn: saves.read(SAVED_HINT_DAYS, slotId) },
  ]);
  // Until a first step is saved, the level comes from all that has been won. That is too slow for every snapshot.
  const firstRating = isEndless ? ratingOf(saves) : undefined;
  const rating = (): Rating | undefined => firstRating && (saves.read(SAVED_RATING, CURRENT) ?? firstRating);
  let lastSeen = session.record;
  let finishing: GameResult | undefined;
  return {
    adviser: { advice: () => adviceFor(riddle, session.played) },
    changed(lastMove) {
      // A drag that is pulled back also drops a move, but that is no new try.
      if (lastMove?.isBack === false && !continues(session.record, lastSeen)) noteTry(saves, lastSeen);
      lastSeen = session.record;
      if (lastMove && session.isOver) noteTry(saves, lastSeen);
      if (daily) followDaily(services, daily, session.record);
      const endless = rating();
      if (endless) stockUpForNext(endless, services);
    },
    abandoned: () => noteTry(saves, session.record),
    ended() {
      if (daily && wasWonBefore(saves, daily)) session.markRepeat();
      const { result, moves } = session.record;
      if (!result) return;
      if (moves.length > riddle.solution.length) session.setSolution(closestSolution(riddle, moves));
      if (isEndless) countEndlessWin(saves, awardOf(riddle.solution.length, result));
      if (number && RIDDLE_SERIES.saveAward(saves, number, awardOf(riddle.solution.length, result)))
        finishing = result;
    },
    details() {
      const awards = RIDDLE_SERIES.readAwards(saves);
      const { result } = session.record;
      const next = leastSolved(awards, number);
      const endless = rating();
      return {
        scene: 'riddle',
        riddle,
        awards,
        award: result && awardOf(riddle.solution.length, result),
        finishesSet: result !== undefined && result === finishing,
        next: awards[next - 1] === 'star' ? undefined : next,
        daily: daily && dailyStanding(services, daily),
        endless: endless && { ...endless, rise: currentEndless(saves)?.rise ?? 0 },
      };
    },
  };
}

export function dailyOf({ date }: Riddle): Daily | undefined {
  return date ? { field: 'riddle', date } : undefined;
}
