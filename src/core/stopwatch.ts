/** Time played. It reads the clock when asked, so it needs no timer. */
export class Stopwatch {
  #banked: number;
  #runningSince?: number;

  /** `now` must be a steady clock: the system's can jump. */
  constructor(
    ms: number,
    private readonly now: () => number,
  ) {
    this.#banked = ms;
  }

  get isRunning(): boolean {
    return this.#runningSince !== undefined;
  }

  get ms(): number {
    return this.#banked + (this.#runningSince === undefined ? 0 : this.now() - this.#runningSince);
  }

  setRunning(running: boolean): void {
    this.#banked = this.ms;
    this.#runningSince = running ? this.now() : undefined;
  }
}

/** 83,400 ms is "1:23". */
export function writeMinutes(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;
}
