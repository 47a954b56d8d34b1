import { EventEmitter, once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { listen } from './serve-command.ts';
import { lanHosts, siteServer } from './site-server.ts';

const folder = mkdtempSync(join(tmpdir(), 'serve-'));
const site = join(folder, 'site');
const server = siteServer(site);

function build(files) {
  rmSync(site, { recursive: true, force: true });
  mkdirSync(join(site, 'assets'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(site, name), text);
}

async function ask(path, options = {}) {
  const sent = request({ host: '127.0.0.1', port: server.address().port, path, agent: false, ...options });
  const [response] = await once(sent.end(), 'response');
  return { status: response.statusCode, ...response.headers, body: (await response.toArray()).join('') };
}

beforeAll(() => listen(server, '127.0.0.1', 0));
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test('a rebuild is served whole and fresh', async () => {
  build({ 'index.html': 'old', 'assets/old.js': '1' });
  const headers = { 'If-None-Match': (await ask('/')).etag };
  expect((await ask('/', { headers })).status).toBe(304);
  build({ 'index.html': 'new', 'assets/new.js': '2' });
  expect(await ask('/', { headers })).toMatchObject({ status: 200, body: 'new' });
  expect(await ask('/assets/new.js')).toMatchObject({ body: '2', 'content-type': 'text/javascript' });
  expect((await ask('/assets/old.js')).status).toBe(404);
  rmSync(site, { recursive: true });
  expect((await ask('/')).status).toBe(404);
  build({ 'index.html': 'a much longer page' });
  expect((await ask('/?ref=chat')).body).toBe('a much longer page');
});

test('odd requests are answered, and none leaves the site', async () => {
  build({ 'index.html': 'the page', '.hidden': 'private' });
  writeFileSync(join(folder, 'outside.txt'), 'private');
  for (const Range of ['bytes=10-5', 'bytes=-1', 'bytes=x']) {
    expect(await ask('/', { headers: { Range } })).toMatchObject({ status: 200, body: 'the page' });
  }
  const paths = ['/../outside.txt', '/%2e%2e/outside.txt', '/..\\outside.txt', '/.hidden', '/%', '/%00'];
  for (const path of [...paths, '/assets', '/index.html/x', `/${'a'.repeat(5000)}`, '*']) {
    expect([path, (await ask(path)).status]).toEqual([path, 404]);
  }
  expect((await ask('/', { method: 'POST' })).status).toBe(405);
  expect(await ask('/', { method: 'HEAD' })).toMatchObject({ 'content-length': '8', body: '' });
});

test.skipIf(process.platform === 'win32')(
  'a file that cannot be read fails only its own request',
  async () => {
    build({ 'index.html': 'the page' });
    symlinkSync('loop.js', join(site, 'loop.js'));
    expect([(await ask('/loop.js')).status, (await ask('/')).status]).toEqual([503, 200]);
  },
);

test('on loopback there are no addresses for other devices', async () => {
  expect(await ask('/addresses.json')).toMatchObject({
    body: '{"addresses":[]}',
    'cache-control': 'no-store',
  });
});

test("the class's network comes before virtual and unconnected adapters", () => {
  const at = (address, family = 'IPv4', internal = false) => ({ address, family, internal });
  const adapters = {
    lo: [at('127.0.0.1', 'IPv4', true)],
    docker0: [at('172.17.0.1')],
    'VirtualBox Host-Only Network': [at('192.168.56.1')],
    eth0: [at('169.254.3.4')],
    'Wi-Fi': [at('fe80::1', 'IPv6'), at('10.2.0.7')],
  };
  expect(lanHosts(adapters)).toEqual(['10.2.0.7', '192.168.56.1', '172.17.0.1', '169.254.3.4']);
});

test('a reserved port is passed over, or named if it was asked for', async () => {
  const fake = new EventEmitter();
  fake.listen = (port) => {
    fake.port = port;
    const refusal = Object.assign(new Error(), { code: 'EACCES' });
    queueMicrotask(() => (port < 4300 ? fake.emit('error', refusal) : fake.emit('listening')));
    return fake;
  };
  await listen(fake, '127.0.0.1');
  expect(fake.port).toBe(4300);
  await expect(listen(fake, '127.0.0.1', 80)).rejects.toThrow('Port 80 is reserved');
});
