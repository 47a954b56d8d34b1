import { createReadStream, existsSync } from 'node:fs';
import { InputError } from '../../model/input-error.ts';
import { LONGEST_TEXT } from '../../model/rotation/board-text.ts';
import { readLines } from '../lines.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The lines of a file, one at a time. The file `-` is standard input. */
export async function* linesOfFile(file: string): AsyncGenerator<string> {
  try {
    yield* readLines(file === '-' ? process.stdin : createReadStream(file), LONGEST_TEXT);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${JSON.stringify(file)}: ${REASONS[code] ?? message}.`);
  }
}

/** Advice for an argument that is no board, if it looks like the name of a file. */
export function fileAdvice(argument: string): InputError | undefined {
  const hasEnding = /^[^#\n]*\w\.[a-z]{2,5}$/i.test(argument) && !argument.includes('://');
  if (argument !== '-' && !hasEnding && !existsSync(argument)) return undefined;
  const name = JSON.stringify(argument);
  return new InputError(`${name} is not a board. To solve the puzzles in a file, use --file ${name}.`);
}
