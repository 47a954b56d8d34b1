const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** A head start of one frame, so that the first frame after a move already shows it. */
const HEAD_START_MS = 16;

/** The timing of an animation that starts now. It only says how far it has come: nothing ever waits for it. */
export class Tween {
  readonly #startedAt = performance.now() - HEAD_START_MS;

  constructor(private readonly durationMs: number) {}

  /** Runs from 0 to 1. For a player who has asked for less motion, it is 1 at once. */
  progress(now: number): number {
    if (reducedMotion.matches || this.durationMs === 0) return 1;
    return Math.min(1, (now - this.#startedAt) / this.durationMs);
  }
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}
