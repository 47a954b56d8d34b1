import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { extname, join } from 'node:path';

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html;charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.md': 'text/markdown;charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

const MISSING = ['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'];

/**
 * Answers with a file of the site. The files are small, so each is read whole for each request, and its
 * length and tag come from the very bytes that are sent, whatever a rebuild does meanwhile.
 */
async function sendFile(site: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const file = fileOf(pathOf(request));
  const body = file === undefined ? undefined : await readIfThere(join(site, file));
  if (!file || !body) return sendText(response, 404, 'There is no such file.');
  const tag = `"${createHash('sha256').update(body).digest('base64url')}"`;
  response.setHeader('ETag', tag).setHeader('Cache-Control', 'no-cache');
  if (request.headers['if-none-match'] === tag) {
    response.writeHead(304).end();
    return;
  }
  const type = TYPES[extname(file)] ?? 'application/octet-stream';
  response.writeHead(200, { 'Content-Type': type, 'Content-Length': body.length }).end(body);
}

function sendText(response: ServerResponse, status: number, text: string, type = 'text/plain'): void {
  response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(text);
}

function pathOf({ url = '/' }: IncomingMessage): string {
  return url.split('?')[0];
}

/** Only plain names pass, and none that starts with a dot, so no request can leave the site's folder. */
function fileOf(path: string): string | undefined {
  const file = path.endsWith('/') ? `${path}index.html` : path;
  return /^(\/+[\w-][\w.-]*)+$/.test(file) ? file : undefined;
}

async function readIfThere(file: string): Promise<Buffer | undefined> {
  try {
    return await readFile(file);
  } catch (error) {
    if (MISSING.includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

export const LOOPBACK = '127.0.0.1';
export const EVERY_INTERFACE = '0.0.0.0';

/** Serves a folder, and tells the page at `/addresses.json` where other devices can reach it. */
export function siteServer(site: string): Server {
  const respond = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return sendText(response.setHeader('Allow', 'GET, HEAD'), 405, 'The site can only be read.');
    }
    if (pathOf(request) !== '/addresses.json') return sendFile(site, request, response);
    sendText(response, 200, JSON.stringify({ addresses: lanAddresses(server) }), 'application/json');
  };
  const server = createServer((request, response) => {
    respond(request, response).catch(() =>
      sendText(response, 503, 'That cannot be read just now. Try again.'),
    );
  });
  return server;
}

/**
 * The addresses at which other devices can reach a server, the likeliest first. They are looked up each time, as a
 * laptop may join the network after the server has started.
 */
export function lanAddresses(server: Server): string[] {
  const { address, port } = server.address() as AddressInfo;
  return address === LOOPBACK ? [] : lanHosts(networkInterfaces()).map((host) => `http://${host}:${port}/`);
}

/** The adapters of containers, virtual machines and VPNs, which pupils' devices can seldom reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|lx[cd]|podman|u?tun|tap|wg|zt)|vmnet|vbox|virtual|vpn|tailscale/i;
/** The ranges of homes and schools, commonest first. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** What an adapter calls itself when no network has given it an address. */
const SELF_ASSIGNED = /^169\.254\./;

/** Which of the private ranges an address is in. Any other address comes after those. */
function rankOf(address: string): number {
  const index = PRIVATE_RANGES.findIndex((range) => range.test(address));
  return index < 0 ? PRIVATE_RANGES.length : index;
}

/** This computer's IPv4 addresses, with the one that a class most likely shares first. */
export function lanHosts(adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  const hosts = Object.entries(adapters).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({
        address,
        isDoubtful: VIRTUAL.test(name) || SELF_ASSIGNED.test(address),
        rank: rankOf(address),
      })),
  );
  hosts.sort((a, b) => Number(a.isDoubtful) - Number(b.isDoubtful) || a.rank - b.rank);
  return [...new Set(hosts.map(({ address }) => address))];
}
