import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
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
export async function sendFile(
  site: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const file = fileOf(pathOf(request));
  const body = file === undefined ? undefined : await readIfThere(join(site, file));
  if (!file || !body) return sendText(response, 404, 'There is no such file.');
  const tag = `"${createHash('sha256').update(body).digest('base64url')}"`;
  response.setHeader('ETag', tag).setHeader('Cache-Control', 'no-cache');
  if (request.headers['if-none-match'] === tag) return void response.writeHead(304).end();
  const type = TYPES[extname(file)] ?? 'application/octet-stream';
  response.writeHead(200, { 'Content-Type': type, 'Content-Length': body.length }).end(body);
}

export function sendText(response: ServerResponse, status: number, text: string, type = 'text/plain'): void {
  response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(text);
}

export function pathOf({ url = '/' }: IncomingMessage): string {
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
