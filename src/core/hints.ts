import type { Clock } from './services.ts';

export type Advice<Move> =
  | {
      readonly kind: 'move';
      readonly move: Move;
      readonly remaining: number;
      readonly isProven: boolean;
      /** All the remaining moves, from an adviser that keeps a plan. */
      readonly way?: readonly Move[];
    }
  /** The position is lost: `count` moves back, `remaining` moves win. */
  | { readonly kind: 'undo'; readonly count: number; readonly remaining: number };

export type Hint<Move> = Advice<Move> | { readonly kind: 'thinking' } | { readonly kind: 'failed' };

/** A puzzle's knowledge of the way to the goal of one game. */
export interface Adviser<Move> {
  /** The best that is known for the present board. */
  advice(): Advice<Move> | undefined;
  /** Searches for a moment, if that may improve the advice. */
  think?(): Promise<void>;
  findPar?(): void;
  /** Ends all searching: the game is no longer on show. */
  close?(): void;
}

/** Makes a change from outside a command, such as on a late reply, unless the game has gone from view. */
export type Update = (change?: () => void) => void;

/** A quicker search passes unmentioned, or the status line would flicker. */
const NOTICEABLE_MS = 300;

/** The one record of the current hint. Its advice is read afresh, so it never shows a way known to be long. */
export class Hints<Move> {
  #request?: { stage: 'asked' | 'thinking' | 'answered' };
  #cancelNotice?: () => void;

  constructor(
    private readonly adviser: Adviser<Move> | undefined,
    private readonly clock: Clock,
    private readonly update: Update,
  ) {}

  get current(): Hint<Move> | undefined {
    const stage = this.#request?.stage;
    if (stage === 'answered') return this.adviser?.advice() ?? { kind: 'failed' };
    return stage === 'thinking' ? { kind: 'thinking' } : undefined;
  }

  /** Calls `then` with the answer, unless something has overtaken the question. */
  ask(then?: (hint: Hint<Move> | undefined) => void): void {
    this.clear();
    const request: { stage: 'asked' | 'thinking' | 'answered' } = { stage: 'asked' };
    this.#request = request;
    const reach = (stage: typeof request.stage): void => {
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

  /** Shows the advice that is known already. */
  show(): void {
    this.#request = { stage: 'answered' };
  }

  /** Drops the hint on show, and any that is on its way. */
  clear(): void {
    this.#cancelNotice?.();
    this.#request = undefined;
  }
}
