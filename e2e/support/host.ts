import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { test as base } from './player.ts';

const hashOf = (text) => createHash('sha256').update(text, 'latin1').digest('base64');

/** The built site. As in a real release, the files of each version have names and hashes of their own. */
export function siteAs(version) {
  const hashed = new RegExp(readdirSync('dist/site/assets').join('|'), 'g');
  const renamed = (text) => text.replace(hashed, `${version}-$&`).replaceAll('"revision":"', `$&${version}`);
  const names = readdirSync('dist/site', { recursive: true }).filter((name) => name !== 'assets');
  const built = names.map((name) => [name, readFileSync(join('dist/site', name), 'latin1')]);
  const site = Object.fromEntries(built.map((file) => file.map(renamed)));
  for (const [, text] of built) site['sw.js'] = site['sw.js'].replaceAll(hashOf(text), hashOf(renamed(text)));
  return site;
}

/** Behaves as version 1.0 does: it answers from its cache, and never asks for an update or makes way for one. */
const FIRST_RELEASE = {
  'index.html':
    '<title>First release</title><link rel="icon" href="data:,"><script src="assets/old.js"></script>',
  'assets/old.js': `
    navigator.serviceWorker.register('./sw.js');
    navigator.serviceWorker.oncontrollerchange = () => (window.isTakenOver = true);`,
  'sw.js': `
    const cache = caches.open('workbox-precache-v2-' + registration.scope);
    oninstall = (event) => event.waitUntil(cache.then((files) => files.addAll(['./', 'assets/old.js'])));
    onactivate = () => clients.claim();
    onfetch = (event) => event.respondWith(cache.then((files) => files.match(event.request)));`,
};

/** Adds a static host with the game in a sub-folder. Publishing removes every file of the version before. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use, { outputDir }) => {
    const folder = join(outputDir, 'games', 'dots');
    const upload = (files) => {
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(join(folder, 'assets'), { recursive: true });
      for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text, 'latin1');
    };
    const publish = (version, faults) => upload({ ...siteAs(version), 'addresses.json': '[]', ...faults });
    publish('first');
    const files = sirv(outputDir, { dev: true });
    const server = createServer((request, response) => {
      // As on GitHub Pages. A sandboxed frame can load no module without it.
      response.setHeader('access-control-allow-origin', '*');
      // Some hosts do this, and a service worker has to cope with it.
      if (request.url.endsWith('/index.html')) response.writeHead(308, { location: './' }).end();
      else files(request, response);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const stop = () => server.close().closeAllConnections();
    const address = `http://127.0.0.1:${server.address().port}/games/dots/`;
    await use({ address, publish, publishFirstRelease: () => upload(FIRST_RELEASE), stop });
    stop();
  },
  baseURL: ({ host }, use) => use(host.address),
});
