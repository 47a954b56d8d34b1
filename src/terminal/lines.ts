import { once } from 'node:events';
import { pipeline, type Readable, type Writable } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';

/** A stream's bytes as text. It is UTF-8, unless it starts with the byte order mark of UTF-16. */
export async function* decode(input: Readable): AsyncGenerator<string> {
  await once(input, 'readable');
  // The decoder waits until it has `maxBytes`. A mark takes two, but a player who presses only Enter sends one.
  const decoder = new DecodeStream({ defaultEncoding: 'utf-8', maxBytes: Math.min(2, input.readableLength) });
  // An error reaches the caller through the decoder.
  yield* pipeline(input, decoder, () => undefined);
}

/**
 * The lines of a text that arrives in pieces, with any line ending.
 * A line longer than `longest` is cut to one character more than that, so that it cannot fill the memory.
 */
export async function* readLines(pieces: AsyncIterable<string>, longest: number): AsyncGenerator<string> {
  let line = '';
  let afterReturn = false;
  for await (const text of pieces) {
    const [first, ...rest] = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith('\r');
    if (line.length <= longest) line = (line + first).slice(0, longest + 1);
    for (const next of rest) {
      yield line;
      line = next.slice(0, longest + 1);
    }
  }
  if (line !== '') yield line;
}

/** Waits for a slow reader, so that a long output does not pile up in memory. */
export async function writeLines(stream: Writable, lines: readonly string[]): Promise<void> {
  if (!stream.write(lines.map((line) => `${line}\n`).join(''))) await once(stream, 'drain');
}

/** A text may have a stray control character, but a workbook or a picture has many at its very start. */
const MOST_CONTROLS = 3;
const OPENING_LENGTH = 2048;

/** Passes a stream on, unless its first piece shows that it is not text. */
export async function* onlyText(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let isFirst = true;
  for await (const text of pieces) {
    if (isFirst && isBinary(text)) throw new Error('it is not text. If it is a workbook, save it as CSV');
    isFirst = false;
    yield text;
  }
}

function isBinary(text: string): boolean {
  const controls = [...text.slice(0, OPENING_LENGTH)].filter((character) => character < '\t');
  return controls.length > MOST_CONTROLS;
}
