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

export interface BrokenRecord {
  readonly size: number;
  readonly best: number;
  readonly previous: number;
}

/** The single and the averages of a list of times or move counts, which is given oldest first. */
export class Statistics {
  readonly #rolling = SIZES.map((size) => new RollingAverage(size));

  constructor(scores: readonly number[]) {
    for (const average of this.#rolling) {
      for (let index = 0; index < scores.length; index++) average.add(scores[index]);
    }
  }

  get averages(): Average[] {
    return this.#rolling.map(({ size, now, best }) => ({ size, now, best }));
  }

  /** Adds the newest score, and tells which records it broke. A first result has none to break. */
  add(score: number): BrokenRecord[] {
    return this.#rolling.flatMap((average) => {
      const previous = average.best ?? DNF;
      average.add(score);
      const best = average.best ?? DNF;
      return previous !== DNF && best < previous ? [{ size: average.size, best, previous }] : [];
    });
  }
}

/** Keeps the latest scores sorted and summed, so that one more costs no sorting. */
class RollingAverage implements Average {
  readonly size: number;
  now: number | undefined;
  best: number | undefined;
  readonly #dropped: number;
  readonly #inTurn: Float64Array;
  readonly #sorted: Float64Array;
  #count = 0;
  #sum = 0;

  constructor(size: number) {
    this.size = size;
    this.#dropped = size === 1 ? 0 : Math.ceil(size / 20);
    this.#inTurn = new Float64Array(size);
    this.#sorted = new Float64Array(size);
  }

  add(score: number): void {
    const turn = this.#count++ % this.size;
    const oldest = this.#inTurn[turn];
    this.#inTurn[turn] = score;
    this.#sum += finite(score) - finite(oldest);
    replaceInOrder(this.#sorted, oldest, score);
    if (this.#count < this.size) return;
    const now = this.#trimmedMean();
    this.now = now;
    if (this.best === undefined || now < this.best) this.best = now;
  }

  #trimmedMean(): number {
    const sorted = this.#sorted;
    const last = this.size - 1;
    if (sorted[last - this.#dropped] === DNF) return DNF;
    let sum = this.#sum;
    for (let rank = 0; rank < this.#dropped; rank++) sum -= sorted[rank] + finite(sorted[last - rank]);
    return sum / (this.size - 2 * this.#dropped);
  }
}

function finite(score: number): number {
  return score === DNF ? 0 : score;
}

function replaceInOrder(sorted: Float64Array, old: number, score: number): void {
  let at = sorted.indexOf(old);
  for (; at > 0 && sorted[at - 1] > score; at--) sorted[at] = sorted[at - 1];
  for (; at < sorted.length - 1 && sorted[at + 1] < score; at++) sorted[at] = sorted[at + 1];
  sorted[at] = score;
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
