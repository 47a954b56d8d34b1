import type { Clock } from './services.ts';

export type Advice<Move> =
  | {
      readonly kind: 'move';
      readonly move: Move;
      readonly remaining: number;
      readonly isProven: boolean;
      /** All the remaining moves, if the adviser knows them. */
      readonly way?: readonly Move[];
      /** If there is one, a first press of Hint gives this in place of the move. */
      readonly clue?: string;
    }
  /** The game cannot be won from here. After undoing `count` moves, it can be won in `remaining`. */
  | { readonly kind: 'undo'; readonly count: number; readonly remaining: number };

export type Hint<Move> =
  | Advice<Move>
  /** It shows where the move is to be made, but not which move it is. */
  | { readonly kind: 'clue'; readonly move: Move; readonly clue: string }
  | { readonly kind: 'thinking' }
  | { readonly kind: 'failed' };

/** Knows how to get from the present board to the goal. A referee supplies one for its game. */
export interface Adviser<Move> {
  /** The best advice that is known for the present board. */
  advice(): Advice<Move> | undefined;
  /** Searches for a moment, if that may improve the advice. */
  think?(): Promise<void>;
  findPar?(): void;
  /** Called when the game is no longer on show, to stop any search. */
  close?(): void;
}

/**
 * Runs a late change as a command, such as when a timer or the solver answers. If the game is no longer on show, it
 * does nothing.
 */
export type Update = (change?: () => void) => void;

interface Request {
  stage: 'asked' | 'thinking' | 'answered';
  /** Whether to give a clue in place of the move, if the adviser has one. */
  readonly prefersClue: boolean;
}

/** "Thinking…" is shown only for a search that takes longer than this, or the status line would flicker. */
const NOTICEABLE_MS = 300;

/**
 * Keeps track of the hint that has been asked for. It asks the adviser for each snapshot, so a better answer shows
 * at once.
 */
export class Hints<Move> {
  #request?: Request;
  #cancelNotice?: () => void;

  constructor(
    private readonly adviser: Adviser<Move> | undefined,
    private readonly clock: Clock,
    private readonly update: Update,
  ) {}

  get current(): Hint<Move> | undefined {
    const { stage, prefersClue } = this.#request ?? {};
    if (stage !== 'answered') return stage === 'thinking' ? { kind: 'thinking' } : undefined;
    const advice = this.adviser?.advice();
    if (prefersClue && advice?.kind === 'move' && advice.clue)
      return { kind: 'clue', move: advice.move, clue: advice.clue };
    return advice ?? { kind: 'failed' };
  }

  /** Answers a press of Hint. The first on a board gets a clue, if the adviser has one. */
  press(): void {
    this.#begin({ stage: 'asked', prefersClue: !this.#request });
  }

  /** Asks again for the same kind of hint, a clue or a move, as one that was on show. */
  repeat({ kind }: Hint<Move>): void {
    this.#begin({ stage: 'asked', prefersClue: kind === 'clue' });
  }

  /** Asks for the move itself. `then` gets the answer, unless `clear` or another request comes first. */
  ask(then: (hint: Hint<Move> | undefined) => void): void {
    this.#begin({ stage: 'asked', prefersClue: false }, then);
  }

  /** Shows the advice that is known already. */
  show(): void {
    this.#request = { stage: 'answered', prefersClue: false };
  }

  /** Drops the hint on show, and any that is on its way. */
  clear(): void {
    this.#cancelNotice?.();
    this.#request = undefined;
  }

  #begin(request: Request, then?: (hint: Hint<Move> | undefined) => void): void {
    this.clear();
    this.#request = request;
    const reach = (stage: Request['stage']): void => {
      if (this.#request !== request) return;
      this.#cancelNotice?.();
      this.update(() => {
        request.stage = stage;
        if (stage === 'answered') then?.(this.current);
      });
    };
    this.#cancelNotice = this.clock.after(NOTICEABLE_MS, () => reach('thinking'));
    void Promise.resolve(this.adviser?.think?.()).then(() => reach('answered'));
  }
}
