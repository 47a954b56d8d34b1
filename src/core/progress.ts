import { InputError, quote, succeeds } from '../model/input-error.ts';
import { plural, sentences } from '../model/words.ts';
import type { Collection } from '../storage/archive.ts';
import { type BackupEntry, readBackup, writeBackup } from '../storage/backup.ts';
import { type AnyKind, type SaveKind, validated } from '../storage/saves.ts';
import type { CommandContext } from './command-context.ts';
import type { Controller } from './controller.ts';
import { kindsOtherThanGames, tidyGames, upgrade } from './housekeeping.ts';
import { SAVED_NOTICES } from './notices.ts';
import type { AddedGames } from './saved-games.ts';
import { logGames, SAVED_EARLIER_LOG, SAVED_SCRAMBLE_LOG } from './scramble-log.ts';
import { inSlices } from './slices.ts';

// The commands Back up, Restore and Reset progress. Each reports anything that it could not do.

const OLDER_GAMES = 'the older games in Recent games';
const SAVES = "the saves in this browser's storage";

interface Backup {
  /** The file's text. */
  readonly pieces: string[];
  /** The parts of storage that could not be reached, in words for the player. It is empty if all could be. */
  readonly unreached: string;
  /** Whether it lacks something that is damaged, or from a newer version. */
  readonly hasUnreadable: boolean;
}

export function backUp(controller: Controller): Promise<Backup> {
  return controller.runAsync(async (context) => {
    const { saves, levels, games } = context;
    const kinds = [...kindsOtherThanGames(levels), ...levels.puzzles.map((puzzle) => puzzle.games.open)];
    const entries: BackupEntry[] = [];
    const add = (shelf: string, all: Iterable<readonly [string, unknown]>): void => {
      for (const [id, data] of all) entries.push({ shelf, id, data });
    };
    const unreached = saves.isReachable ? [] : [SAVES];
    let hasUnreadable = kinds.some((kind) => saves.hasUnreadable(kind));
    for (const kind of kinds) add(kind.name, saves.list(kind));
    for (const puzzle of levels.puzzles) {
      const recent = await games.recent(puzzle);
      add(puzzle.games.recent.name, recent.games);
      if (recent.isUnreachable) unreached.push(OLDER_GAMES);
      hasUnreadable ||= recent.hasUnreadable;
    }
    for (const collection of await loadCollections(context)) {
      const dump = await collection.dump().catch(() => undefined);
      add(collection.name, dump?.items.map((data, index) => [`${entries.length + index}`, data]) ?? []);
      if (!dump) unreached.push(`the ${collection.noun}s`);
      hasUnreadable ||= dump?.hasUnreadable ?? false;
    }
    return { pieces: writeBackup(entries), unreached: inWords(unreached), hasUnreadable };
  });
}

