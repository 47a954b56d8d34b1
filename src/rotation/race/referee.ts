import type { Referee, Refereed } from '../../core/level.ts';
import type { Services } from '../../core/services.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { Coach } from '../board/coach.ts';
import { lookOf, type RaceLook } from './choices.ts';
import type { Race } from './race.ts';
import { solveOfRecord } from './replay.ts';
import { isPractice } from './saved.ts';
import type { Solve } from './solve.ts';
import type { RaceResults, SolveBook } from './solve-book.ts';

export interface RaceDetails {
  readonly scene: 'race';
  readonly race: Race;
  readonly look: RaceLook;
  readonly results: RaceResults;
  readonly isPractice: boolean;
  /** The solve that is being played back. */
  readonly replayed?: Solve;
}

export type RaceSnapshot = Snapshot<Pattern, Move, RaceDetails>;

/** Turns each game that ends, or is given up, into a solve. */
export class RaceReferee implements Referee<Move, RaceDetails> {
  readonly adviser: Coach;
  readonly #replayed?: Solve;

  constructor(
    readonly book: SolveBook,
    private readonly game: Refereed<Pattern, Move>,
    private readonly services: Services,
  ) {
    const { record, mode, begunAt = 0 } = game.session;
    this.adviser = new Coach(game.session, services.solver, game.update);
    if (mode.moves === 'recorded')
      this.#replayed = solveOfRecord(book.race, record, begunAt, record.result?.ms ?? 0);
  }

  changed(): void {
    this.book.follow(this.game.update);
  }

  ended(): void {
    const { session } = this.game;
    const { record, begunAt } = session;
    if (begunAt === undefined || isPractice(record)) return;
    const ms = record.result?.ms ?? session.timeAt(this.services.clock.now());
    this.book.add(solveOfRecord(this.book.race, record, begunAt, ms));
  }

  abandoned(): void {
    this.ended();
  }

  details(): RaceDetails {
    const { saves } = this.services;
    const { race, results } = this.book;
    return {
      ...{ scene: 'race', race, results, replayed: this.#replayed },
      look: lookOf(saves),
      isPractice: !this.#replayed && isPractice(this.game.session.record),
    };
  }
}
