import * as v from 'valibot';
import { pack, unpack } from '../../model/packed-numbers.ts';
import { type Measure, positionOf } from '../../model/statistics.ts';
import { type Race, raceId } from './race.ts';
import { oldestFirst, type Solve, type SolveSummary, scoreOf, solveId } from './solve.ts';

/** A solve as its page lists it. */
export interface ListedSolve extends SolveSummary {
  /** Whether its scramble and moves are stored too. */
  readonly isRecorded: boolean;
}

export function listed({ date, ms, moves, memoMs, dnf, recording }: Solve): ListedSolve {
  return { date, ms, moves, memoMs, dnf, isRecorded: recording !== undefined };
}

export const PAGES = 'race/page/';
export const RECORDINGS = 'race/recording/';

/**
 * A solve's page follows from its date alone, so one transaction can tell whether it is there already.
 * Dividing by a prime fills the pages evenly, however the dates are spaced.
 */
const PAGES_PER_RACE = 127;

/** Such as `5x5/17/`. */
export function pageName(race: Race, { date }: SolveSummary): string {
  return `${raceId(race)}/${date % PAGES_PER_RACE}/`;
}

export function recordingKey(race: Race, summary: SolveSummary): string {
  return RECORDINGS + pageName(race, summary) + solveId(summary);
}

const PAGE = v.object({ version: v.literal(1), solves: v.string() });
const NUMBERS_PER_SOLVE = 5;
const DNF_FLAG = 1;
const RECORDED_FLAG = 2;

/** An empty page is not kept. */
export function savePage(solves: readonly ListedSolve[]): v.InferOutput<typeof PAGE> | undefined {
  if (solves.length === 0) return undefined;
  const numbers = solves.toSorted(oldestFirst).flatMap(({ date, ms, moves, memoMs, dnf, isRecorded }) => {
    return [date, ms, moves, memoMs, (dnf ? DNF_FLAG : 0) + (isRecorded ? RECORDED_FLAG : 0)];
  });
  return { version: 1, solves: pack(numbers) };
}

/** A page's numbers. Undefined if the page is damaged or comes from a newer version. */
function unpackPage(data: unknown): number[] | undefined {
  if (data === undefined) return [];
  const numbers = v.is(PAGE, data) ? unpack(data.solves) : undefined;
  return numbers && numbers.length % NUMBERS_PER_SOLVE === 0 ? numbers : undefined;
}

/** The solve whose numbers start at `at`. */
function solveAt(numbers: ArrayLike<number>, at: number): ListedSolve {
  const flags = numbers[at + 4];
  return {
    date: numbers[at],
    ms: numbers[at + 1],
    moves: numbers[at + 2],
    memoMs: numbers[at + 3],
    dnf: (flags & DNF_FLAG) !== 0,
    isRecorded: (flags & RECORDED_FLAG) !== 0,
  };
}

export function loadPage(data: unknown): ListedSolve[] | undefined {
  const numbers = unpackPage(data);
  if (!numbers) return undefined;
  const length = numbers.length / NUMBERS_PER_SOLVE;
  return Array.from({ length }, (_, index) => solveAt(numbers, index * NUMBERS_PER_SOLVE));
}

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

  has({ date, ms }: SolveSummary): boolean {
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
