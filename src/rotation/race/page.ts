import * as v from 'valibot';
import { pack, unpack } from './packed-numbers.ts';
import { type Race, raceId } from './race.ts';
import type { Solve } from './solve.ts';
import { oldestFirst, type Summary, solveId } from './solve.ts';

/** A solve as its page lists it. */
export interface ListedSolve extends Summary {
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
export function pageName(race: Race, { date }: Summary): string {
  return `${raceId(race)}/${date % PAGES_PER_RACE}/`;
}

export function recordingKey(race: Race, summary: Summary): string {
  return RECORDINGS + pageName(race, summary) + solveId(summary);
}

const PAGE = v.object({ version: v.literal(1), solves: v.string() });
export const NUMBERS_PER_SOLVE = 5;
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
export function unpackPage(data: unknown): number[] | undefined {
  if (data === undefined) return [];
  const numbers = v.is(PAGE, data) ? unpack(data.solves) : undefined;
  return numbers && numbers.length % NUMBERS_PER_SOLVE === 0 ? numbers : undefined;
}

/** The solve whose numbers start at `at`. */
export function solveAt(numbers: ArrayLike<number>, at: number): ListedSolve {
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
