import type { Update } from '../../core/guide.ts';
import { isFirstTime } from '../../core/preferences.ts';
import { isInProgress } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import { succeeds } from '../../model/input-error.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import type { Teaching } from './follow.ts';

/** A player is stuck who has only the last row wrong, this many moves or this long after it first was so. */
const STUCK_MOVES = 6;
const STUCK_MS = 30_000;
/** The offer stands for this many moves, so that a quick player has time to read it. */
const OFFER_MOVES = 8;

export interface TutorView {
  /** The step that Teach me is on. */
  readonly teaching?: Teaching;
  readonly suggestsTeaching: boolean;
  /** After a win: how many moves the method takes from the same start. */
  readonly methodMoves?: number;
}

let method: typeof import('./follow.ts') | undefined;

/** Fetches the method, which a first board does without. */
export async function loadMethod(): Promise<void> {
  method = await import('./follow.ts');
}

/** Teach me for one game: it follows the player while it is on, and notices when it would help. */
export class Tutor {
  view: TutorView = { suggestsTeaching: false };
  #followed?: { readonly board: Pattern; readonly anchor: number };
  #lastRowSince?: { readonly moves: number; readonly ms: number };
  #offeredAt?: number;
  #cancelWait?: () => void;
  #methodMoves?: number;
  #hasAskedForMethod = false;

  constructor(
    private readonly session: Session<Pattern, Move>,
    private readonly services: Services,
    private readonly update: Update,
  ) {}

  /** Brings `view` up to date. */
  follow(): void {
    const { taughtFrom } = this.session.record;
    this.#cancelWait?.();
    this.view =
      taughtFrom === undefined
        ? { suggestsTeaching: this.#suggests(), methodMoves: this.#measure() }
        : { suggestsTeaching: false, teaching: this.#teach(taughtFrom) };
  }

  #teach(anchor: number): Teaching | undefined {
    const { session } = this;
    const { board, rules, played } = session;
    this.#offeredAt = undefined;
    if (!method) {
      const switchOff = (): void => session.teachFrom(undefined);
      loadMethod().then(
        () => this.update(),
        () => this.update(switchOff),
      );
      return undefined;
    }
    const isKnown = this.view.teaching && board === this.#followed?.board && anchor === this.#followed.anchor;
    const teaching = isKnown ? this.view.teaching : method.follow(rules.start, rules.goal, played, anchor);
    session.teachFrom(teaching?.anchor);
    this.#followed = teaching && { board, anchor: teaching.anchor };
    return teaching;
  }

  /** The method is fetched at the first move, so that it is here for the win. Without it, there is no measure. */
  #measure(): number | undefined {
    const { record, rules } = this.session;
    if (!method && record.moves.length > 0 && !this.#hasAskedForMethod) {
      this.#hasAskedForMethod = true;
      void succeeds(loadMethod()).then(() => this.session.record.result && this.update());
    }
    if (record.result) this.#methodMoves ??= method?.countMethodMoves(rules.start, rules.goal);
    return this.#methodMoves;
  }

  #suggests(): boolean {
    const { record } = this.session;
    if (!isInProgress(record)) return false;
    if (this.#offeredAt === undefined && this.#isStuck() && isFirstTime(this.services.saves, 'teach me'))
      this.#offeredAt = record.moves.length;
    return this.#offeredAt !== undefined && Math.abs(record.moves.length - this.#offeredAt) < OFFER_MOVES;
  }

  #isStuck(): boolean {
    const { record, board, rules, isTiming } = this.session;
    if (!hasOnlyLastRowWrong(board, rules.goal)) return false;
    this.#lastRowSince ??= { moves: record.moves.length, ms: record.playedMs };
    const msLeft = this.#lastRowSince.ms + STUCK_MS - record.playedMs;
    // Somebody who only stares at the board is stuck too.
    if (msLeft > 0 && isTiming) this.#cancelWait = this.services.clock.after(msLeft, () => this.update());
    return msLeft <= 0 || record.moves.length - this.#lastRowSince.moves >= STUCK_MOVES;
  }
}

/** Where most players get stuck. It stands apart from the method, so that asking does not load it. */
export function hasOnlyLastRowWrong(board: Pattern, goal: Pattern): boolean {
  const firstWrong = board.cells.findIndex((label, cell) => label !== goal.cells[cell]);
  return firstWrong >= board.cells.length - board.columns;
}
