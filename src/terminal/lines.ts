import { encodingOf } from '../reader/text-encoding.ts';

/**
 * The lines of a stream as people save them: UTF-8 or UTF-16, with any line ending.
 * A line longer than `longest` comes cut to one character more than that, so memory stays flat.
 */
export async function* readLines(input: AsyncIterable<Uint8Array>, longest: number): AsyncGenerator<string> {
  let line = '';
  let afterReturn = false;
  for await (const text of decode(input)) {
    if (text === '') continue;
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
export async function* onlyText(input: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let isFirst = true;
  for await (const chunk of input) {
    const opening = isFirst ? new TextDecoder(encodingOf(chunk)).decode(chunk.subarray(0, 2048)) : '';
    if ([...opening].filter((character) => character < '\t').length > MOST_CONTROLS)
      throw new Error('it is not text. If it is a workbook, save it as CSV');
    isFirst = false;
    yield chunk;
  }
}

async function* decode(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let head: Uint8Array = new Uint8Array();
  for await (const chunk of input) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    head = Buffer.concat([head, chunk]);
    // Two bytes tell the encoding, but a player who only pressed Enter must not be kept waiting.
    if (head.length < 2 && head[0] !== 0x0a) continue;
    decoder = new TextDecoder(encodingOf(head));
    yield decoder.decode(head, { stream: true });
  }
  yield decoder ? decoder.decode() : new TextDecoder().decode(head);
}
