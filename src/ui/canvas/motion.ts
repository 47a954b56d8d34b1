const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** A head start of one frame, so that the first frame after a move already shows it. */
const HEAD_START_MS = 16;

/** An animation that starts now. It only tells how far it has come: nothing ever waits for it. */
export class Motion {
  readonly #startedAt = performance.now() - HEAD_START_MS;

  constructor(private readonly durationMs: number) {}

  /** From 0 to 1. */
  progress(now: number): number {
    return reducedMotion.matches || this.durationMs === 0
      ? 1
      : Math.min(1, (now - this.#startedAt) / this.durationMs);
  }
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}
