#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { LARGEST_GROUP, readGroups, STANDARD_GROUPS } from '../model/traffic-jam/traffic-jam.ts';
import { decode, readLines, writeLines } from './lines.ts';
import { FULL_LOOK, LONGEST_LINE, PLAIN_LOOK, playTrafficJam } from './traffic-jam-game.ts';
import { asOption, runCommand } from './usage.ts';

const HELP = `Usage: traffic-jam [--plain] [--left N] [--right N]

Get two groups of people, drawn as arrows, past each other on a row of rocks.
Type a rock's number to move the person on it, 0 to start over, or a letter
to quit.

  --plain     Leave out the instructions, and draw the empty rock as a blank
  --left N    Start with N people on the left, from 1 to ${LARGEST_GROUP} (default ${STANDARD_GROUPS.left})
  --right N   Start with N people on the right, from 1 to ${LARGEST_GROUP} (default ${STANDARD_GROUPS.right})
  --help      Show this text
  --version   Show the version`;

async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: {
      plain: { type: 'boolean' },
      left: { type: 'string', default: String(STANDARD_GROUPS.left) },
      right: { type: 'string', default: String(STANDARD_GROUPS.right) },
    },
  });
  const groups = asOption(() => readGroups(values.left, values.right));
  const input = readLines(decode(process.stdin), LONGEST_LINE);
  for await (const lines of playTrafficJam(input, groups, values.plain ? PLAIN_LOOK : FULL_LOOK)) {
    await writeLines(process.stdout, lines);
  }
  return 0;
}

await runCommand({ name: 'traffic-jam', help: HELP, run });
