import type { Clock } from './services.ts';

/** `Clock.now` and `Clock.date` may disagree by this much just because they are read at different moments. */
const SLACK_MS = 1000;

/** Measures the time played. It reads the clock when it is asked, so it needs no timer. */
export class Stopwatch {
  /** The time played before the present run. */
  #earlierMs: number;
  #runningSince?: number;

  constructor(
    ms: number,
    private readonly clock: Clock,
  ) {
    this.#earlierMs = ms;
  }

  get isRunning(): boolean {
    return this.#runningSince !== undefined;
  }

  get ms(): number {
    return this.#earlierMs + (this.#runningSince === undefined ? 0 : this.clock.now() - this.#runningSince);
  }

  setRunning(running: boolean): void {
    this.#earlierMs = this.ms;
    this.#runningSince = running ? this.clock.now() : undefined;
  }
}

/**
 * A clock that never pauses. `Clock.now` stands still while a device sleeps, so the lost time is taken from the
 * date.
 */
export class RunningClock {
  #zero: number;
  /** How far `Clock.date` was ahead of `Clock.now` when they were last read. */
  #lead: number;

  /** `zero` is when it started, by `Clock.now`. */
  constructor(
    zero: number,
    private readonly clock: Clock,
  ) {
    this.#zero = zero;
    this.#lead = clock.date() - clock.now();
  }

  /** When it started. If the date has jumped ahead, that counts as time played. A jump back changes nothing. */
  get zero(): number {
    const jump = this.clock.date() - this.clock.now() - this.#lead;
    if (Math.abs(jump) > SLACK_MS) {
      this.#zero -= Math.max(0, jump);
      this.#lead += jump;
    }
    return this.#zero;
  }
}
