import { once } from 'node:events';
import { pipeline, type Readable } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';

/** A stream's bytes as text. It is UTF-8, unless it starts with the byte order mark of UTF-16. */
export async function* decode(input: Readable): AsyncGenerator<string> {
  await once(input, 'readable');
  // The decoder waits for `maxBytes`. A mark has two, but a player who has only pressed Enter has sent one.
  const decoder = new DecodeStream({ defaultEncoding: 'utf-8', maxBytes: Math.min(2, input.readableLength) });
  // An error reaches the caller through the decoder.
  yield* pipeline(input, decoder, () => undefined);
}

/**
 * The lines of a text that arrives in pieces, with any line ending.
 * A line longer than `longest` comes cut to one character more than that, so memory stays flat.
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

/** Text has a stray control character at most, where a workbook or a picture has many at its very start. */
const MOST_CONTROLS = 3;

/** Passes a stream on, unless its first piece shows that it is not text. */
export async function* onlyText(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let isFirst = true;
  for await (const text of pieces) {
    const opening = isFirst ? text.slice(0, 2048) : '';
    if ([...opening].filter((character) => character < '\t').length > MOST_CONTROLS)
      throw new Error('it is not text. If it is a workbook, save it as CSV');
    isFirst = false;
    yield text;
  }
}
