import type { Pausing } from '../model/pausing.ts';
import type { Clock } from './services.ts';

const SLICE_MS = 30;

/** Is told how much of some long work is done, from 0 to 1. */
export type Progress = (done: number) => void;

/** Does long work without freezing the page. Wherever `work` yields, it may be paused for a moment. */
export async function inSlices<Result>(
  work: Pausing<Result>,
  clock: Clock,
  onPause?: () => void,
): Promise<Result> {
  for (;;) {
    const pauseAt = clock.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (clock.now() < pauseAt);
    onPause?.();
    await clock.nextTask();
  }
}

/** As `map`, for a list that may be very long. */
export function mapInSlices<Item, Result>(
  items: readonly Item[],
  each: (item: Item) => Result,
  clock: Clock,
  progress?: Progress,
): Promise<Result[]> {
  const results: Result[] = [];
  function* work(): Pausing<Result[]> {
    for (const item of items) {
      results.push(each(item));
      yield;
    }
    return results;
  }
  return inSlices(work(), clock, () => progress?.(results.length / items.length));
}

/** The progress of one step, which takes the whole work from one share to another. */
export function partOf(progress: Progress | undefined, from: number, to: number): Progress {
  return (done) => progress?.(from + (to - from) * done);
}

export function batchesOf<Item>(items: readonly Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
