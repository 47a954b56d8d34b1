import { InputError } from '../model/input-error.ts';

/** Long enough for any browser to have started the download. */
const RELEASE_AFTER_MS = 10_000;

export function download(name: string, type: string, text: string | string[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text].flat(), { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}

/** What to tell the player about a download. If the game is inside another site's page, that may block it silently. */
export function downloadWords(file: string, contents?: string): string {
  if (window.parent === window) return `Saved ${contents ? `${contents} ` : ''}as ${file}.`;
  const what = contents ? `${contents} as ${file}` : file;
  return `The browser was asked to download ${what}. If no file comes, this site blocks downloads.`;
}

/** A file's text. Unlike `file.text()`, a `FileReader` honours the byte order mark of UTF-16. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new InputError('The file cannot be read.'));
    reader.readAsText(file, 'utf-8');
  });
}
