import type { Services } from '../../../core/services.ts';
import { calendarDate } from '../../../model/calendar.ts';
import { InputError } from '../../../model/input-error.ts';
import { plural } from '../../../model/words.ts';
import { download } from '../../../platform/files.ts';
import { encodingOf } from '../../../reader/text-encoding.ts';
import { CANNOT_LOAD } from '../../../shell/frames/page.ts';
import { allSolves, fileSolves, openSolves } from '../filing.ts';
import { writeCsv } from '../loopover/csv-row.ts';

// Both give the news for the player, or throw an `InputError` with the reason why they failed.

export async function importFile(
  file: File,
  services: Services,
  show: (done: number) => void,
): Promise<string> {
  const { importSolves, describeImport } = await import('../loopover/import.ts').catch(refuse(CANNOT_LOAD));
  const store = openSolves(services);
  await fileSolves(services.saves, store);
  const report = await importSolves({ size: file.size, text: textOf(file) }, store, (done) => {
    show(done);
    return nextTask();
  }).catch(
    refuse("The solves cannot all be saved: this browser's storage is full or blocked. Keep the file."),
  );
  return describeImport(report);
}

export async function exportCsv(services: Services): Promise<string> {
  const { solves, isWhole } = await allSolves(services);
  const gap = 'The stored solves cannot all be read just now. Reload, and try again.';
  if (solves.length === 0 && !isWhole) throw new InputError(gap);
  if (solves.length === 0) return 'There are no solves to export yet.';
  const name = `solves-${calendarDate(services.clock.date())}.csv`;
  download(name, 'text/csv', writeCsv(solves));
  if (isWhole) return `Saved ${plural(solves.length, 'solve')} as ${name}.`;
  throw new InputError(`Saved only ${plural(solves.length, 'solve')} as ${name}. ${gap}`);
}

/** Gives a reason to a failure that has none for the player. */
function refuse(reason: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof InputError ? error : new InputError(reason);
  };
}

async function* textOf(file: File): AsyncIterable<string> {
  const reader = file.stream().getReader();
  let decoder: TextDecoder | undefined;
  for (;;) {
    const { value } = await reader.read().catch(refuse('The file cannot be read.'));
    if (!value) break;
    decoder ??= new TextDecoder(encodingOf(value));
    yield decoder.decode(value, { stream: true });
  }
  yield decoder?.decode() ?? '';
}

/** Lets the page draw. A timer would do, but it is slowed to a crawl in a background tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}
