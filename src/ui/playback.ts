/** Makes one move, and gives the number still to come. */
export type PlaybackStep = () => Promise<number> | number;

interface Run {
  timer?: number;
  pauseMs?: number;
}

const SLOWEST_MS = 500;
const FASTEST_MS = 60;
/** A long way is played faster, so that it takes about this long. */
const WHOLE_MS = 15_000;

/** Plays moves one after another, for a solution or a replay. */
export class Playback {
  #step?: PlaybackStep;
  /** A step that comes back to find another run under way does not go on. */
  #run?: Run;

  constructor(private readonly onChange: () => void) {}

  get isPlaying(): boolean {
    return this.#run !== undefined;
  }

  get isPaused(): boolean {
    return this.#step !== undefined && !this.isPlaying;
  }

  /** Starts a new playback, or with no argument goes on with the paused one. */
  play(step: PlaybackStep | undefined = this.#step): void {
    this.pause();
    this.#step = step;
    if (!step) return;
    const run: Run = {};
    this.#run = run;
    const advance = async (): Promise<void> => {
      const remaining = await step();
      if (run !== this.#run) return;
      run.pauseMs ??= Math.max(FASTEST_MS, Math.min(SLOWEST_MS, WHOLE_MS / remaining));
      if (remaining > 0) run.timer = setTimeout(advance, run.pauseMs);
      else this.end();
      this.onChange();
    };
    // The position that it starts from should be seen first.
    run.timer = setTimeout(advance, SLOWEST_MS / 2);
    this.onChange();
  }

  pause(): void {
    clearTimeout(this.#run?.timer);
    this.#run = undefined;
  }

  end(): void {
    this.pause();
    this.#step = undefined;
  }
}
