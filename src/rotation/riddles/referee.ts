import type { Update } from '../../core/hints.ts';
import type { Referee } from '../../core/level.ts';
import type { GameResult } from '../../core/record.ts';
import { factsOfResult, noteFacts, scrambleKey } from '../../core/scramble-log.ts';
import type { Services } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import type { SavesReader } from '../../storage/saves.ts';
import { type Award, rankOf } from '../board/award.ts';
import { Coach } from '../board/coach.ts';
import { type DailyStanding, dailyStanding } from '../daily/standing.ts';
import { countDailyWin, type Daily } from '../daily/wins.ts';
import { numbersOfSet, RIDDLE_COUNT, type Riddle, setOf } from './riddle.ts';
import { SAVED_HINT_DAYS, SAVED_RIDDLE_AWARDS, SAVED_RIDDLE_GAMES } from './saved.ts';

/** One for each numbered riddle, in order. */
type Awards = readonly (Award | undefined)[];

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
}

export type RiddleSnapshot = Snapshot<Pattern, Move, RiddleDetails>;

export function riddleReferee(
  riddle: Riddle,
  session: Session<Pattern, Move>,
  update: Update,
  services: Services,
): Referee<Move, RiddleDetails> {
  const { saves, solver } = services;
  const id = `${riddle.id}`;
  const daily = dailyOf(riddle);
  // The riddle's own game and its last hint may be older than the log of scrambles.
  const ownGame = saves.read(SAVED_RIDDLE_GAMES, id);
  noteFacts(saves, [
    scrambleKey(session.record),
    { ...(ownGame && factsOfResult(ownGame)), hintedOn: saves.read(SAVED_HINT_DAYS, id) },
  ]);
  const coach = new Coach(session, solver, update);
  const isSetSolved = (): boolean =>
    numbersOfSet(setOf(Number(id))).every((each) => saves.read(SAVED_RIDDLE_AWARDS, `${each}`));
  let finishing: GameResult | undefined;
  return {
    adviser: { advice: () => coach.advice(), think: () => coach.think(), close: () => coach.close() },
    changed: () => daily && countDailyWin(services, daily, session.record),
    ended() {
      const { record } = session;
      if (daily || !record.result) return;
      const wasSetSolved = isSetSolved();
      saves.merge(SAVED_RIDDLE_AWARDS, id, awardOf(riddle, record.result));
      if (!wasSetSolved && isSetSolved()) finishing = record.result;
    },
    details() {
      const awards = readAwards(saves);
      const { result } = session.record;
      const next = leastSolved(awards, daily ? 0 : Number(id));
      return {
        scene: 'riddle',
        riddle,
        awards,
        award: result && awardOf(riddle, result),
        finishesSet: result !== undefined && result === finishing,
        next: awards[next - 1] === 'star' ? undefined : next,
        daily: daily && dailyStanding(services, daily),
      };
    },
  };
}

export function dailyOf({ id }: Riddle): Daily | undefined {
  return typeof id === 'string' ? { field: 'riddle', date: id } : undefined;
}

export function readAwards(saves: SavesReader): Awards {
  return Array.from({ length: RIDDLE_COUNT }, (_, index) => saves.read(SAVED_RIDDLE_AWARDS, `${index + 1}`));
}

/**
 * The number of the riddle with the lowest award. Among equals it takes the first after `after`, going round at the
 * end.
 */
export function leastSolved(awards: Awards, after = 0): number {
  const numbers = awards.map((_, index) => ((after + index) % awards.length) + 1);
  return numbers
    .filter((number) => number !== after)
    .reduce((least, number) => (rankOf(awards[number - 1]) < rankOf(awards[least - 1]) ? number : least));
}

function awardOf({ solution }: Riddle, { moves, hinted }: GameResult): Award {
  if (hinted) return 'hinted';
  return moves === solution.length ? 'star' : 'solved';
}
