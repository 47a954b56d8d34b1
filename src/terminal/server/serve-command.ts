import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import open from 'open';
import sirv from 'sirv';
import { readWholeNumber } from '../../model/input-error.ts';
import { asOption } from '../usage.ts';

const LOOPBACK = '127.0.0.1';
export const DEFAULT_PORT = 4197;
const PORTS_TO_TRY = 50;
const HIGHEST_PORT = 65_535;

/** Serves the built site until the process is ended. */
export async function serveCommand(args: string[], site: string): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { port: { type: 'string' }, 'no-open': { type: 'boolean' } },
  });
  const { port } = values;
  const asked = port === undefined ? port : asOption(() => readWholeNumber(port, '--port', 0, HIGHEST_PORT));
  if (!existsSync(join(site, 'index.html'))) throw new Error('The site is not built. Run "npm run build".');

  // sirv lists the folder once and answers from that list, so no request can name a file outside it.
  const server = createServer(sirv(site, { etag: true, maxAge: 0 }));
  await (asked === undefined ? listenNearDefault(server) : listenExactly(server, asked));

  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`Gradual Insanity is at ${address}`);
  console.log('Press Ctrl+C to stop.');
  if (!values['no-open']) await open(address).catch(() => console.error('Open that address in a browser.'));
  return 0;
}

async function listenNearDefault(server: Server): Promise<void> {
  for (let port = DEFAULT_PORT; port < DEFAULT_PORT + PORTS_TO_TRY; port++) {
    if (await listenIfFree(server, port)) return;
  }
  await listenExactly(server, 0);
}

async function listenExactly(server: Server, port: number): Promise<void> {
  if (await listenIfFree(server, port)) return;
  throw new Error(`Port ${port} is already in use. Choose another, or --port 0 for any free one.`);
}

async function listenIfFree(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}
