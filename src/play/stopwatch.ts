/** Time played. It reads the clock when asked, so it needs no timer. */
export class Stopwatch {
  #banked: number;
  #runningSince?: number;

  constructor(ms: number) {
    this.#banked = ms;
  }

  get isRunning(): boolean {
    return this.#runningSince !== undefined;
  }

  get ms(): number {
    // The system clock can be set back.
    return this.#banked + Math.max(0, Date.now() - (this.#runningSince ?? Number.POSITIVE_INFINITY));
  }

  setRunning(running: boolean): void {
    this.#banked = this.ms;
    this.#runningSince = running ? Date.now() : undefined;
  }
}

/** 83,400 ms is "1:23", or "1:23.4" with tenths. */
export function writeTime(ms: number, withTenths = false): string {
  const seconds = String(Math.floor(ms / 1000) % 60).padStart(2, '0');
  return `${Math.floor(ms / 60_000)}:${seconds}${withTenths ? `.${Math.floor(ms / 100) % 10}` : ''}`;
}
