import type { Pausing } from '../../model/pausing.ts';

/** The work between two looks at the clock. It is small, because code that is not yet compiled is slow. */
const WORK_PER_CHECK = 20_000;
const WORK_PER_PAUSE = 1_000_000;
const MS_PER_PAUSE = 3;

/** The time and the work that a search may use. Either may be infinite. */
export class Budget {
  readonly #timeMs: number;
  readonly #work: number;
  #began: number;
  #spent = 0;
  #used: number;
  #nextCheck = WORK_PER_CHECK;
  #nextPause = { spent: WORK_PER_PAUSE, elapsed: MS_PER_PAUSE };

  constructor(timeMs: number, work: number) {
    this.#timeMs = timeMs;
    this.#work = work;
    this.#began = this.#now();
    this.#used = timeMs > 0 && work > 0 ? 0 : 1;
  }

  get spent(): number {
    return this.#spent;
  }

  /** The share that was gone at the last check: 1 when the search must end. */
  get used(): number {
    return this.#used;
  }

  /** The work that is likely still to fit, at the pace so far. */
  get left(): number {
    return this.#used === 0 ? this.#work : this.#spent * (1 / this.#used - 1);
  }

  /** Counts work, and returns whether it is time to pause. */
  spend(work: number): boolean {
    this.#spent += work;
    return this.#spent >= this.#nextCheck && this.#check();
  }

  /** Runs a search with the clock stopped at each pause, since the caller may keep it waiting there. */
  *excludingPauses<Result>(steps: Pausing<Result>): Pausing<Result> {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      const paused = this.#now();
      yield;
      this.#began += this.#now() - paused;
    }
  }

  #check(): boolean {
    const spent = this.#spent;
    const elapsed = this.#now() - this.#began;
    this.#nextCheck = spent + WORK_PER_CHECK;
    if (this.#used < 1) {
      this.#used = Math.min(1, Math.max(this.#used, elapsed / this.#timeMs, spent / this.#work));
    }
    if (spent < this.#nextPause.spent && elapsed < this.#nextPause.elapsed) return false;
    this.#nextPause = { spent: spent + WORK_PER_PAUSE, elapsed: elapsed + MS_PER_PAUSE };
    return true;
  }

  #now(): number {
    return this.#timeMs === Infinity ? 0 : Date.now();
  }
}
