import type { Clock } from './services.ts';

const SLICE_MS = 30;

/** Does long work without freezing the page. Wherever `work` yields, it may be paused for a moment. */
export async function inSlices<Result>(work: Generator<void, Result>, clock: Clock): Promise<Result> {
  for (;;) {
    const pauseAt = clock.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (clock.now() < pauseAt);
    await new Promise<void>((resolve) => clock.after(0, resolve));
  }
}
