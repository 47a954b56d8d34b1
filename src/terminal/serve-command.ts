import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import open from 'open';
import { renderUnicodeCompact } from 'uqr';
import { readWholeNumber } from '../model/input-error.ts';
import { EVERY_INTERFACE, LOOPBACK, lanAddresses, siteServer } from './site-server.ts';
import { asOption } from './usage.ts';

const DEFAULT_PORT = 4197;

export const SERVE_USAGE: string = `Usage: gradual-insanity [--lan] [--port N] [--no-open]

Serves the game on this computer, and opens it in a browser.

  --lan         Let other devices on the network play too, and print the
                addresses for them with a QR code
  --port N      Use this port, or any free one if N is 0 (the default is ${DEFAULT_PORT},
                or the next free one)
  --no-open     Do not open a browser
  --help        Show this text
  --version     Show the version`;

const HIGHEST_PORT = 65_535;

/** Starts to serve the built site. The server goes on after this returns, until the process is ended. */
export async function serveCommand(args: string[], site: string): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { port: { type: 'string' }, lan: { type: 'boolean' }, 'no-open': { type: 'boolean' } },
  });
  const { port, lan } = values;
  const asked = port === undefined ? port : asOption(() => readWholeNumber(port, '--port', 0, HIGHEST_PORT));
  if (!existsSync(join(site, 'index.html'))) throw new Error('The site is not built. Run "npm run build".');

  const server = siteServer(site);
  await listen(server, lan ? EVERY_INTERFACE : LOOPBACK, asked);
  // A connection that cannot be accepted must not end the game for everybody else.
  server.on('error', ({ message }) => console.error(`gradual-insanity: ${message}`));

  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`Gradual Insanity is at ${address}`);
  if (lan) console.log(invitation(lanAddresses(server)));
  console.log('Press Ctrl+C to stop.');
  if (!values['no-open']) await open(address).catch(() => console.error('Open that address in a browser.'));
  return 0;
}

function invitation([likeliest, ...others]: string[]): string {
  if (!likeliest) return 'This computer is not on a network, so no other device can join yet.';
  return [
    `Other devices on this network can open ${likeliest}`,
    '',
    ...renderUnicodeCompact(likeliest, { border: 2 }).split('\n').map(lightOnDark),
    '',
    ...others.map((other) => `If that fails, try ${other}`),
  ].join('\n');
}

/** The block characters draw the QR code's light squares. With dark text, the code would come out as a negative. */
function lightOnDark(line: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? `\x1b[97;40m${line}\x1b[0m` : line;
}

/** Windows reserves ports in blocks of a hundred, so a few tries would not be enough. */
const PORTS_TO_TRY = 250;
const ANY_FREE_PORT = 0;

const REFUSALS: Record<string, string> = {
  EADDRINUSE: 'is already in use',
  EACCES: 'is reserved by the system',
};

/** Listens on the port that was asked for, or else on the first free one from the default. */
export async function listen(server: Server, host: string, asked?: number): Promise<void> {
  if (asked !== undefined) {
    const refusal = await tryToListen(server, host, asked);
    if (refusal) throw new Error(`Port ${asked} ${refusal}. Choose another, or --port 0 for any free one.`);
    return;
  }
  for (let port = DEFAULT_PORT; port < DEFAULT_PORT + PORTS_TO_TRY; port++) {
    if ((await tryToListen(server, host, port)) === undefined) return;
  }
  await listen(server, host, ANY_FREE_PORT);
}

/** Returns why the port cannot be used, or undefined if the server now listens on it. */
async function tryToListen(server: Server, host: string, port: number): Promise<string | undefined> {
  try {
    await once(server.listen(port, host), 'listening');
    return undefined;
  } catch (error) {
    const refusal = REFUSALS[(error as NodeJS.ErrnoException).code ?? ''];
    if (refusal) return refusal;
    throw error;
  }
}
