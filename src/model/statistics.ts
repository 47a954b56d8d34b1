/** The score of a solve that did not finish: worse than any other. Other scores are whole numbers. */
export const DNF = Number.POSITIVE_INFINITY;

/** A single counts as an average of 1. */
const SIZES = [1, 5, 12, 50, 100];

export interface Average {
  readonly size: number;
  /** Undefined until there are `size` scores. */
  readonly now: number | undefined;
  readonly best: number | undefined;
}

export interface NewBest {
  readonly size: number;
  readonly best: number;
  readonly previous: number;
}

/** The single and the averages of a list of times or move counts, which is given oldest first. */
export class Statistics {
  readonly #rolling = SIZES.map((size) => new RollingAverage(size));

  constructor(scores: ArrayLike<number>) {
    const all = new Float64Array(scores);
    for (const average of this.#rolling) average.add(all);
  }

  get averages(): Average[] {
    return this.#rolling.map(({ size, isFull, now, best }) => ({
      size,
      now: isFull ? now : undefined,
      best: isFull ? best : undefined,
    }));
  }

  /** Adds the newest score, and returns the records that it broke. A first result breaks none. */
  add(score: number): NewBest[] {
    return this.#rolling.flatMap((average) => {
      const previous = average.best;
      average.add(Float64Array.of(score));
      const { size, best } = average;
      return previous !== DNF && best < previous ? [{ size, best, previous }] : [];
    });
  }
}

/** Keeps the latest scores sorted and summed, so that one more costs no sorting. */
class RollingAverage {
  readonly size: number;
  now = DNF;
  best = DNF;
  readonly #dropped: number;
  /** The latest scores as a ring buffer, in which each new one takes the place of the oldest. */
  readonly #ring: Float64Array;
  readonly #sorted: Float64Array;
  #count = 0;
  #sum = 0;

  constructor(size: number) {
    this.size = size;
    this.#dropped = size === 1 ? 0 : Math.ceil(size / 20);
    this.#ring = new Float64Array(size);
    this.#sorted = new Float64Array(size);
  }

  get isFull(): boolean {
    return this.#count >= this.size;
  }

  add(scores: Float64Array): void {
    const { size } = this;
    for (let index = 0; index < scores.length; index++) {
      const slot = this.#count++ % size;
      const oldest = this.#ring[slot];
      this.#ring[slot] = scores[index];
      this.#sum += finite(scores[index]) - finite(oldest);
      replaceInOrder(this.#sorted, oldest, scores[index]);
      this.now = this.isFull ? trimmedMean(this.#sorted, this.#sum, this.#dropped) : DNF;
      this.best = Math.min(this.best, this.now);
    }
  }
}

/** The mean without the best and worst scores. `sum` is that of all scores other than DNFs. */
function trimmedMean(sorted: Float64Array, sum: number, dropped: number): number {
  const last = sorted.length - 1;
  if (sorted[last - dropped] === DNF) return DNF;
  let kept = sum;
  for (let rank = 0; rank < dropped; rank++) kept -= sorted[rank] + finite(sorted[last - rank]);
  return kept / (sorted.length - 2 * dropped);
}

function finite(score: number): number {
  return score === DNF ? 0 : score;
}

function replaceInOrder(sorted: Float64Array, old: number, score: number): void {
  let at = positionOf(sorted, old);
  for (; at > 0 && sorted[at - 1] > score; at--) sorted[at] = sorted[at - 1];
  for (; at < sorted.length - 1 && sorted[at + 1] < score; at++) sorted[at] = sorted[at + 1];
  sorted[at] = score;
}

/** Where a value first stands among sorted numbers that include it. */
export function positionOf(sorted: Float64Array, value: number): number {
  let at = 0;
  for (let end = sorted.length - 1; at < end; ) {
    const middle = (at + end) >> 1;
    if (sorted[middle] < value) at = middle + 1;
    else end = middle;
  }
  return at;
}

export type Measure = 'time' | 'moves';

/** "Single", "Average of 5". */
export function averageName(size: number): string {
  return size === 1 ? 'Single' : `Average of ${size}`;
}

/** A single as it stands, or an average of `size` rounded to hundredths. */
export function writeScore(score: number | undefined, measure: Measure, size = 1): string {
  if (score === undefined) return '–';
  if (score === DNF) return 'DNF';
  if (measure === 'time') return writeTime(size === 1 ? score : Math.round(score / 10) * 10);
  return size === 1 ? String(score) : score.toFixed(2);
}

/** Milliseconds cut to hundredths: "9.07", "1:09.07", "1:01:09.07". */
export function writeTime(ms: number): string {
  const units = [ms / 3_600_000, (ms / 60_000) % 60, (ms / 1000) % 60, (ms / 10) % 100];
  const [hours, minutes, seconds, hundredths] = units.map((unit) =>
    String(Math.floor(unit)).padStart(2, '0'),
  );
  return `${hours}:${minutes}:${seconds}.${hundredths}`.replace(/^[0:]+(?=\d)/, '');
}

interface TrendPoint {
  /** The number of the last solve in the group, counted from 1. */
  readonly number: number;
  readonly mean: number;
}

/** The scores from `first` on, as the means of at most `most` groups of neighbours. DNFs are left out. */
export function trendOf(scores: Float64Array, first: number, most: number): TrendPoint[] {
  const size = Math.ceil((scores.length - first) / most);
  const points: TrendPoint[] = [];
  for (let at = first; at < scores.length; at += size) {
    const group = scores.subarray(at, at + size);
    const finished = group.filter((score) => score !== DNF);
    const sum = finished.reduce((total, score) => total + score, 0);
    if (finished.length > 0) points.push({ number: at + group.length, mean: sum / finished.length });
  }
  return points;
}
