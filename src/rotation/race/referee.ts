import type { Referee, Refereed } from '../../core/level.ts';
import type { Services } from '../../core/services.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import type { Move } from '../../model/rotation/move.ts';
import { countInPlace, type Pattern } from '../../model/rotation/pattern.ts';
import { Coach } from '../board/coach.ts';
import { lookOf, type RaceLook } from './choices.ts';
import type { Race } from './race.ts';
import { solveOfRecord } from './replay.ts';
import { isPractice } from './saved.ts';
import type { Solve } from './solve.ts';
import type { RaceResults, SolveBook } from './solve-book.ts';
import { reachedAt, type Study, studyOf } from './splits.ts';

export interface RaceDetails {
  readonly scene: 'race';
  readonly race: Race;
  readonly look: RaceLook;
  readonly results: RaceResults;
  readonly isPractice: boolean;
  /** Whether the board holds a solve that is being played back. */
  readonly isReplay: boolean;
  /** The solve on the board, if it has ended. */
  readonly solve?: Study;
  /** The friend's solve that a challenge is against. */
  readonly rival?: Study;
  /** While a solve is under way, the most dots that it has had in place. */
  readonly reached: number;
}

export type RaceSnapshot = Snapshot<Pattern, Move, RaceDetails>;

/** Turns each game that ends, or is given up, into a solve. */
export class RaceReferee implements Referee<Move, RaceDetails> {
  readonly adviser: Coach;
  readonly #rival?: Study;
  #solve?: Study;
  #reached = 0;

  constructor(
    readonly book: SolveBook,
    private readonly game: Refereed<Pattern, Move>,
    private readonly services: Services,
    rival?: Solve,
  ) {
    const { record } = game.session;
    this.adviser = new Coach(game.session, services.solver, game.update);
    this.#rival = rival && studyOf(rival);
    const sofar = studyOf(this.#solveAt(record.result?.ms ?? 0));
    if (record.result) this.#solve = sofar;
    else this.#reached = reachedAt(sofar, Infinity);
  }

  changed(): void {
    const { board, rules } = this.game.session;
    this.#reached = Math.max(this.#reached, countInPlace(board, rules.goal));
    this.book.follow(this.game.update);
  }

  ended(): void {
    const { session } = this.game;
    const { record, begunAt } = session;
    if (begunAt === undefined) return;
    this.#solve = studyOf(this.#solveAt(record.result?.ms ?? session.timeAt(this.services.clock.now())));
    if (!isPractice(record)) this.book.add(this.#solve);
  }

  abandoned(): void {
    this.ended();
  }

  details(): RaceDetails {
    const { saves } = this.services;
    const { race, results } = this.book;
    const { record, mode } = this.game.session;
    const isReplay = mode.moves === 'recorded';
    return {
      ...{ scene: 'race', race, results, isReplay, rival: this.#rival, reached: this.#reached },
      solve: record.result && this.#solve,
      look: lookOf(saves),
      isPractice: !isReplay && isPractice(record),
    };
  }

  #solveAt(ms: number): Solve {
    const { record, begunAt = 0 } = this.game.session;
    return solveOfRecord(this.book.race, record, begunAt, ms);
  }
}
