import type { Controller } from '../../../core/controller.ts';
import { InputError } from '../../../model/input-error.ts';
import { plural } from '../../../model/words.ts';
import { archivePending, openSolves } from '../pending-solves.ts';
import { byRace, type Solve } from '../solve.ts';
import type { Added, OnProgress, SolveStore } from '../solve-store.ts';
import { CsvReader } from './csv-reader.ts';
import type { ImportReader, Refusal } from './entry.ts';
import { JsonReader } from './json-reader.ts';

interface TextFile {
  /** In bytes. */
  readonly size: number;
  /** Its text: all of it, or that of its first `bytes`. */
  read(bytes?: number): Promise<string>;
}

/** About 250,000 solves of 5x5 as JSON, and 500,000 as CSV. */
const LARGEST_MEGABYTES = { JSON: 500, CSV: 25 };

/** Few enough characters to be read between two frames. */
const SLICE = 128 * 1024;

const MOST_NAMED_RACES = 8;

/** The part of the progress bar that reading takes. Saving takes the rest. */
const READING = 0.5;

/** The Import solves command. Returns the news for the player, or rejects with the reason why it failed. */
export function importFile(controller: Controller, file: TextFile, onProgress: OnProgress): Promise<string> {
  return controller.runAsync(async (context) => {
    const store = openSolves(context);
    await archivePending(context.saves, store);
    try {
      return describeImport(await importSolves(file, store, onProgress));
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(
        "The solves cannot all be saved: this browser's storage is full or blocked. Keep the file.",
      );
    }
  });
}

/**
 * Adds the solves in either of Loopover's exports, or in ours. The whole file is read before anything is saved, so
 * a file that is bad as a whole throws an `InputError` and changes nothing. A bad solve or row is only left out.
 * `onProgress` should give the page time to draw.
 */
export async function importSolves(
  file: TextFile,
  store: SolveStore,
  onProgress: OnProgress,
): Promise<ImportReport> {
  const { solves, skipped } = await readSolves(file, (done) => onProgress(READING * done));
  if (solves.length === 0 && skipped.length > 0 && skipped.every(({ place }) => place)) {
    throw new InputError(`No solve in this file could be read. It has ${describeSkipped(skipped)}.`);
  }
  const { added, completed, races } = await saveByRace(solves, store, (done) =>
    onProgress(READING + (1 - READING) * done),
  );
  const known = solves.length - added - completed;
  return {
    added,
    completed,
    races,
    skipped: known > 0 ? [{ reason: 'already here', count: known }, ...skipped] : skipped,
  };
}

async function saveByRace(
  solves: readonly Solve[],
  store: SolveStore,
  onProgress: OnProgress,
): Promise<Omit<ImportReport, 'skipped'>> {
  const report = { added: 0, completed: 0, races: [] as [string, number][] };
  let saved = 0;
  for (const [name, own] of byRace(solves)) {
    const { added, completed } = await store.add(own, (done) =>
      onProgress((saved + done * own.length) / solves.length),
    );
    saved += own.length;
    report.added += added;
    report.completed += completed;
    if (added > 0) report.races.push([name, added]);
  }
  return report;
}

async function readSolves(
  file: TextFile,
  onProgress: OnProgress,
): Promise<{ solves: Solve[]; skipped: Skipped[] }> {
  checkSize(file, 'JSON');
  const solves: Solve[] = [];
  const skipped = new Map<string, Skipped>();
  // A wrong file is refused by its opening, without waiting for the rest.
  const reader = readerFor(file, await file.read(SLICE));
  const text = await file.read();
  for (let start = 0; start <= text.length; start += SLICE) {
    const slice = text.slice(start, start + SLICE);
    for (const entry of reader.read(slice, slice.length < SLICE)) {
      if ('reason' in entry) {
        const same = skipped.get(entry.reason) ?? { ...entry, count: 0 };
        skipped.set(entry.reason, { ...same, count: same.count + 1 });
      } else solves.push(entry);
    }
    await onProgress((start + slice.length) / text.length);
  }
  return { solves, skipped: [...skipped.values()] };
}

function readerFor(file: TextFile, firstSlice: string): ImportReader {
  const text = firstSlice.trimStart();
  if (text === '') throw new InputError('The file is empty.');
  if (text.startsWith('[')) return new JsonReader();
  if (text.startsWith('{')) {
    throw new InputError('This JSON file is not a list of solves. If it is a backup, restore it instead.');
  }
  if (text.startsWith('PK\x03\x04')) {
    throw new InputError('This is a workbook or a zip file. Save the solves as CSV, and import that.');
  }
  const reader = new CsvReader(firstSlice);
  checkSize(file, 'CSV');
  return reader;
}

function checkSize({ size }: TextFile, format: keyof typeof LARGEST_MEGABYTES): void {
  if (size <= LARGEST_MEGABYTES[format] * 1e6) return;
  const { JSON: json, CSV: csv } = LARGEST_MEGABYTES;
  throw new InputError(`The file is too large: the limit is ${json} MB for JSON and ${csv} MB for CSV.`);
}

/** The solves that were left out for one reason. `place` is that of the first. */
export interface Skipped extends Refusal {
  readonly count: number;
}

interface ImportReport extends Readonly<Added> {
  /** The name of each race that has gained solves, and how many. */
  readonly races: readonly (readonly [race: string, count: number])[];
  readonly skipped: readonly Skipped[];
}

/** "Imported 9 solves. Left out 2: 2 already here. The new solves are under 4 × 4, Normal." */
export function describeImport({ added, completed, races, skipped }: ImportReport): string {
  const sentences = [`Imported ${plural(added, 'solve')}.`];
  if (completed > 0) sentences.push(`Added the replay to ${plural(completed, 'solve')} already here.`);
  const total = skipped.reduce((sum, { count }) => sum + count, 0);
  if (total > 0) sentences.push(`Left out ${total}: ${describeSkipped(skipped)}.`);
  if (added > 0)
    sentences.push(`The new ${added > 1 ? 'solves are' : 'solve is'} under ${describeRaces(races)}.`);
  return sentences.join(' ');
}

function describeRaces(races: ImportReport['races']): string {
  if (races.length === 1) return races[0][0];
  const named = races.slice(0, MOST_NAMED_RACES).map(([race, count]) => `${race} (${count})`);
  const others = races.length - named.length;
  return [...named, ...(others > 0 ? [`and ${plural(others, 'other race')}`] : [])].join('; ');
}

function describeSkipped(skipped: readonly Skipped[]): string {
  return skipped
    .map(({ count, reason, place }) => {
      const where = count > 1 ? `the first is ${place}` : place;
      return place ? `${count} ${reason} (${where})` : `${count} ${reason}`;
    })
    .join('; ');
}
