import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { expect, test } from '@playwright/test';
import jsQR from 'jsqr';
import { JAM_SOLUTION } from './support/plain-rules.ts';
import { serve } from './support/serve.ts';

const run = (command, args, input = '') =>
  spawnSync(process.execPath, [`dist/node/${command}.js`, ...args], { input, encoding: 'utf8', env: {} });

test('traffic-jam plays piped input in both looks, and ends with status 0', () => {
  const input = `${JAM_SOLUTION.join('\n')}\n`;
  expect(run('traffic-jam', [], input)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('*** Hurray, you won! ***'),
  });
  expect(run('traffic-jam', ['--plain', '--left', '1', '--right=2'], 'x')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(')\n >       <   < \n___ ___ ___ ___\n 1   2   3   4\nYour move?\n'),
  });
});

const ENDINGS = {
  'a letter, with the input still open': (child) => child.stdin.write('q\n'),
  'the end of input': (child) => child.stdin.end(),
  'Ctrl+C': (child) => child.kill('SIGINT'),
  'a closed pipe': (child) => child.stdout.destroy() && child.stdin.write('0\n'.repeat(99)),
};

for (const [ending, end] of Object.entries(ENDINGS)) {
  test(`traffic-jam ends without a stack trace on ${ending}`, async () => {
    const child = spawn(process.execPath, ['dist/node/traffic-jam.js'], { env: {} });
    const errors = child.stderr.toArray();
    await once(child.stdout, 'data');
    end(child);
    const [status] = await once(child, 'exit');
    expect(await errors).toEqual([]);
    // Windows has no signals, so there the process is ended before it can choose a status.
    if (ending !== 'Ctrl+C') expect(status).toBe(0);
    else if (process.platform !== 'win32') expect(status).toBe(130);
  });
}

test('both commands have --help and --version, and name a wrong usage', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const command of ['traffic-jam', 'gradual-insanity']) {
    expect(run(command, ['--help']).stdout).toContain(`Usage: ${command}`);
    expect(run(command, ['--version']).stdout).toBe(`${version}\n`);
  }
  for (const [command, args, cause] of [
    ['traffic-jam', '--left 21', 'from 1 to 20, not "21"'],
    ['traffic-jam', '--right -3', 'from 1 to 20, not "-3"'],
    ['traffic-jam', '--left five', 'from 1 to 20, not "five"'],
    ['traffic-jam', '--fancy', '--fancy'],
    ['gradual-insanity', '--port 70000', 'from 0 to 65535'],
    ['gradual-insanity', 'slove', 'slove'],
    ['gradual-insanity', 'solve', 'Give a board'],
  ]) {
    const { status, stdout, stderr } = run(command, args.split(' '));
    expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 2]);
    expect(stderr).toContain(cause);
  }
});

test('no control character of an option or a name reaches the terminal', () => {
  const odd = 'a\x1b[2J\x07\x9b';
  for (const args of [[`--${odd}`], [odd], ['--port', odd], ['solve', '--file', odd], ['solve', odd]])
    expect(run('gradual-insanity', args).stderr.replaceAll('\n', '')).toMatch(/^\P{Cc}+$/u);
  expect(run('traffic-jam', ['--left', odd]).stderr.replaceAll('\n', '')).toMatch(/^\P{Cc}+$/u);
});

test('solve says in one line that a workbook is not text', () => {
  const workbook = Buffer.from(`PK\x03\x04${'\x14\0\0\0\x08\0\xe9\x9c\n'.repeat(50)}`, 'latin1');
  expect(run('gradual-insanity', ['solve', '--file', '-'], workbook)).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(/^[^\n]*save it as CSV\.\n$/),
  });
});

test('solve takes a link, and goes on past a bad line', () => {
  expect(
    JSON.parse(run('gradual-insanity', ['solve', '--json', 'https://example.org/#start=BCA/DEF']).stdout),
  ).toMatchObject({
    moves: ['R0'],
    optimal: true,
  });
  const { status, stdout } = run('gradual-insanity', ['solve', '--json', '--file', '-'], 'AB/A\nBCA/DEF\n');
  const lines = stdout.trim().split('\n');
  expect(status).toBe(1);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { error: expect.any(String) },
    { moves: ['R0'] },
  ]);
});

test('the server serves only the site, moves on from a busy default port, and refuses a busy --port', async () => {
  const first = await serve([]);
  const second = await serve([]);
  try {
    const { hostname, port } = new URL(first.address);
    expect(hostname).toBe('127.0.0.1');
    expect(Number(new URL(second.address).port)).toBeGreaterThan(Number(port));
    const statusOf = async (path) =>
      (await once(get({ hostname, port, path, agent: false }), 'response'))[0].resume().statusCode;
    const paths = ['/', '/../node/index.js', '/%2e%2e/%2e%2e/package.json', '/%', '/?again'];
    expect(await Promise.all(paths.map(statusOf))).toEqual([200, 404, 404, 404, 200]);
    expect(run('gradual-insanity', ['--no-open', '--port', port])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is already in use`),
    });
  } finally {
    first.stop();
    second.stop();
  }
});

const start = (...args) => spawn(process.execPath, ['dist/node/gradual-insanity.js', ...args], { env: {} });

test('solve answers each line of standard input before the next is written', async () => {
  const child = start('solve', '--json', '--file', '-');
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const [board, move] of [
    ['BCA/DEF', 'R0'],
    ['[[3,1,2],[4,5,6]]', 'L0'],
  ]) {
    child.stdin.write(`${board}\n`);
    expect(JSON.parse((await answers.next()).value).moves).toEqual([move]);
  }
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

/** Decodes a QR code that is drawn with light half blocks on a dark ground. */
function scan(lines) {
  const scale = 4;
  const width = lines[0].length * scale;
  const height = lines.length * 2 * scale;
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, index) => {
    const pixel = Math.floor(index / 4);
    const x = Math.floor((pixel % width) / scale);
    const y = Math.floor(pixel / width / scale);
    return (y % 2 ? '█▄' : '█▀').includes(lines[y >> 1][x]) ? 255 : 0;
  });
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

test('--lan prints the addresses that it serves, with a QR code for the first', async () => {
  const child = start('--lan', '--no-open', '--port', '0');
  try {
    const lines = [];
    for await (const line of createInterface(child.stdout)) {
      lines.push(line);
      if (line.includes('Ctrl+C')) break;
    }
    const [own, ...others] = lines.join(' ').match(/http:\S+/g);
    test.skip(others.length === 0, 'This computer is not on a network.');
    expect(scan(lines.filter((line) => line.includes('█') || line.includes('▀')))).toBe(others[0]);
    for (const address of [own, others[0]]) {
      const [response] = await once(get(`${address}addresses.json`, { agent: false }), 'response');
      expect(JSON.parse((await response.toArray()).join(''))).toEqual({ addresses: others });
    }
  } finally {
    child.kill();
  }
});
