import { encodingOf } from '../reader/text-encoding.ts';

/** Long enough for any browser to have started the download. */
const RELEASE_AFTER_MS = 10_000;

export function download(name: string, type: string, text: string | string[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text].flat(), { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}

/** What to say of a download. A page that frames this one may block it without a sign. */
export function downloadWords(file: string, contents?: string): string {
  if (window.parent === window) return `Saved ${contents ? `${contents} ` : ''}as ${file}.`;
  const what = contents ? `${contents} as ${file}` : file;
  return `The browser was asked to download ${what}. If no file comes, this site blocks downloads.`;
}

/** A file's text, even if an editor has saved it again as UTF-16. */
export async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
