import * as v from 'valibot';
import { InputError, quote } from '../model/input-error.ts';
import { counted } from '../model/words.ts';
import { attempt } from './attempt.ts';
import type { GameRecord } from './record.ts';
import { checked, FORMAT_VERSION, type Saves } from './saves.ts';
import { SHELVES } from './shelves.ts';

const APP = 'gradual-insanity';
const MEGABYTE = 1024 * 1024;
const LARGEST_BACKUP = 5 * MEGABYTE;

const HEADER = v.object({ app: v.literal(APP), version: v.number() });
const BODY = v.object({
  version: v.literal(FORMAT_VERSION),
  saves: v.array(v.object({ shelf: v.string(), id: v.string(), data: v.unknown() })),
});

export function writeBackup(saves: Saves): string {
  const all = SHELVES.flatMap((shelf) =>
    saves.list(shelf).map(([id, data]) => ({ shelf: shelf.name, id, data })),
  );
  return `${JSON.stringify({ app: APP, version: FORMAT_VERSION, saves: all })}\n`;
}

export function checkBackupSize(bytes: number): void {
  if (bytes <= LARGEST_BACKUP) return;
  throw new InputError(`The file is too large: a backup is at most ${LARGEST_BACKUP / MEGABYTE} MB.`);
}

/** Merges a backup with what is saved, and says how that went. A bad file changes nothing. */
export function restoreBackup(saves: Saves, text: string): string {
  const entries = readEntries(text.trim()).map(({ shelf: name, id, data }) => {
    const shelf = SHELVES.find((candidate) => candidate.name === name);
    const value = shelf && checked(shelf, id, data);
    if (shelf && value !== undefined) return { shelf, id, value };
    throw new InputError(
      `The backup is damaged: its ${shelf?.holds ?? 'entry'} ${quote(id)} cannot be read.`,
    );
  });
  const stored = entries.map(({ shelf, id, value }) => saves.merge(shelf, id, value));
  if (stored.includes(false))
    return 'The backup is restored for this visit only, as not all of it can be saved. Keep the file.';
  const outranked = entries.filter(
    ({ shelf, id, value }) => shelf.holds === 'game' && startOf(saves.read(shelf, id)) !== startOf(value),
  ).length;
  const kept = outranked > 0 ? ` ${counted(outranked, 'game')} in it gave way to play in progress here.` : '';
  return `The backup is restored, and merged with what was here.${kept}`;
}

function startOf(game: unknown): string {
  return (game as GameRecord<unknown>).start;
}

function readEntries(text: string): v.InferOutput<typeof BODY>['saves'] {
  if (text === '') throw new InputError('The file is empty.');
  const json: unknown = attempt(() => JSON.parse(text));
  if (json === undefined && text.startsWith('{')) {
    throw new InputError('The file is cut off or damaged: it is not complete JSON.');
  }
  if (!v.is(HEADER, json)) throw new InputError('The file is not a Gradual Insanity backup.');
  if (json.version > FORMAT_VERSION) throw new InputError('The backup is from a newer version of the game.');
  if (!v.is(BODY, json)) throw new InputError('The backup is damaged: its list of saves cannot be read.');
  return json.saves;
}
