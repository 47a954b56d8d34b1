import type { Controller } from './controller.ts';
import type { AnyPuzzle } from './level.ts';
import type { RecentEntry } from './recent-games.ts';
import { continues, type GameRecord, isSameDeal } from './record.ts';
import type { SlotEntry } from './slots.ts';

type AnyRecord = GameRecord<unknown>;

export interface RestoredGames {
  /** How many of the backup's open games met another in their place, and went to Recent games. */
  readonly displaced: number;
  readonly isSaved: boolean;
}

/** Adds a backup's games to a puzzle's. No game here is replaced, except by its own continuation. */
export async function restoreGames(
  controller: Controller,
  puzzle: AnyPuzzle,
  backup: { open: readonly SlotEntry[]; recent: readonly RecentEntry[] },
): Promise<RestoredGames> {
  const { recent, services } = controller;
  const { saves } = services;
  const kinds = puzzle.games;
  const slots = controller.slotsOf(puzzle);
  const recentHere = await recent.list(puzzle).catch(() => []);
  const news = newsFilter([
    ...slots.list().map(([, record]) => record),
    ...recentHere.map(([, game]) => game.record),
  ]);
  const upgraded = slots.withoutEnded(backup.open);

  const [arriving, displaced]: SlotEntry[][] = [[], []];
  for (const [slot, theirs] of upgraded.open) {
    const here = saves.read(kinds.open, slot);
    const record = news(theirs);
    const isSameGame = here && (continues(theirs, here) || continues(here, theirs));
    if (isSameGame && theirs.hinted && !record) saves.write(kinds.open, slot, { ...here, hinted: true });
    if (!record) continue;
    if (isSameGame) arriving.push([slot, { ...record, hinted: record.hinted || here.hinted }]);
    else if (isVacant(here) && slots.exists(slot)) arriving.push([slot, record]);
    else if (record.moves.length > 0) displaced.push([slot, record]);
  }

  const { fit, rest } = slots.byRoom(arriving, slots.list());
  const parked = [...fit.filter(([slot, record]) => !saves.writeIfRoom(kinds.open, slot, record)), ...rest];
  const offered = new Set(fit.map(([, record]) => record.previous?.recent));
  const idsHere = new Set(recentHere.map(([id]) => id));
  const older = [...backup.recent, ...upgraded.recent].flatMap(([id, game]): RecentEntry[] => {
    const record = news(game.record);
    if (
      !record ||
      (offered.has(id) && !idsHere.has(id) && saves.writeIfRoom(kinds.recent, id, { ...game, record }))
    )
      return [];
    return [[idsHere.has(id) ? recent.newId() : id, { ...game, record }]];
  });
  const archived = [
    ...older,
    ...parked.map((game) => slots.parked(game)),
    ...displaced.map((game): RecentEntry => [recent.newId(), slots.describe(game)]),
  ];
  const isSaved =
    archived.length === 0 ||
    (await recent.archive(puzzle, archived)) ||
    archived.map(([id, game]) => saves.write(kinds.recent, id, game)).every(Boolean);
  return { displaced: displaced.length, isSaved };
}

/**
 * Gives nothing for a record that a known game is, or has gone on from. Any other comes back as it is, except
 * that a scramble which has been counted here is not counted again.
 */
function newsFilter(known: readonly AnyRecord[]): (record: AnyRecord) => AnyRecord | undefined {
  const byStart = new Map<string, AnyRecord[]>();
  for (const record of known) byStart.set(record.start, [...(byStart.get(record.start) ?? []), record]);
  return (record) => {
    const sameDeal = byStart.get(record.start)?.filter((other) => isSameDeal(other, record)) ?? [];
    if (sameDeal.some((other) => continues(other, record))) return undefined;
    return { ...record, counted: record.counted || sameDeal.some((other) => other.counted) };
  };
}

function isVacant(record: AnyRecord | undefined): boolean {
  return !record || (record.deal === 'free' && record.moves.length === 0);
}
