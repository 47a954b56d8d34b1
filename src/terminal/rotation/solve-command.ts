import { parseArgs } from 'node:util';
import { InputError, orFault, readWholeNumber } from '../../model/input-error.ts';
import type { PuzzleBoards } from '../../model/rotation/board-text.ts';
import { readPuzzleText } from '../../play/rotation/pasted.ts';
import { entriesOfStream, puzzleOfEntry } from '../../play/rotation/reader/puzzle-reader.ts';
import { DEFAULT_TIME_MS } from '../../solver/solve.ts';
import { asOption, UsageError } from '../usage.ts';
import { fileAdvice, linesOfFile } from './puzzle-file.ts';
import { answer, type SolveFlags } from './solve-answer.ts';
import { Report } from './solve-report.ts';

export const SOLVE_USAGE: string = `Usage: gradual-insanity solve START [GOAL] [--method] [--time MS] [--json]
       gradual-insanity solve --file FILE [--method] [--time MS] [--json]

Finds a short solution. Write a board as its rows joined by "/", as in
OXX/XXO/OXX or 1,2,3/4,5,6/7,8,9. START may also be a Sixteen ID or a link from
the game. Without a GOAL, the goal is the start's labels in ascending order.
In the answer, L0 and R0 rotate the top row left and right, and U2 and D2
rotate the third column up and down.

  --file FILE   Solve every puzzle in a file, or in standard input if FILE is -.
                It may hold a puzzle on each line, grids or a spreadsheet.
  --method      Solve as a person can, and explain each step
  --time MS     Search this long for each puzzle (default ${DEFAULT_TIME_MS})
  --json        Print one line of JSON for each puzzle

The exit status is 0 when done, 1 if a puzzle could not be read or solved, and
2 if the command was used wrongly.`;

const LONGEST_TIME_MS = 24 * 60 * 60 * 1000;

/** Takes the arguments after `solve`, and gives the exit status. */
export async function solveCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      file: { type: 'string' },
      time: { type: 'string' },
      method: { type: 'boolean' },
      json: { type: 'boolean' },
    },
  });
  const { file, time = String(DEFAULT_TIME_MS), method = false, json = false } = values;
  const flags = { json, method, timeMs: asOption(() => readWholeNumber(time, '--time', 0, LONGEST_TIME_MS)) };
  if (file === undefined) return solveArguments(positionals, flags);
  if (positionals.length > 0) throw new UsageError('Give either a board or --file, not both.');
  if (file === '') throw new UsageError('--file needs the name of a file, or "-" for standard input.');
  return solveFile(file, flags);
}

async function solveArguments(boards: string[], flags: SolveFlags): Promise<number> {
  if (boards.length === 0) throw new UsageError('Give a board to solve, or --file.');
  if (boards.length > 2) {
    throw new UsageError('Give a start and at most one goal. Put quotes around a board that has spaces.');
  }
  const [start, goal] = boards;
  const puzzle = orFault(() => readPuzzleText(start, goal));
  return solvePuzzle(puzzle instanceof InputError ? (fileAdvice(start) ?? puzzle) : puzzle, flags);
}

async function solveFile(file: string, flags: SolveFlags): Promise<number> {
  let status: number | undefined;
  for await (const entry of entriesOfStream(linesOfFile(file))) {
    const puzzle = orFault(() => puzzleOfEntry(entry));
    status = Math.max(status ?? 0, await solvePuzzle(puzzle, flags, entry.line));
  }
  if (status === undefined) process.stderr.write('gradual-insanity: The file has no puzzles.\n');
  return status ?? 0;
}

async function solvePuzzle(
  puzzle: PuzzleBoards | InputError,
  flags: SolveFlags,
  line?: number,
): Promise<number> {
  const report = new Report(flags.json, line);
  if (puzzle instanceof InputError) {
    await report.fault(puzzle.message);
    return 1;
  }
  await report.reading(puzzle);
  await report.answer(puzzle, await answer(puzzle, flags));
  return 0;
}
