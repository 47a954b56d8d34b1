import { parseArgs } from 'node:util';
import { readWholeNumber } from '../../model/input-error.ts';
import { readPuzzleText } from '../../play/rotation/pasted.ts';
import { DEFAULT_TIME_MS } from '../../solver/solve.ts';
import { asOption, UsageError } from '../usage.ts';
import { puzzleLines } from './puzzle-file.ts';
import { answer, report, type Settings } from './solve-answer.ts';
import { Progress } from './solve-progress.ts';

export const SOLVE_USAGE: string = `Usage: gradual-insanity solve START [GOAL] [--time MS] [--json]
       gradual-insanity solve --file FILE [--time MS] [--json]

Finds a short solution. A board is its rows joined by "/", as in OXX/XXO/OXX or
1,2,3/4,5,6/7,8,9, or a Sixteen ID. A game link does for START. Without a GOAL,
the goal is the start's labels in ascending order. L0 and R0 rotate the top row
left and right; U2 and D2 rotate the third column up and down.

  --file FILE   Solve one puzzle a line: START [GOAL]; "-" is standard input
  --time MS     How long to search for each puzzle (default ${DEFAULT_TIME_MS})
  --json        Print {"moves", "optimal", "ms"} or {"error"}, one line a puzzle

Exit status: 0 done, 1 a puzzle was unreadable or unsolvable, 2 wrong usage.`;

const LONGEST_TIME_MS = 24 * 60 * 60 * 1000;

/** Takes the arguments after `solve`, and gives the exit status. */
export async function solveCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { file: { type: 'string' }, time: { type: 'string' }, json: { type: 'boolean' } },
  });
  const { file, time = String(DEFAULT_TIME_MS), json = false } = values;
  const settings = { json, timeMs: asOption(() => readWholeNumber(time, '--time', 0, LONGEST_TIME_MS)) };
  if (file === undefined) return solveArguments(positionals, settings);
  if (positionals.length > 0) throw new UsageError('Give either a board or --file, not both.');
  if (file === '') throw new UsageError('--file needs the name of a file, or "-" for standard input.');
  return solveFile(file, settings);
}

async function solveArguments(boards: string[], settings: Settings): Promise<number> {
  if (boards.length === 0) throw new UsageError('Give a board to solve, or --file.');
  if (boards.length > 2)
    throw new UsageError('Give a start and at most one goal. Quote a board with spaces.');
  const [start, goal] = boards;
  const outcome = await answer(() => readPuzzleText(start, goal), settings);
  await report(outcome, settings);
  return 'error' in outcome ? 1 : 0;
}

async function solveFile(file: string, settings: Settings): Promise<number> {
  const progress = new Progress(process.stderr);
  let status = 0;
  for await (const { number, text } of puzzleLines(file)) {
    progress.show(number);
    const outcome = await answer(() => readPuzzleText(text), settings);
    progress.hide();
    await report(outcome, settings, number);
    if ('error' in outcome) status = 1;
  }
  if (progress.puzzles === 0) process.stderr.write('gradual-insanity: The file has no puzzles.\n');
  return status;
}
