import type { Update } from '../../core/hints.ts';
import { isInProgress } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import type { LastMove } from '../../core/snapshot.ts';
import { succeeds } from '../../model/input-error.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { recentlyFinished } from './finished.ts';
import { setTeachingState, teachingStateOf } from './saved.ts';
import { isOwnMove, type Teaching } from './teaching.ts';

/** A player is stuck if only the last row is wrong, and no dot has been finished in this many moves or this long. */
const STUCK_MOVES = 6;
const STUCK_MS = 30_000;
/** The offer stands for this many moves after the rows above are broken, as Teach me can lead back that far. */
const OFFER_MOVES = 8;

export interface TutorView {
  /** The step that Teach me is on. */
  readonly teaching?: Teaching;
  /** Whether to explain the rings and squares, as they are new in this game. */
  readonly showsKey?: boolean;
  readonly suggestsTeaching: boolean;
  /** After a win: how many moves the method takes from the same start. */
  readonly methodMoves?: number;
}

let method: typeof import('./follow.ts') | undefined;

/** Fetches the method's code, which the first board does not need. */
export async function loadMethod(): Promise<void> {
  method = await import('./follow.ts');
}

/** Teach me for one game: it follows the player while it is on, and notices when it would help. */
export class Tutor {
  view: TutorView = { suggestsTeaching: false };
  #followed?: { readonly board: Pattern; readonly anchor: number };
  /** The rings are explained until more dots than this are finished, so that the first squares are explained too. */
  #explainsUntil?: number;
  #lastGain?: { readonly finished: number; readonly moves: number; readonly ms: number };
  #cancelWait?: () => void;
  #methodMoves?: number;
  #hasAskedForMethod = false;

  constructor(
    private readonly session: Session<Pattern, Move>,
    private readonly services: Services,
    private readonly update: Update,
  ) {}

  /** Brings `view` up to date. */
  follow(lastMove: LastMove<Move> | undefined): void {
    const { taughtFrom } = teachingStateOf(this.session.record);
    this.#cancelWait?.();
    if (taughtFrom === undefined) {
      this.view = { suggestsTeaching: this.#isStuck(), methodMoves: this.#countMethodMoves() };
      return;
    }
    const teaching = this.#teach(taughtFrom, isOwnMove(lastMove));
    this.#explainsUntil ??= teaching && Math.max(teaching.finished, 1);
    this.view = {
      suggestsTeaching: false,
      teaching,
      showsKey: teaching && teaching.finished <= (this.#explainsUntil ?? 0),
    };
  }

  switchOff(): void {
    setTeachingState(this.session, { taughtFrom: undefined });
  }

  #teach(anchor: number, isOwn: boolean): Teaching | undefined {
    const { session } = this;
    const { board, rules, played } = session;
    if (!method) {
      loadMethod().then(
        () => this.update(),
        () => this.update(() => this.switchOff()),
      );
      return undefined;
    }
    const isKnown = this.view.teaching && board === this.#followed?.board && anchor === this.#followed.anchor;
    const teaching = isKnown
      ? this.view.teaching
      : method.follow(rules.start, rules.goal, played, anchor, isOwn);
    setTeachingState(session, { taughtFrom: teaching?.anchor });
    this.#followed = teaching && { board, anchor: teaching.anchor };
    return teaching;
  }

  /** How many moves the method takes. Its code is fetched at the first move, so that it is here by the win. */
  #countMethodMoves(): number | undefined {
    const { record, rules } = this.session;
    if (!method && record.moves.length > 0 && !this.#hasAskedForMethod) {
      this.#hasAskedForMethod = true;
      void succeeds(loadMethod()).then(() => this.session.record.result && this.update());
    }
    if (record.result) this.#methodMoves ??= method?.countMethodMoves(rules.start, rules.goal);
    return this.#methodMoves;
  }

  /** Once the player is found stuck, that is saved with the game, and holds until another dot is finished. */
  #isStuck(): boolean {
    const { session } = this;
    const { record, board, rules, played, isTiming } = session;
    const { count: finished } = recentlyFinished(board, rules.goal, played, OFFER_MOVES);
    if (!isInProgress(record) || finished < board.cells.length - board.columns) return false;
    if (finished <= (teachingStateOf(record).stuckAt ?? -1)) return true;
    if (finished > (this.#lastGain?.finished ?? -1)) this.#lastGain = undefined;
    this.#lastGain ??= { finished, moves: record.moves.length, ms: record.playedMs };
    const msLeft = this.#lastGain.ms + STUCK_MS - record.playedMs;
    const isStuck = msLeft <= 0 || record.moves.length - this.#lastGain.moves >= STUCK_MOVES;
    if (isStuck) setTeachingState(session, { stuckAt: this.#lastGain.finished });
    // Somebody who only stares at the board is stuck too.
    else if (isTiming) this.#cancelWait = this.services.clock.after(msLeft, () => this.update());
    return isStuck;
  }
}
