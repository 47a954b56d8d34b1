import { once } from 'node:events';
import type { Server } from 'node:http';

export const DEFAULT_PORT = 4197;
/** Windows reserves ports in blocks of a hundred. */
const PORTS_TO_TRY = 250;

const REFUSALS: Record<string, string> = {
  EADDRINUSE: 'is already in use',
  EACCES: 'is reserved by the system',
};

/** Listens on the port that was asked for, or else on the first free one from the default. */
export async function listen(server: Server, host: string, asked?: number): Promise<void> {
  for (let port = DEFAULT_PORT; asked === undefined && port < DEFAULT_PORT + PORTS_TO_TRY; port++) {
    if ((await refusalOf(server, host, port)) === undefined) return;
  }
  const refusal = await refusalOf(server, host, asked ?? 0);
  if (refusal)
    throw new Error(`Port ${asked ?? 0} ${refusal}. Choose another, or --port 0 for any free one.`);
}

async function refusalOf(server: Server, host: string, port: number): Promise<string | undefined> {
  try {
    await once(server.listen(port, host), 'listening');
    return undefined;
  } catch (error) {
    const refusal = REFUSALS[(error as NodeJS.ErrnoException).code ?? ''];
    if (refusal) return refusal;
    throw error;
  }
}
