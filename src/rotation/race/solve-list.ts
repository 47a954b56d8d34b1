import { type Measure, positionOf } from '../../model/statistics.ts';
import { type ListedSolve, NUMBERS_PER_SOLVE, solveAt, unpackPage } from './page.ts';
import { type Summary, scoreOf } from './solve.ts';

/** One race's solves, oldest first. They stay as numbers, since an object for each would slow the opening of Race. */
export class SolveList {
  readonly length: number;
  /** Pages that are damaged or come from a newer version. Their solves are missing from the list. */
  readonly unreadablePages: number;
  readonly #numbers: Float64Array;
  /** Where each solve starts in `#numbers`. */
  readonly #starts: Uint32Array;

  constructor(savedPages: readonly unknown[]) {
    const pages = savedPages.map(unpackPage).filter((page) => page !== undefined);
    this.unreadablePages = savedPages.length - pages.length;
    this.#numbers = join(pages);
    this.#starts = startsByDate(this.#numbers);
    this.length = this.#starts.length;
  }

  /** As in an array, -1 is the last: the newest solve. */
  at(index: number): ListedSolve | undefined {
    const start = this.#starts.at(index);
    return start === undefined ? undefined : solveAt(this.#numbers, start);
  }

  has({ date, ms }: Summary): boolean {
    return this.#starts.some((start) => this.#numbers[start] === date && this.#numbers[start + 1] === ms);
  }

  /** What `Statistics` and a chart take. */
  scores(measure: Measure): Float64Array {
    const scores = new Float64Array(this.length);
    for (let index = 0; index < scores.length; index++) {
      scores[index] = scoreOf(solveAt(this.#numbers, this.#starts[index]), measure);
    }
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
