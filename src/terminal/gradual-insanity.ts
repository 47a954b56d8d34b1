#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { SOLVE_USAGE, solveCommand } from './rotation/solve-command.ts';
import { DEFAULT_PORT, serveCommand } from './server/serve-command.ts';
import { joinNegativeValues, runCommand } from './usage.ts';

const HELP = `Usage: gradual-insanity [--port N] [--no-open]

Serves the game to this computer alone, and opens it in a browser.

  --port N    The port; 0 takes any free one (default ${DEFAULT_PORT}, or the next free one)
  --no-open   Only print the address
  --help      Show this text
  --version   Show the version

${SOLVE_USAGE}`;

function run(given: string[]): Promise<number> {
  const args = joinNegativeValues(given);
  if (args[0] === 'solve') return solveCommand(args.slice(1));
  return serveCommand(args, fileURLToPath(new URL('../site', import.meta.url)));
}

await runCommand({ name: 'gradual-insanity', help: HELP, run });
