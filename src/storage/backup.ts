import * as v from 'valibot';
import type { Controller } from '../core/controller.ts';
import { KINDS_BESIDE_GAMES, loadCollections, tidySaves } from '../core/progress.ts';
import { restoreGames } from '../core/restore-games.ts';
import type { Clock } from '../core/services.ts';
import { attempt, InputError, quote } from '../model/input-error.ts';
import { plural } from '../model/words.ts';
import { ALL_PUZZLES } from '../puzzles.ts';
import type { Collection } from './archive.ts';
import { checked, type SaveKind } from './saves.ts';

const APP = 'gradual-insanity';
const BACKUP_VERSION = 2;
const MEGABYTE = 1024 * 1024;
/** About the longest text that a browser can hold. */
const LARGEST_BACKUP = 500 * MEGABYTE;
/** Checking a large file pauses after this long, so that the page stays alive. */
const SLICE_MS = 30;

const HEADER = v.object({ app: v.literal(APP), version: v.number() });
const BODY = v.object({
  version: v.picklist([1, BACKUP_VERSION]),
  saves: v.array(v.object({ shelf: v.string(), id: v.string(), data: v.unknown() })),
});

type Entry = v.InferOutput<typeof BODY>['saves'][number];
type Holder = SaveKind<unknown> | Collection<unknown>;

/** The text of a backup, in pieces. */
export async function writeBackup({ services, recent }: Controller): Promise<string[]> {
  const entries: string[] = [];
  const add = ({ name }: Holder, all: Iterable<readonly [string, unknown]>): void => {
    for (const [id, data] of all) entries.push(JSON.stringify({ shelf: name, id, data }));
  };
  for (const kind of KINDS_BESIDE_GAMES) add(kind, services.saves.list(kind));
  for (const puzzle of ALL_PUZZLES) {
    add(puzzle.games.open, services.saves.list(puzzle.games.open));
    add(puzzle.games.recent, await recent.list(puzzle));
  }
  for (const collection of await loadCollections(services)) {
    for await (const batch of collection.dump())
      add(
        collection,
        batch.map((data, index) => [`${entries.length + index}`, data]),
      );
  }
  const pieces = entries.map((entry, index) => (index > 0 ? `,\n${entry}` : entry));
  return [`{"app":"${APP}","version":${BACKUP_VERSION},"saves":[\n`, ...pieces, '\n]}\n'];
}

export function checkBackupSize(bytes: number): void {
  if (bytes <= LARGEST_BACKUP) return;
  throw new InputError(`The file is too large: a backup is at most ${LARGEST_BACKUP / MEGABYTE} MB.`);
}

/** Merges a backup with what is saved, and says how that went. A bad file changes nothing. */
export async function restoreBackup(controller: Controller, text: string): Promise<string> {
  const { services } = controller;
  const entries = readEntries(text.trim());
  const collections = await loadCollections(services);
  const gameKinds = ALL_PUZZLES.flatMap(({ games }) => [games.open, games.recent]);
  const found = await checkEntries(
    entries,
    [...KINDS_BESIDE_GAMES, ...gameKinds, ...collections],
    services.clock,
  );
  const valuesOf = <Value>(holder: SaveKind<Value> | Collection<Value>): [string, Value][] =>
    (found.get(holder.name) ?? []) as [string, Value][];

  // Old games here make room first. Then the backup's games come last, as only they can go to the archive.
  await tidySaves(controller);
  const stored = KINDS_BESIDE_GAMES.flatMap((kind) =>
    valuesOf(kind).map(([id, value]) => services.saves.merge(kind, id, value)),
  );
  let displaced = 0;
  for (const puzzle of ALL_PUZZLES) {
    const games = await restoreGames(controller, puzzle, {
      open: valuesOf(puzzle.games.open),
      recent: valuesOf(puzzle.games.recent),
    });
    stored.push(games.isSaved);
    displaced += games.displaced;
  }
  for (const collection of collections) {
    const items = valuesOf(collection).map(([, item]) => item);
    if (items.length > 0) await collection.add(items).catch(() => stored.push(false));
  }
  await tidySaves(controller);
  controller.refresh();
  if (stored.includes(false)) {
    return 'The backup is restored for this visit only, as not all of it can be saved. Keep the file.';
  }
  const kept = ` Your games here go on. Recent games, under Open a puzzle, has ${plural(displaced, 'more game')} from it.`;
  return `The backup is restored, and merged with what was here.${displaced > 0 ? kept : ''}`;
}

function readEntries(text: string): Entry[] {
  if (text === '') throw new InputError('The file is empty.');
  const json: unknown = attempt(() => JSON.parse(text));
  if (json === undefined && text.startsWith('{')) {
    throw new InputError('The file is cut off or damaged: it is not complete JSON.');
  }
  if (!v.is(HEADER, json)) throw new InputError('The file is not a Gradual Insanity backup.');
  if (json.version > BACKUP_VERSION) throw new InputError('The backup is from a newer version of the game.');
  if (!v.is(BODY, json)) throw new InputError('The backup is damaged: its list of saves cannot be read.');
  return json.saves;
}

/** The entries' ids and values, by the name of what holds them. */
async function checkEntries(
  entries: readonly Entry[],
  holders: readonly Holder[],
  clock: Clock,
): Promise<Map<string, [string, unknown][]>> {
  const found = new Map(holders.map(({ name }): [string, [string, unknown][]] => [name, []]));
  let pauseAt = clock.now() + SLICE_MS;
  for (const { shelf, id, data } of entries) {
    const holder = holders.find(({ name }) => name === shelf);
    const value = holder && ('check' in holder ? holder.check(data) : checked(holder, id, data));
    if (value === undefined) {
      throw new InputError(
        `The backup is damaged: its ${holder?.noun ?? 'entry'} ${quote(id)} cannot be read.`,
      );
    }
    found.get(shelf)?.push([id, value]);
    if (clock.now() < pauseAt) continue;
    await new Promise<void>((resolve) => clock.after(0, resolve));
    pauseAt = clock.now() + SLICE_MS;
  }
  return found;
}
