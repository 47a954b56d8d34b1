import type { Hints, Update } from './hints.ts';
import type { Clock } from './services.ts';
import type { Session } from './session.ts';

export interface PlaybackState {
  /** Whether it plays the record's undone moves, or follows the hints to the goal. */
  readonly source: 'record' | 'solution';
  readonly isPlaying: boolean;
  /** For moves that have times: the `Clock.now` at which their game would have started, were it being played now. */
  readonly origin?: number;
}

/** What a playback needs of the `Game`. */
interface Playable<Move> {
  readonly session: Session<unknown, Move>;
  readonly hints: Hints<Move>;
  advance(move: Move): void;
  undo(): void;
}

/** How long each move is shown while hints are followed. */
const HINT_MS = 500;
const FASTEST_MS = 60;
/** A long solution is played faster, so that it takes about this long. */
const WHOLE_MS = 15_000;

/** Plays moves one after another, for a replay or a solution. */
export class Playback<Move> {
  state?: PlaybackState;
  #cancel?: () => void;
  /** The wait between two moves that have no times. It is fixed at the first move, so that the pace stays even. */
  #pauseMs?: number;

  constructor(
    private readonly game: Playable<Move>,
    private readonly clock: Clock,
    private readonly update: Update,
  ) {}

  play(source: PlaybackState['source']): void {
    this.end();
    const { record, moveCount } = this.game.session;
    const lastAt = record.stamps?.[moveCount - 1];
    const nextAt = record.stamps?.[moveCount];
    // Between two timed moves, it waits as long as the player did. Otherwise it shows the board for a moment first.
    const wait = lastAt === undefined || nextAt === undefined ? this.#slowestMs(source) / 2 : nextAt - lastAt;
    const origin = nextAt === undefined ? undefined : this.clock.now() + wait - nextAt;
    this.state = { source, isPlaying: true, origin };
    this.#wait(wait);
  }

  pause(): void {
    const source = this.state?.source;
    this.end();
    this.state = source && { source, isPlaying: false };
  }

  end(): void {
    this.#cancel?.();
    if (this.state?.isPlaying) this.game.hints.clear();
    this.state = undefined;
    this.#pauseMs = undefined;
  }

  #wait(ms: number): void {
    this.#cancel = this.clock.after(ms, () => {
      if (this.state?.source === 'solution') this.#followHint();
      else this.update(() => this.#followRecord());
    });
  }

  #followRecord(): void {
    const { session } = this.game;
    const { moves, stamps } = session.record;
    const count = session.moveCount;
    if (count < moves.length) this.game.advance(moves[count]);
    if (!session.canRedo) {
      this.end();
    } else if (stamps && this.state?.origin !== undefined) {
      this.#wait(this.state.origin + stamps[count + 1] - this.clock.now());
    } else {
      this.#waitEvenly('record', moves.length - count);
    }
  }

  #followHint(): void {
    const { game } = this;
    game.hints.ask((hint) => {
      if (hint?.kind === 'move') game.advance(hint.move);
      else if (hint?.kind === 'undo') game.undo();
      const hasFailed = hint?.kind !== 'move' && hint?.kind !== 'undo';
      if (hasFailed || game.session.isAtGoal) this.end();
      else this.#waitEvenly('solution', hint.remaining);
      if (hasFailed) game.hints.show();
    });
  }

  #slowestMs(source: PlaybackState['source']): number {
    return source === 'record' ? this.game.session.mode.replayMs : HINT_MS;
  }

  #waitEvenly(source: PlaybackState['source'], remaining: number): void {
    this.#pauseMs ??= Math.max(FASTEST_MS, Math.min(this.#slowestMs(source), WHOLE_MS / remaining));
    this.#wait(this.#pauseMs);
  }
}
