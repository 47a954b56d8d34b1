import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { lanHosts } from './lan-hosts.ts';
import { pathOf, sendFile, sendText } from './site-files.ts';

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

/** The likeliest first. They are looked up each time, as a laptop may join the network after it starts. */
export function lanAddresses(server: Server): string[] {
  const { address, port } = server.address() as AddressInfo;
  return address === LOOPBACK ? [] : lanHosts(networkInterfaces()).map((host) => `http://${host}:${port}/`);
}
