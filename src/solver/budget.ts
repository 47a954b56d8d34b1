/** A computation that yields every few milliseconds, so that its caller can abandon it. */
export type Pausing<Result> = Generator<void, Result>;

/** The work between two pauses. A unit of work is about one cell looked at. */
const SLICE = 100_000;

/** The time and the work that a search may use. Either may be infinite. */
export class Budget {
  readonly #timeMs: number;
  readonly #work: number;
  readonly #began: number;
  #spent = 0;
  #nextPause = SLICE;
  #used: number;

  constructor(timeMs: number, work: number) {
    this.#timeMs = timeMs;
    this.#work = work;
    this.#began = timeMs === Infinity ? 0 : Date.now();
    this.#used = timeMs > 0 && work > 0 ? 0 : 1;
  }

  get spent(): number {
    return this.#spent;
  }

  /** The share that was gone at the last pause: 1 or more when the search must end. */
  get used(): number {
    return this.#used;
  }

  /** The work that is likely still to fit, at the pace so far. */
  get left(): number {
    return this.#used === 0 ? this.#work : this.#spent * (1 / this.#used - 1);
  }

  /** Counts work, and tells whether it is time to pause. */
  spend(work: number): boolean {
    this.#spent += work;
    if (this.#spent < this.#nextPause) return false;
    this.#nextPause = this.#spent + SLICE;
    const elapsed = this.#timeMs === Infinity ? 0 : Date.now() - this.#began;
    if (this.#used < 1) this.#used = Math.max(elapsed / this.#timeMs, this.#spent / this.#work);
    return true;
  }
}
