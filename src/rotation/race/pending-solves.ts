import * as v from 'valibot';
import type { Services } from '../../core/services.ts';
import type { SaveKind, Saves } from '../../storage/saves.ts';
import { SolveList } from './page.ts';
import { type Race, raceId } from './race.ts';
import { PENDING_SOLVES } from './saved.ts';
import {
  attemptId,
  loadSolve,
  oldestFirst,
  type Solve,
  type SolveSummary,
  saveSolve,
  solveId,
} from './solve.ts';
import { SolveStore } from './solve-store.ts';

// The archive answers late or not at all, and does not tell other browser tabs of a change. So a new solve first
// waits in localStorage, and a mark there announces each change.

const SAVED_MARK: SaveKind<number> = { name: 'race-mark', noun: 'note', schema: v.number() };

/** A number that is different after each change to the stored solves, by any tab. */
export function changeMark(saves: Saves): number {
  return saves.read(SAVED_MARK, 'solves') ?? 0;
}

/** Opens the store of solves, so that each change updates the mark. `onMarked` is given the mark as it was before. */
export function openSolves({ archive, saves }: Services, onMarked?: (before: number) => void): SolveStore {
  return new SolveStore(archive, () => {
    const before = changeMark(saves);
    saves.write(SAVED_MARK, 'solves', before + 1);
    onMarked?.(before);
  });
}

/** Saves a solve at once, so that a tab that is closed in the next moment cannot lose it. */
export function keepPending(saves: Saves, solve: Solve): void {
  saves.write(PENDING_SOLVES, savedIdOf(solve), saveSolve(solve));
}

/** Drops these solves, and any other finish of the same games. */
export function dropPending(saves: Saves, solves: readonly Solve[]): void {
  const attempts = new Set(solves.map(attemptId));
  for (const solve of loadPending(saves))
    if (attempts.has(attemptId(solve))) saves.write(PENDING_SOLVES, savedIdOf(solve), undefined);
}

/** Those of one race, or of all, oldest first. */
export function pendingSolves(saves: Saves, race?: Race): Solve[] {
  const solves = loadPending(saves).filter((solve) => !race || raceId(solve.race) === raceId(race));
  return [...new Map(solves.map((solve) => [attemptId(solve), solve])).values()].sort(oldestFirst);
}

/** Moves the pending solves to the archive, if it will take them. Returns how many it already had. */
export async function archivePending(saves: Saves, store: SolveStore): Promise<number> {
  const solves = pendingSolves(saves);
  const archived = solves.length > 0 && (await store.add(solves).catch(() => undefined));
  if (!archived) return 0;
  dropPending(saves, solves);
  return solves.length - archived.added;
}

/** A listed solve with its recording, if it has one. */
export async function wholeSolve(services: Services, race: Race, listed: SolveSummary): Promise<Solve> {
  const pending = pendingSolves(services.saves, race).find((solve) => solveId(solve) === solveId(listed));
  return pending ?? openSolves(services).get(race, listed);
}

/** The solves of one race, pending or archived. The list is not whole if some of the archive cannot be read. */
export async function solvesOfRace(
  services: Services,
  race: Race,
): Promise<{ solves: SolveList; isWhole: boolean }> {
  const pending = pendingSolves(services.saves, race);
  const stored = await openSolves(services)
    .list(race)
    .catch(() => undefined);
  const archived = stored ?? SolveList.ofPages([]);
  const solves = archived.plus(pending.filter((solve) => !archived.has(solve)));
  return { solves, isWhole: stored?.unreadablePages === 0 };
}

/** The solves of every race, pending or archived, oldest first. */
export async function allSolves(services: Services): Promise<{ solves: Solve[]; isWhole: boolean }> {
  const pending = pendingSolves(services.saves);
  const archived = await openSolves(services)
    .listAll()
    .catch(() => undefined);
  const solves = new Map([...pending, ...(archived?.solves ?? [])].map((solve) => [savedIdOf(solve), solve]));
  return { solves: [...solves.values()].sort(oldestFirst), isWhole: archived?.hasUnreadable === false };
}

function loadPending(saves: Saves): Solve[] {
  return saves.list(PENDING_SOLVES).flatMap(([, data]) => loadSolve(data) ?? []);
}

/** A solve's id in localStorage. */
export function savedIdOf(solve: Solve): string {
  return `${raceId(solve.race)}/${solveId(solve)}`;
}
