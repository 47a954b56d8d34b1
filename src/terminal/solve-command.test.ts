import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LONGEST_TEXT, readBoard, writeBoard } from '../model/rotation/board-text.ts';
import { solveCommand } from './solve-command.ts';
import { UsageError } from './usage.ts';

const folder = mkdtempSync(join(tmpdir(), 'solve-'));
afterAll(() => rmSync(folder, { recursive: true }));
beforeEach(() => {
  process.stderr.isTTY = false;
});
afterEach(() => vi.restoreAllMocks());

function capture(stream: NodeJS.WriteStream): string[] {
  const lines: string[] = [];
  vi.spyOn(stream, 'write').mockImplementation((text) => lines.push(String(text).trimEnd()) > 0);
  return lines;
}

async function run(...args: string[]): Promise<{ status: number; out: string[]; errors: string[] }> {
  const [out, errors] = [process.stdout, process.stderr].map(capture);
  return { status: await solveCommand(args), out, errors };
}

function fileOf(content: string | Buffer): string {
  const file = join(folder, 'puzzles.txt');
  writeFileSync(file, content);
  return file;
}

test.each([
  [['231/456/789'], '1 move (proven shortest): R0'],
  [['OXO/OOO/OOO', 'XOO/OOO/OOO'], '1 move (proven shortest): L0'],
  [['3x2:2,3,1,4,5,6'], '1 move (proven shortest): R0'],
  [['https://example.org/#start=BCA/DEF&goal=ABC/DEF'], '1 move (proven shortest): R0'],
  [['https://example.org/#riddle=1'], '1 move (proven shortest): L1'],
  [['AB/CD'], '0 moves (already solved)'],
])('solves %s', async (args, line) => {
  expect(await run(...args)).toEqual({ status: 0, out: [line], errors: [] });
});

test('says so when an answer is not proven', async () => {
  const { out } = await run('YXWVU/TSRQP/ONMLK/JIHGF/EDCBA', '--time', '0');
  expect(out[0]).toMatch(/^\d+ moves \(shortest found\): [LRUD]\d /);
});

test.each([
  ['ABC/DE', 'Row 2 has 2 dots'],
  ['2x2:1,2,3', 'needs 4 tiles'],
  ['2x2:1,2,3,3', 'Tile 3 is repeated'],
  [`${'A'.repeat(21)}/${'B'.repeat(21)}`, 'each side must be 2 to 20'],
  ['213/456/789', 'parity'],
])('names the fault in %s', async (board, cause) => {
  expect(await run(board)).toEqual({ status: 1, out: [], errors: [expect.stringContaining(cause)] });
});

test('reports a bad line by its number, and solves the rest in order', async () => {
  const lines = [
    '# a comment',
    '231/456/789',
    '',
    'ABC/DE',
    ' '.repeat(2 * LONGEST_TEXT),
    'CAB/DEF -> ABC/DEF',
  ];
  const { status, out, errors } = await run('--json', '--file', fileOf(lines.join('\n')));
  expect(status).toBe(1);
  expect(out.map((line) => JSON.parse(line))).toEqual([
    { moves: ['R0'], optimal: true, ms: expect.any(Number), start: '231/456/789', goal: '123/456/789' },
    { error: expect.stringMatching(/^Line 4: Row 2/) },
    { error: expect.stringMatching(/^Line 5: .*too long/) },
    { moves: ['L0'], optimal: true, ms: expect.any(Number), start: 'CAB/DEF', goal: 'ABC/DEF' },
  ]);
  expect(errors).toEqual([expect.stringContaining('Line 4'), expect.stringContaining('Line 5')]);
});

test.each(['utf8', 'utf16le'] as const)('reads a file as people save it, in %s', async (encoding) => {
  const file = fileOf(Buffer.from('\ufeff# boards\r\n"bca/def"\t"ABC/DEF"\r\n \r\n', encoding));
  expect(await run('--file', file)).toEqual({
    status: 0,
    out: ['Line 2: 1 move (proven shortest): R0'],
    errors: [],
  });
});

test('waits for a slow reader before it solves the next puzzle', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValueOnce(false).mockReturnValue(true);
  const status = solveCommand(['--file', fileOf('AB/CD\nAB/CD\n')]);
  await vi.waitUntil(() => write.mock.calls.length > 0, { timeout: 30_000 });
  expect(write).toHaveBeenCalledTimes(1);
  process.stdout.emit('drain');
  expect(await status).toBe(0);
  expect(write).toHaveBeenCalledTimes(2);
});

test('says so when a file has no puzzles', async () => {
  const errors = [expect.stringContaining('no puzzles')];
  expect(await run('--file', fileOf('# nothing\n\n'))).toEqual({ status: 0, out: [], errors });
});

test('names a file that cannot be read', async () => {
  await expect(run('--file', join(folder, 'missing.txt'))).rejects.toThrow(/missing\.txt.*no such file/);
  await expect(run('--file', folder)).rejects.toThrow('it is a folder');
});

test.each([
  [[]],
  [['A', 'B', 'C']],
  [['AB/CD', '--file', '-']],
  [['--file', '']],
  [['AB/CD', '--time', 'soon']],
])('refuses the arguments %j', async (args) => {
  await expect(run(...args)).rejects.toThrow(UsageError);
});

test('shows a terminal what it read, on standard error', async () => {
  process.stderr.isTTY = true;
  expect(await run('--file', fileOf('\nb c a\nd e f\n'))).toEqual({
    status: 0,
    out: ['Line 2: 1 move (proven shortest): R0'],
    errors: ['Line 2: Read 2 rows of 3: BCA/DEF -> ABC/DEF'],
  });
});

test('points to --file when it is given the name of one', async () => {
  for (const name of ['puzzles.txt', folder, '-']) {
    expect(await run(name)).toEqual({ status: 1, out: [], errors: [expect.stringContaining('use --file')] });
  }
});

test('--method gives steps that solve the puzzle, the same in JSON and in words', async () => {
  const board = 'HGFE/DCBA/LKIJ';
  const { moves, steps, optimal } = JSON.parse((await run(board, '--method', '--json')).out[0]);
  expect([writeBoard(readBoard(board).after(moves)), optimal]).toEqual(['ABCD/EFGH/IJKL', false]);
  expect(steps.flatMap((step) => step.moves)).toEqual(moves);
  expect(steps[0]).toEqual({ trick: 'slide', say: expect.stringContaining('A'), moves: expect.any(Array) });

  const [summary, ...lines] = (await run(board, '--method')).out[0].split('\n');
  expect(summary).toBe(`${moves.length} moves (${steps.length} steps of the method): ${moves.join(' ')}`);
  expect(lines[0]).toBe(`1. Slide: ${steps[0].say}`);
  expect(lines.filter((line) => line.startsWith(' ')).flatMap((line) => line.match(/[LRUD]\d/g))).toEqual(
    moves,
  );
});

test('a file may hold links to riddles, and one to a riddle that does not exist spoils no other', async () => {
  const { status, out } = await run(
    '--json',
    '--file',
    fileOf('https://a.example/#riddle=61\nhttps://a.example/#riddle=2027-01-04.\n'),
  );
  expect([status, ...out.map((line) => JSON.parse(line).moves?.length)]).toEqual([1, undefined, 3]);
});
