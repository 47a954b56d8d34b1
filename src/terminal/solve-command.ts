import { createReadStream, existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { InputError, orInputError, readWholeNumber } from '../model/input-error.ts';
import { LONGEST_TEXT, type PuzzleBoards } from '../model/rotation/board-text.ts';
import { entriesOfStream, puzzleOfEntry } from '../reader/puzzle-reader.ts';
import { boardsOfLink } from '../rotation/link-boards.ts';
import { readPuzzleText } from '../rotation/pasted.ts';
import { DEFAULT_TIME_MS } from '../solver/solve.ts';
import { decode, onlyText, readLines } from './lines.ts';
import { findAnswer, Report, type SolveFlags } from './solve-report.ts';
import { asOption, UsageError } from './usage.ts';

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

/** Takes the arguments after `solve`, and returns the exit status. */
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
  const puzzle = orInputError(() => readPuzzleText(start, goal));
  return solvePuzzle(puzzle instanceof InputError ? (fileAdvice(start) ?? puzzle) : puzzle, flags);
}

async function solveFile(file: string, flags: SolveFlags): Promise<number> {
  let status = 0;
  let isEmpty = true;
  for await (const entry of entriesOfStream(linesOfFile(file), boardsOfLink)) {
    const puzzle = orInputError(() => puzzleOfEntry(entry));
    status = Math.max(status, await solvePuzzle(puzzle, flags, entry.line));
    isEmpty = false;
  }
  if (isEmpty) process.stderr.write('gradual-insanity: The file has no puzzles.\n');
  return status;
}

/** Prints a puzzle's solution, or why it could not be read, and returns the exit status. */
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
  await report.answer(puzzle, await findAnswer(puzzle, flags));
  return 0;
}

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The lines of a file, one at a time. The file `-` is standard input. */
async function* linesOfFile(file: string): AsyncGenerator<string> {
  try {
    const bytes = file === '-' ? process.stdin : createReadStream(file);
    yield* readLines(onlyText(decode(bytes)), LONGEST_TEXT);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${JSON.stringify(file)}: ${REASONS[code] ?? message}.`);
  }
}

/** Advice for an argument that is not a board, if it looks like the name of a file. */
function fileAdvice(argument: string): InputError | undefined {
  const hasExtension = /^[^#\n]*\w\.[a-z]{2,5}$/i.test(argument) && !argument.includes('://');
  if (argument !== '-' && !hasExtension && !existsSync(argument)) return undefined;
  const name = JSON.stringify(argument);
  return new InputError(`${name} is not a board. To solve the puzzles in a file, use --file ${name}.`);
}