/** Merges a backup with what is saved, and says how that went. A bad file changes nothing. */
export function restore(controller: Controller, text: string): Promise<string> {
  return controller.runAsync(async (context) => {
    const { saves, levels, games } = context;
    const kinds = kindsOtherThanGames(levels);
    const collections = await loadCollections(context);
    // Earlier releases could back up a game with an impossible date. That must not spoil the whole file, so such a
    // game passes here and is set aside later.
    const gameKinds = levels.puzzles.flatMap(({ games }) => [games.open, games.recent]);
    const lenient = gameKinds.map((kind) => ({ ...kind, isValid: undefined }));
    const checking = checkEntries(readBackup(text), [...kinds, ...lenient, ...collections]);
    const found = await inSlices(checking, context.clock);
    const valuesOf = <Value>({ name }: SaveKind<Value> | Collection<Value>): [string, Value][] =>
      found.get(name) as [string, Value][];

    // This makes room first. The backup's games are then stored last, since they can go to the archive if they do
    // not fit.
    await tidyGames(context);
    const recent = await Promise.all(levels.puzzles.map((puzzle) => games.recent(puzzle)));
    // Notices are not restored: one that was given in another browser is still new in this one.
    const merges = kinds
      .filter((kind) => kind !== SAVED_NOTICES)
      .flatMap((kind) => valuesOf(kind).map(([id, value]) => saves.merge(kind, id, value)));
    const added = levels.puzzles.map((puzzle, index) =>
      games.add(puzzle, valuesOf(puzzle.games.open), valuesOf(puzzle.games.recent), recent[index].games),
    );
    upgrade(context);
    for (const { games: kinds, readRules } of levels.puzzles) {
      const recentRecords = valuesOf(kinds.recent).map(([, { record }]) => record);
      const records = [...valuesOf(kinds.open).map(([, record]) => record), ...recentRecords];
      logGames(saves, readRules, records);
    }
    const isStored = (await tidyGames(context)) && merges.every(Boolean);
    const unstored: string[] = [];
    for (const collection of collections) {
      const items = valuesOf(collection).map(([, item]) => item);
      if (!(await succeeds(collection.add(items)))) unstored.push(`${collection.noun}s`);
    }

    const sum = (name: keyof AddedGames): number => added.reduce((total, each) => total + each[name], 0);
    return sentences(
      isStored
        ? `${unstored.length > 0 ? 'Part of the' : 'The'} backup is restored, and merged with what was here.`
        : 'The backup is restored for this visit only, as not all of it can be saved.',
      unstored.length > 0 && `Not all of its ${inWords(unstored)} could be stored.`,
      (!isStored || unstored.length > 0) && 'Keep the file.',
      sum('displaced') > 0 &&
        `Your games here go on. Recent games, under More, has ${plural(sum('displaced'), 'more game')} from it.`,
      sum('damaged') > 0 && `It had ${plural(sum('damaged'), 'damaged game')}, now set aside.`,
    );
  });
}

export function resetWarning(controller: Controller): string {
  const names = controller.read(({ levels }) =>
    levels.features.flatMap(({ progress }) => progress?.names ?? []),
  );
  return `This forgets ${inWords(['all games', ...names])}. Your settings, and what you have made, stay.`;
}

/**
 * Forgets all games and what they have earned. If some could not be removed, it rejects with a message that says
 * which.
 */
export function resetProgress(controller: Controller): Promise<void> {
  return controller.runAsync(async (context) => {
    const { saves, levels, games } = context;
    const collections = await loadCollections(context);
    const kinds = [
      ...levels.features.flatMap(({ progress }) => progress?.kinds ?? []),
      SAVED_SCRAMBLE_LOG,
      SAVED_EARLIER_LOG,
    ];
    const left = kinds.filter((kind) => !saves.clear(kind)).map(() => SAVES);
    for (const cleared of await Promise.all(levels.puzzles.map((puzzle) => games.clear(puzzle)))) {
      if (!cleared.saves) left.push(SAVES);
      if (!cleared.archive) left.push(OLDER_GAMES);
    }
    for (const collection of collections) {
      if (!(await succeeds(collection.clear()))) left.push(`the ${collection.noun}s`);
    }
    if (left.length === 0) return;
    throw new InputError(
      `Not all is forgotten: ${inWords(left)} could not all be reached, and may return. Reload, and reset again.`,
    );
  });
}

function loadCollections(context: CommandContext): Promise<Collection<unknown>[]> {
  return Promise.all(context.levels.features.flatMap((feature) => feature.loadCollection?.(context) ?? []));
}

function inWords(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(new Set(names));
}

/** Checks a backup's entries, and groups them by their kind's name. Throws at the first that is damaged. */
function* checkEntries(
  entries: readonly BackupEntry[],
  holders: readonly (AnyKind | Collection<unknown>)[],
): Generator<void, Map<string, [string, unknown][]>> {
  const found = new Map(holders.map(({ name }): [string, [string, unknown][]] => [name, []]));
  for (const { shelf, id, data } of entries) {
    const holder = holders.find(({ name }) => name === shelf);
    const value = holder && ('check' in holder ? holder.check(data) : validated(holder, id, data));
    if (value === undefined)
      throw new InputError(
        `The backup is damaged: its ${holder?.noun ?? 'entry'} ${quote(id)} cannot be read.`,
      );
    found.get(shelf)?.push([id, value]);
    yield;
  }
  return found;
}
