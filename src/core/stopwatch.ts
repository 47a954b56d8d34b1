import type { Clock } from './services.ts';

/** The two clocks may disagree by this much through having been read at different moments. */
const SLACK_MS = 1000;

/** Time played. It reads the steady clock when asked, so it needs no timer. */
export class Stopwatch {
  #banked: number;
  #runningSince?: number;

  constructor(
    ms: number,
    private readonly clock: Clock,
  ) {
    this.#banked = ms;
  }

  get isRunning(): boolean {
    return this.#runningSince !== undefined;
  }

  get ms(): number {
    return this.#banked + (this.#runningSince === undefined ? 0 : this.clock.now() - this.#runningSince);
  }

  setRunning(running: boolean): void {
    this.#banked = this.ms;
    this.#runningSince = running ? this.clock.now() : undefined;
  }
}

/** A clock that never pauses. The steady clock stands still while a device sleeps, so the date makes that up. */
export class RunningClock {
  #zero: number;
  /** How far the date was ahead of the steady clock at the last look. */
  #lead: number;

  /** `zero` is when it started, by the steady clock. */
  constructor(
    zero: number,
    private readonly clock: Clock,
  ) {
    this.#zero = zero;
    this.#lead = clock.date() - clock.now();
  }

  /** A date that has run ahead adds to the time. One that was set back takes nothing away. */
  get zero(): number {
    const jump = this.clock.date() - this.clock.now() - this.#lead;
    if (Math.abs(jump) > SLACK_MS) {
      this.#zero -= Math.max(0, jump);
      this.#lead += jump;
    }
    return this.#zero;
  }
}
