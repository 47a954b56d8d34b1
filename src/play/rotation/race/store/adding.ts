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
export const KEYS_PER_WRITE = 100;

/** Splits solves into batches, each of which belongs on one page. */
export function batchesByPage(solves: readonly Solve[]): Solve[][] {
  const batches: Solve[][] = [];
  const filling = new Map<string, Solve[]>();
  for (const solve of solves) {
    const name = pageName(solve.race, solve);
    let batch = filling.get(name);
    if (!batch || batch.length === KEYS_PER_WRITE) {
      batch = [];
      filling.set(name, batch);
      batches.push(batch);
    }
    batch.push(solve);
  }
  return batches;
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
