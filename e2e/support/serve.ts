import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export const GAME_COMMAND = [process.execPath, 'dist/node/gradual-insanity.js'];

/** Starts the real command, and gives the address that it prints. */
export async function serve(args = ['--port', '0'], [program, ...rest] = GAME_COMMAND) {
  const child = spawn(program, [...rest, '--no-open', ...args], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await once(createInterface(child.stdout), 'line');
  return { address: /http:\S+/.exec(line)[0], stop: () => child.kill() };
}
