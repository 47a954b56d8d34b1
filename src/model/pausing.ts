/** A generator that yields every few milliseconds, so that its caller can pause or abandon it. */
export type Pausing<Result> = Generator<void, Result>;

/** Runs a search to its end, with no pause. */
export function atOnce<Result>(steps: Pausing<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
