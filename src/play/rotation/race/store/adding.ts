import type { Change } from '../../../storage/archive.ts';
import { type Solve, saveSolve, solveId } from '../solve/solve.ts';
import { type ListedSolve, pageName, recordingKey } from './page.ts';

export interface Added {
  /** How many solves were new. */
  added: number;
  /** How many were there already, and have now gained their scramble and moves. */
  completed: number;
}

/** Few enough to be written between two frames. */
const KEYS_PER_WRITE = 100;

/** Splits solves into batches for one page each, as they are asked for: all at once would hold up the screen. */
export function* batchesByPage(solves: readonly Solve[]): Iterable<Solve[]> {
  const filling = new Map<string, Solve[]>();
  for (const solve of solves) {
    const name = pageName(solve.race, solve);
    const batch = filling.get(name) ?? [];
    filling.set(name, batch);
    if (batch.push(solve) === KEYS_PER_WRITE) yield batch.splice(0);
  }
  yield* [...filling.values()].filter((batch) => batch.length > 0);
}

/**
 * Lists and counts the solves that a page lacks, and gives the recordings to write. `stored` is what the archive
 * has under each solve's recording key. That is never replaced, even if it cannot be read.
 */
export function addToPage(
  page: Map<string, ListedSolve>,
  solves: readonly Solve[],
  stored: ReadonlyMap<string, unknown>,
  counts: Added,
): Change[] {
  return solves.flatMap((solve): Change[] => {
    const { race, date, ms, moves, memoMs, dnf, recording } = solve;
    const known = page.get(solveId(solve));
    const isRecorded = recording !== undefined;
    if (known && (known.isRecorded || !isRecorded)) return [];
    counts[known ? 'completed' : 'added']++;
    page.set(solveId(solve), { date, ms, moves, memoMs, dnf, isRecorded });
    const key = recordingKey(race, solve);
    return isRecorded && stored.get(key) === undefined ? [[key, saveSolve(solve)]] : [];
  });
}
