import { PassThrough, Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decode, readLines } from './lines.ts';
import { FULL_LOOK, LONGEST_LINE, PLAIN_LOOK, playTrafficJam } from './traffic-jam-game.ts';

const SOLUTION = '5 7 8 6 4 3 5 7 9 10 8 6 4 2 1 3 5 7 9 11 10 8 6 4 2 3 5 7 9 8 6 4 5 7 6';
const WELCOME = 'Welcome to Traffic Jam.  (Enter a move or 0 to restart.)';
const PROMPT = 'Your move?';
const NUMBERS = ' 1   2   3   4   5   6   7   8   9   10  11';
const board = (people) => [people, '--- --- --- --- --- --- --- --- --- --- ---', NUMBERS];
const LINE_UP = board(' >   >   >   >   >   .   <   <   <   <   <');

/** What is printed at the start, then after each word, then at the end of the input. */
async function replies(input, look = FULL_LOOK, groups = { left: 5, right: 5 }) {
  const all = [];
  const chunks = Array.isArray(input) ? input : [Buffer.from(input)];
  for await (const lines of playTrafficJam(
    readLines(decode(Readable.from(chunks, { objectMode: false })), LONGEST_LINE),
    groups,
    look,
  ))
    all.push(lines);
  return all;
}

describe('the seven screens', () => {
  test('1: the opening, the line-up and the prompt', async () => {
    const [opening] = await replies('');
    expect(opening[0]).toBe(WELCOME);
    expect(opening.join('\n')).toMatch(/GOAL.*RULES.*KEYS/s);
    expect(opening.slice(-5)).toEqual(['', ...LINE_UP, PROMPT]);
  });

  test('2 to 5: legal moves, illegal moves and a restart', async () => {
    expect((await replies('5\n6\n3\n4\n7\n0\n')).slice(1, -1)).toEqual([
      [...board(' >   >   >   >   .   >   <   <   <   <   <'), PROMPT],
      [PROMPT],
      [PROMPT],
      [...board(' >   >   >   .   >   >   <   <   <   <   <'), PROMPT],
      [PROMPT],
      [...LINE_UP, PROMPT],
    ]);
  });

  test('6: a win ends the game', async () => {
    expect((await replies(`${SOLUTION.replaceAll(' ', '\n')}\n0\n`)).slice(35)).toEqual([
      [...board(' <   <   <   <   <   .   >   >   >   >   >'), '', '      *** Hurray, you won! ***', ''],
    ]);
  });

  test('7: a letter ends the game', async () => {
    expect((await replies('5\n7\n8\n6\n4\nq\n3\n')).slice(5)).toEqual([
      [...board(' >   >   >   .   <   >   <   >   <   <   <'), PROMPT],
      ['Game terminated.', ''],
    ]);
  });
});

describe('the numbered requirements, in the plain look', () => {
  const plain = (people) => [people, '___ ___ ___ ___ ___ ___ ___ ___ ___ ___ ___', NUMBERS];
  const start = plain(' >   >   >   >   >       <   <   <   <   < ');

  test('2.1 to 2.3, 3.1 to 3.3, 4.1 to 4.3: welcome, board, prompt', async () => {
    expect((await replies('', PLAIN_LOOK))[0]).toEqual([WELCOME, ...start, PROMPT]);
  });

  test('1.0, 3.4, 3.6, 3.8: a move is shown, and 0 starts over', async () => {
    expect((await replies('7\n0\n', PLAIN_LOOK)).slice(1, 3)).toEqual([
      [...plain(' >   >   >   >   >   <       <   <   <   < '), PROMPT],
      [...start, PROMPT],
    ]);
  });

  test('2.4, 3.7, 4.4: a win is congratulated', async () => {
    expect((await replies(SOLUTION, PLAIN_LOOK)).at(-1)).toEqual([
      ...plain(' <   <   <   <   <       >   >   >   >   > '),
      'Hurray, you won!',
    ]);
  });

  test.each(['q', 'Quit', '5.0', '.5', '1e1', '5x', '0x5', '?'])(
    '1.0, 3.9, 5.1: %j ends the game',
    async (word) => {
      expect((await replies(`${word}\n5\n`, PLAIN_LOOK)).slice(1)).toEqual([[]]);
    },
  );

  test.each(
    ['-1', '-5', '12', '9'.repeat(400), '9'.repeat(LONGEST_LINE + 9), '', ' ', '1', '4', '6'].map((line) => [
      line.slice(0, 9),
      line,
    ]),
  )('3.5, 5.2, 5.3: %j brings only the prompt', async (_, line) =>
    expect((await replies(`${line}\n`, PLAIN_LOOK)).slice(1)).toEqual([[PROMPT], []]),
  );
});

describe('input as people type and save it', () => {
  const utf16 = Buffer.from('\uFEFF5\r\n7\r\n8', 'utf16le');

  test.each([
    ['spaces, zeros and signs', '  5 \n07\n+8'],
    ['one line', '5, 7 8'],
    ['BOM and CRLF', '\uFEFF5\r\n7\r\n8\r\n'],
    ['bare CR', '5\r7\r8\r'],
    ['UTF-16 that is cut inside a character', [utf16.subarray(0, 5), utf16.subarray(5)]],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
  ])('%s', async (_, input) => expect(await replies(input)).toEqual(await replies('5\n7\n8\n')));

  test('a first line that is only Enter is answered before anything more is typed', async () => {
    const keyboard = new PassThrough();
    keyboard.write('\n');
    expect(await readLines(decode(keyboard), LONGEST_LINE).next()).toEqual({ value: '', done: false });
  });

  test('any bytes at all end in a win or a farewell', async () => {
    const chunk = fc.oneof(
      fc.uint8Array(),
      fc.string({ unit: fc.constantFrom(...'0123456789 ,+-.\r\n') }).map(Buffer.from),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(chunk), async (chunks) => {
        expect((await replies(chunks)).at(-1).join()).toMatch(/Hurray|terminated/);
      }),
    );
  });
});

test('with other groups, each number stays under its rock and its person', async () => {
  const [[, people, rocks, numbers]] = await replies('', PLAIN_LOOK, { left: 20, right: 3 });
  for (let rock = 1; rock <= 24; rock++) {
    const column = (line) => line.slice(4 * rock - 4, 4 * rock - 1).trim();
    expect([people, rocks, numbers].map(column)).toEqual([
      rock <= 20 ? '>' : rock > 21 ? '<' : '',
      '___',
      `${rock}`,
    ]);
  }
});
