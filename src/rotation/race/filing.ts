import * as v from 'valibot';
import type { Services } from '../../core/services.ts';
import type { SaveKind, Saves } from '../../storage/saves.ts';
import { raceId } from './race.ts';
import { UNFILED_SOLVES } from './saved.ts';
import { loadSolve, oldestFirst, type Solve, saveSolve, solveId } from './solve.ts';
import { SolveStore } from './solve-store.ts';

// The archive answers late, or not at all, and tells no other tab of a change. The saves make up for both.

const SAVED_MARK: SaveKind<number> = { name: 'race-mark', noun: 'note', schema: v.number() };

/** A number that is different after each change to the stored solves, by any tab. */
export function changeMark(saves: Saves): number {
  return saves.read(SAVED_MARK, 'solves') ?? 0;
}

/** The store, with each of its changes marked. `onMarked` is given the mark as it was before. */
export function openSolves({ archive, saves }: Services, onMarked?: (before: number) => void): SolveStore {
  return new SolveStore(archive, () => {
    const before = changeMark(saves);
    saves.write(SAVED_MARK, 'solves', before + 1);
    onMarked?.(before);
  });
}

/** Saves a solve at once, so that a tab that is closed in the next moment cannot lose it. */
export function keepUnfiled(saves: Saves, solve: Solve): void {
  saves.write(UNFILED_SOLVES, idOf(solve), saveSolve(solve));
}

export function dropUnfiled(saves: Saves, solve: Solve): void {
  saves.write(UNFILED_SOLVES, idOf(solve), undefined);
}

/** Those of every race, oldest first. */
export function unfiledSolves(saves: Saves): Solve[] {
  return saves
    .list(UNFILED_SOLVES)
    .flatMap(([, data]) => loadSolve(data) ?? [])
    .sort(oldestFirst);
}

/** Moves the unfiled solves to the archive. Where there is none, they stay among the saves. */
export async function fileSolves(saves: Saves, store: SolveStore): Promise<void> {
  const solves = unfiledSolves(saves);
  if (solves.length === 0 || !(await store.add(solves).catch(() => undefined))) return;
  for (const solve of solves) dropUnfiled(saves, solve);
}

/** The solves of every race, filed or not, oldest first. */
export async function allSolves(services: Services): Promise<Solve[]> {
  const solves = [...unfiledSolves(services.saves), ...(await openSolves(services).listAll())];
  return [...new Map(solves.map((solve) => [idOf(solve), solve])).values()].sort(oldestFirst);
}

function idOf(solve: Solve): string {
  return `${raceId(solve.race)}/${solveId(solve)}`;
}
