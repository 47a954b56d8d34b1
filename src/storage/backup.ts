import * as v from 'valibot';
import { attempt, InputError } from '../model/input-error.ts';

const APP = 'gradual-insanity';
const BACKUP_VERSION = 4;
const MEGABYTE = 1024 * 1024;
/** About the longest text that a browser can hold. */
const LARGEST_BACKUP = 500 * MEGABYTE;

const HEADER = v.object({ app: v.literal(APP), version: v.number() });
const BODY = v.object({
  version: v.picklist([1, 2, 3, BACKUP_VERSION]),
  saves: v.array(v.object({ shelf: v.string(), id: v.string(), data: v.unknown() })),
});

/** One saved thing. `shelf` is the name of its kind. */
export type BackupEntry = v.InferOutput<typeof BODY>['saves'][number];

/** The text of a backup file, in pieces. */
export function writeBackup(entries: readonly BackupEntry[]): string[] {
  const lines = entries.map((entry, index) => (index > 0 ? ',\n' : '') + JSON.stringify(entry));
  return [`{"app":"${APP}","version":${BACKUP_VERSION},"saves":[\n`, ...lines, '\n]}\n'];
}

export function checkBackupSize(bytes: number): void {
  if (bytes <= LARGEST_BACKUP) return;
  throw new InputError(`The file is too large: a backup is at most ${LARGEST_BACKUP / MEGABYTE} MB.`);
}

/** Throws, with the cause, unless the text is a backup. Its entries have yet to be checked. */
export function readBackup(file: string): BackupEntry[] {
  const text = file.trim();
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
