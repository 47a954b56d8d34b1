import { createReadStream } from 'node:fs';
import { LONGEST_TEXT } from '../../model/rotation/board-text.ts';
import { readLines } from '../lines.ts';

export interface PuzzleLine {
  /** Counted from 1, blank lines and comments included. */
  readonly number: number;
  readonly text: string;
}

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The lines of a file that should hold a puzzle, one at a time. The file `-` is standard input. */
export async function* puzzleLines(file: string): AsyncGenerator<PuzzleLine> {
  let number = 0;
  try {
    for await (const text of readLines(file === '-' ? process.stdin : createReadStream(file), LONGEST_TEXT)) {
      number++;
      if (!isSkipped(text)) yield { number, text };
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${JSON.stringify(file)}: ${REASONS[code] ?? message}.`);
  }
}

/** A "#" without a space after it starts a link. A line that was cut may only look blank. */
function isSkipped(text: string): boolean {
  return /^\s*#(\s|$)/.test(text) || (text.trim() === '' && text.length <= LONGEST_TEXT);
}
