import type { Update } from '../../core/hints.ts';
import type { Referee } from '../../core/level.ts';
import { factsOf, factsOfResult, noteFacts, scrambleKey } from '../../core/scramble-log.ts';
import type { Services } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { attempt } from '../../model/input-error.ts';
import type { Move } from '../../model/rotation/move.ts';
import { countInPlace, type Pattern } from '../../model/rotation/pattern.ts';
import type { SavesReader } from '../../storage/saves.ts';
import { Coach } from '../board/coach.ts';
import type { RaceScore } from './challenge.ts';
import { lookOf, type RaceLook } from './choices.ts';
import { type Race, raceId } from './race.ts';
import type { RecentForm } from './recent-form.ts';
import { recordOfSolve, solveOfRecord } from './replay.ts';
import { firstResultIn, isPractice, SAVED_RACE_GAMES } from './saved.ts';
import type { Solve } from './solve.ts';
import type { RaceResults, SolveBook } from './solve-book.ts';
import { readSolveText } from './solve-link.ts';
import { analyse, reachedAt, type SolveAnalysis } from './splits.ts';

export interface RaceDetails {
  readonly scene: 'race';
  readonly race: Race;
  readonly look: RaceLook;
  readonly results: RaceResults;
  readonly isPractice: boolean;
  /** Whether the board holds a solve that is being played back. */
  readonly isReplay: boolean;
  /** The solve on the board, if it has ended. */
  readonly solve?: SolveAnalysis;
  /** The friend's solve that a challenge is against. */
  readonly rival?: SolveAnalysis;
  /** Whether the player has played or watched the scramble of that challenge. */
  readonly hasSeenScramble: boolean;
  /** The player's own result on that scramble, here or in the race that they sent it from. */
  readonly ownScore?: RaceScore;
  /** In a later try of a challenge, the first result, which can still be sent. */
  readonly first?: Solve;
  /** In practice: whether the race's own solve is under way. */
  readonly isSolveWaiting: boolean;
  /** While a solve is under way, the most dots that it has had in place. */
  readonly reached: number;
}

export type RaceSnapshot = Snapshot<Pattern, Move, RaceDetails>;

/** Turns each game that ends, or is given up, into a solve. */
export class RaceReferee implements Referee<Move, RaceDetails> {
  readonly adviser: Coach;
  readonly #rival?: SolveAnalysis;
  /** The key of the friend's scramble in the log of scrambles. */
  readonly #rivalKey?: string;
  readonly #first?: Solve;
  #solve?: SolveAnalysis;
  #reached = 0;
  #notedForm?: RecentForm;

  constructor(
    readonly book: SolveBook,
    private readonly session: Session<Pattern, Move>,
    private readonly update: Update,
    private readonly services: Services,
    rival?: Solve,
  ) {
    const { record } = session;
    this.adviser = new Coach(session, services.solver, update);
    this.#rival = rival && analyse(rival);
    const rivalRecord = rival && recordOfSolve(rival);
    this.#rivalKey = rivalRecord && scrambleKey(rivalRecord);
    const first = firstResultIn(record);
    this.#first = first === undefined ? undefined : attempt(() => readSolveText(book.race, first));
    const soFar = analyse(this.#solveAt(record.result?.ms ?? 0));
    if (record.result) this.#solve = soFar;
    else this.#reached = reachedAt(soFar, Infinity);
  }

  changed(): void {
    const { board, rules } = this.session;
    this.#reached = Math.max(this.#reached, countInPlace(board, rules.goal));
    this.book.follow(this.update);
    if (this.#rival) this.#noteLatestSolves();
  }

  ended(): void {
    const { session } = this;
    const { record, begunAt } = session;
    if (begunAt === undefined) return;
    this.#solve = analyse(this.#solveAt(record.result?.ms ?? session.timeAt(this.services.clock.now())));
    if (!isPractice(record)) this.book.add(this.#solve);
  }

  abandoned(): void {
    this.ended();
  }

  details(): RaceDetails {
    const { saves } = this.services;
    const { race, results } = this.book;
    const { record, mode } = this.session;
    const isReplay = mode.moves === 'recorded';
    // A blind challenge has no scramble on its board until it starts, so the log is read by the friend's scramble.
    const { isSeen = false, best } = this.#rivalKey ? factsOf(saves, this.#rivalKey) : {};
    const logged =
      best?.ms === undefined
        ? undefined
        : { ms: best.ms, moves: best.moves, dnf: !best.isSolved, isSeen: best.hinted };
    return {
      scene: 'race',
      race,
      results,
      isReplay,
      rival: this.#rival,
      reached: this.#reached,
      solve: record.result && this.#solve,
      hasSeenScramble: isSeen,
      ownScore: logged ?? this.#first,
      first: this.#first,
      isSolveWaiting: isPractice(record) && hasSolveUnderWay(saves, race),
      look: lookOf(saves),
      isPractice: !isReplay && isPractice(record),
    };
  }

  /** A challenge may answer a solve that is not in the log, such as one from an earlier release. */
  #noteLatestSolves(): void {
    const { form } = this.book.results;
    if (form === this.#notedForm) return;
    this.#notedForm = form;
    for (const { solve } of form.latest) {
      const record = recordOfSolve(solve);
      if (record && scrambleKey(record) === this.#rivalKey)
        noteFacts(this.services.saves, [this.#rivalKey, factsOfResult(record)]);
    }
  }

  #solveAt(ms: number): Solve {
    const { record, begunAt = 0 } = this.session;
    return solveOfRecord(this.book.race, record, begunAt, ms);
  }
}

/** Whether a Scramble in the race itself would turn a solve into a DNF. A blind one begins at its deal. */
export function hasSolveUnderWay(saves: SavesReader, race: Race): boolean {
  const record = saves.read(SAVED_RACE_GAMES, raceId(race));
  if (!record || record.deal === 'free' || record.result || isPractice(record)) return false;
  return record.moves.length > 0 || race.event === 'blind';
}
