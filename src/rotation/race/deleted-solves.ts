import type { Services } from '../../core/services.ts';
import { DAY_MS } from '../../model/calendar.ts';
import type { SavesReader } from '../../storage/saves.ts';
import { keepPending, savedIdOf } from './pending-solves.ts';
import { type Race, raceId } from './race.ts';
import { DELETED_SOLVES } from './saved.ts';
import { loadSolve, type Solve, saveSolve } from './solve.ts';

const KEPT_MS = 2 * DAY_MS;

export function keepDeleted({ saves, clock }: Services, solve: Solve): void {
  // The times keep the deletions in order, even if the system's clock is put back.
  const at = Math.max(clock.date(), (lastDeleted(saves, solve.race)?.at ?? 0) + 1);
  saves.write(DELETED_SOLVES, savedIdOf(solve), { at, solve: saveSolve(solve) });
}

export function lastDeleted(
  saves: SavesReader,
  race: Race,
): { id: string; at: number; solve: unknown } | undefined {
  return saves
    .list(DELETED_SOLVES)
    .flatMap(([id, deleted]) => (id.startsWith(`${raceId(race)}/`) ? [{ id, ...deleted }] : []))
    .sort((a, b) => a.at - b.at)
    .at(-1);
}

/** Puts the solve that was deleted last among those that are on their way to the archive. */
export function restoreDeleted({ saves }: Services, race: Race): void {
  const deleted = lastDeleted(saves, race);
  if (!deleted) return;
  const solve = loadSolve(deleted.solve);
  if (solve) keepPending(saves, solve);
  saves.write(DELETED_SOLVES, deleted.id, undefined);
}

export function dropOldDeleted({ saves, clock }: Services): void {
  for (const [id, { at }] of saves.list(DELETED_SOLVES))
    if (clock.date() - at > KEPT_MS) saves.write(DELETED_SOLVES, id, undefined);
}
