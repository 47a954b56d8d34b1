import * as v from 'valibot';
import { type Race, raceId } from '../race.ts';
import { pack, unpack } from '../solve/packed-numbers.ts';
import { LARGEST_NUMBER, oldestFirst, type Summary, solveId } from '../solve/solve.ts';

/** A solve as its page lists it. */
export interface ListedSolve extends Summary {
  /** Whether its scramble and moves are stored too. */
  readonly isRecorded: boolean;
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

/** Undefined if the page is damaged or comes from a newer version. */
export function loadPage(data: unknown): ListedSolve[] | undefined {
  if (data === undefined) return [];
  const numbers = v.is(PAGE, data) ? unpack(data.solves) : undefined;
  if (!numbers || numbers.length % NUMBERS_PER_SOLVE !== 0) return undefined;
  const solves: ListedSolve[] = [];
  for (let at = 0; at < numbers.length; at += NUMBERS_PER_SOLVE) {
    const date = numbers[at];
    const ms = numbers[at + 1];
    const moves = numbers[at + 2];
    const memoMs = numbers[at + 3];
    const flags = numbers[at + 4];
    if (Math.max(date, ms, moves, memoMs) > LARGEST_NUMBER || flags > DNF_FLAG + RECORDED_FLAG)
      return undefined;
    const dnf = (flags & DNF_FLAG) !== 0;
    solves.push({ date, ms, moves, memoMs, dnf, isRecorded: (flags & RECORDED_FLAG) !== 0 });
  }
  return solves;
}
