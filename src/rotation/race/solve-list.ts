import { type Measure, positionOf } from '../../model/statistics.ts';
import { type ListedSolve, listed, NUMBERS_PER_SOLVE, solveAt, unpackPage } from './page.ts';
import type { Solve } from './solve.ts';
import { type Summary, scoreOf } from './solve.ts';

/** One race's solves, oldest first. They stay as numbers, since an object for each would slow the opening of Race. */
export class SolveList {
  readonly length: number;

  private constructor(
    private readonly numbers: Float64Array,
    /** Where each solve starts in `numbers`. */
    private readonly starts: Uint32Array,
    /** The solves that have come since the pages were read. */
    private readonly newer: readonly ListedSolve[],
    /** Pages that are damaged or come from a newer version. Their solves are missing from the list. */
    readonly unreadablePages: number,
  ) {
    this.length = starts.length + newer.length;
  }

  static ofPages(savedPages: readonly unknown[]): SolveList {
    const pages = savedPages.map(unpackPage).filter((page) => page !== undefined);
    const numbers = join(pages);
    return new SolveList(numbers, startsByDate(numbers), [], savedPages.length - pages.length);
  }

  /** A list never changes, so this gives a longer one. */
  plus(solves: readonly Solve[]): SolveList {
    return new SolveList(
      this.numbers,
      this.starts,
      [...this.newer, ...solves.map(listed)],
      this.unreadablePages,
    );
  }

  /** The oldest solve is at 0. */
  at(index: number): ListedSolve {
    const start = this.starts[index];
    return start === undefined ? this.newer[index - this.starts.length] : solveAt(this.numbers, start);
  }

  has({ date, ms }: Summary): boolean {
    return this.starts.some((start) => this.numbers[start] === date && this.numbers[start + 1] === ms);
  }

  /** What `Statistics` and a chart take. */
  scores(measure: Measure): Float64Array {
    const scores = new Float64Array(this.length);
    for (let index = 0; index < scores.length; index++) scores[index] = scoreOf(this.at(index), measure);
    return scores;
  }
}

function join(pages: readonly number[][]): Float64Array {
  const numbers = new Float64Array(pages.reduce((sum, page) => sum + page.length, 0));
  let end = 0;
  for (const page of pages) {
    numbers.set(page, end);
    end += page.length;
  }
  return numbers;
}

/** Sorts the bare dates and looks each solve up among them, which is much quicker than a sort with a callback. */
function startsByDate(numbers: Float64Array): Uint32Array {
  const dates = new Float64Array(numbers.length / NUMBERS_PER_SOLVE);
  for (let index = 0; index < dates.length; index++) dates[index] = numbers[index * NUMBERS_PER_SOLVE];
  dates.sort();
  const starts = new Uint32Array(dates.length);
  const ties = new Uint32Array(dates.length);
  for (let start = 0; start < numbers.length; start += NUMBERS_PER_SOLVE) {
    const position = positionOf(dates, numbers[start]);
    starts[position + ties[position]++] = start;
  }
  return starts;
}
