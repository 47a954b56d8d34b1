import { InputError, quote, succeeds } from '../model/input-error.ts';
import { plural, sentences } from '../model/words.ts';
import type { Collection } from '../storage/archive.ts';
import { type BackupEntry, readBackup, writeBackup } from '../storage/backup.ts';
import { type AnyKind, type SaveKind, validated } from '../storage/saves.ts';
import { slotIfOld } from './archived-slots.ts';
import type { CommandContext } from './command-context.ts';
import type { Controller } from './controller.ts';
import { kindsInStore, kindsOtherThanGames, tidyGames, upgrade } from './housekeeping.ts';
import type { Puzzle } from './level.ts';
import { SAVED_NOTICES } from './notices.ts';
import type { GameRecord } from './record.ts';
import type { AddedGames } from './saved-games.ts';
import { logGames, SAVED_EARLIER_LOG, SAVED_SCRAMBLE_LOG } from './scramble-log.ts';
import type { Clock } from './services.ts';
import { mapInSlices, type Progress, partOf } from './slices.ts';

// The commands Back up, Restore and Reset progress. Each reports anything that it could not do.

const OLDER_GAMES = 'the older games in Recent games';
const SAVES = "the saves in this browser's storage";
/** How far a restore has come once the file is checked, and once the games here are read for comparison. */
const CHECKED = 0.5;
const COMPARED = 0.7;

/** A backup's ids and values, by the name of their kind. */
type Found = Map<string, [string, unknown][]>;

interface Backup {
  /** The file's text. */
  readonly pieces: string[];
  /** The parts of storage that could not be reached, in words for the player. It is empty if all could be. */
  readonly unreached: string;
  /** Whether it lacks something that is damaged, or from a newer version. */
  readonly hasUnreadable: boolean;
}

export function backUp(controller: Controller, progress?: Progress): Promise<Backup> {
  return controller.runInTurn(async (context) => {
    const { saves, levels, games } = context;
    const kinds = kindsInStore(levels);
    const entries: BackupEntry[] = [];
    const add = (shelf: string, all: Iterable<readonly [string, unknown]>): void => {
      for (const [id, data] of all) entries.push({ shelf, id, data });
    };
    const unreached = saves.isReachable ? [] : [SAVES];
    let hasUnreadable = kinds.some((kind) => saves.hasUnreadable(kind));
    for (const kind of kinds) add(kind.name, saves.list(kind));
    for (const puzzle of levels.puzzles) {
      const recent = await games.recent(puzzle, { progress });
      for (const entry of recent.games) {
        // An old game is still its slot's, wherever it is kept.
        const slot = slotIfOld(puzzle, entry, context.clock.date());
        if (slot) add(slot.kind.name, [[slot.id, entry[1].record]]);
        else add(puzzle.games.recent.name, [entry]);
      }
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
export function restore(controller: Controller, text: string, progress?: Progress): Promise<string> {
  return controller.runInTurn(async (context) => {
    const { saves, levels, games, clock } = context;
    const kinds = kindsOtherThanGames(levels);
    const collections = await loadCollections(context);
    // Earlier releases could back up a game with an impossible date. That must not spoil the whole file, so such a
    // game passes here and is set aside later.
    const gameKinds = levels.puzzles.flatMap(({ games }) => [games.open, games.recent]);
    const lenient = gameKinds.map((kind) => ({ ...kind, isValid: undefined }));
    const holders = [...kinds, ...lenient, ...collections];
    const found = await checkEntries(readBackup(text), holders, clock, partOf(progress, 0, CHECKED));
    for (const puzzle of levels.puzzles) redirectOldGames(puzzle, found, context);
    const valuesOf = <Value>({ name }: SaveKind<Value> | Collection<Value>): [string, Value][] =>
      found.get(name) as [string, Value][];

    // This makes room first. The backup's games are then stored last, since they can go to the archive if they do
    // not fit.
    await tidyGames(context);
    const listing = { progress: partOf(progress, CHECKED, COMPARED) };
    const recent = await Promise.all(levels.puzzles.map((puzzle) => games.recent(puzzle, listing)));
    // Notices are not restored: one that was given in another browser is still new in this one.
    const values = kinds
      .filter((kind) => kind !== SAVED_NOTICES)
      .flatMap((kind) => valuesOf(kind).map(([id, value]) => ({ kind, id, value })));
    const merges = await mapInSlices(values, ({ kind, id, value }) => saves.merge(kind, id, value), clock);
    const added: AddedGames[] = [];
    for (const [index, puzzle] of levels.puzzles.entries()) {
      const theirs = { slots: valuesOf(puzzle.games.open), recent: valuesOf(puzzle.games.recent) };
      added.push(await games.add(puzzle, theirs, recent[index].games, partOf(progress, COMPARED, 1)));
      const records = [
        ...theirs.slots.map(([, record]) => record),
        ...theirs.recent.map(([, { record }]) => record),
      ];
      await logGames(context, puzzle.readRules, records);
    }
    upgrade(context);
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

/** Sends a backup's old games straight to the archive, as localStorage may have no room for them on their way. */
function redirectOldGames(puzzle: Puzzle, found: Found, { saves, games }: CommandContext): void {
  for (const kind of puzzle.oldGames?.kinds ?? []) {
    const others: [string, unknown][] = [];
    for (const [id, record] of found.get(kind.name) ?? []) {
      // If the slot here has a game, the two have to be compared.
      const entry = !saves.read(kind, id) && games.entryIfOld(puzzle, { kind, id }, record as GameRecord);
      if (entry) found.get(puzzle.games.recent.name)?.push([...entry]);
      else others.push([id, record]);
    }
    found.set(kind.name, others);
  }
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
  return controller.runInTurn(async (context) => {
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
async function checkEntries(
  entries: readonly BackupEntry[],
  holders: readonly (AnyKind | Collection<unknown>)[],
  clock: Clock,
  progress: Progress,
): Promise<Found> {
  const found = new Map(holders.map(({ name }): [string, [string, unknown][]] => [name, []]));
  const check = ({ shelf, id, data }: BackupEntry): void => {
    const holder = holders.find(({ name }) => name === shelf);
    const value = holder && ('check' in holder ? holder.check(data) : validated(holder, id, data));
    if (value === undefined)
      throw new InputError(
        `The backup is damaged: its ${holder?.noun ?? 'entry'} ${quote(id)} cannot be read.`,
      );
    found.get(shelf)?.push([id, value]);
  };
  await mapInSlices(entries, check, clock, progress);
  return found;
}
