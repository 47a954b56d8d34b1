#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { SERVE_USAGE, serveCommand } from './serve-command.ts';
import { SOLVE_USAGE, solveCommand } from './solve-command.ts';
import { runCommand } from './usage.ts';

const HELP = `${SERVE_USAGE}\n\n${SOLVE_USAGE}`;

function run(args: string[]): Promise<number> {
  if (args[0] === 'solve') return solveCommand(args.slice(1));
  return serveCommand(args, fileURLToPath(new URL('../site', import.meta.url)));
}

await runCommand({ name: 'gradual-insanity', help: HELP, run });
