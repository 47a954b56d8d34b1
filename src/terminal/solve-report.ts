import { setImmediate } from 'node:timers/promises';
import { printable } from '../model/input-error.ts';
import { type PuzzleBoards, writeBoard } from '../model/rotation/board-text.ts';
import { writeMoves } from '../model/rotation/move.ts';
import { plural } from '../model/words.ts';
import { type MethodStep, solveByMethod, TRICK_NAMES } from '../solver/method/method.ts';
import { orderOf } from '../solver/method/step.ts';
import { type Solution, search } from '../solver/solve.ts';
import { writeLines } from './lines.ts';

export interface SolveFlags {
  readonly timeMs: number;
  readonly method: boolean;
  readonly json: boolean;
}

export interface Answer extends Solution {
  readonly ms: number;
  /** Only an answer by the method has steps. */
  readonly steps?: MethodStep[];
}

/** How long the search may keep Node from noticing Ctrl+C. */
const BUSY_MS = 50;

export async function findAnswer(puzzle: PuzzleBoards, { method, timeMs }: SolveFlags): Promise<Answer> {
  const began = performance.now();
  const solution = method ? byMethod(puzzle) : await bySearch(puzzle, timeMs);
  const ms = Math.round(performance.now() - began);
  return { ...solution, ms };
}

function byMethod({ start, goal }: PuzzleBoards): Solution & Pick<Answer, 'steps'> {
  const steps = solveByMethod(start, goal);
  const moves = steps.flatMap((step) => step.moves);
  // The method proves nothing, but no way is shorter than one move.
  return { moves, optimal: moves.length <= 1, steps };
}

async function bySearch({ start, goal }: PuzzleBoards, timeMs: number): Promise<Solution> {
  const slices = search(start, goal, { timeMs });
  let nextBreak = 0;
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
    if (performance.now() < nextBreak) continue;
    await setImmediate();
    nextBreak = performance.now() + BUSY_MS;
  }
}

/** Prints what `solve` has to say about one puzzle. */
export class Report {
  readonly #json: boolean;
  readonly #prefix: string;

  /** `line` is where the puzzle began, if it came from a file. */
  constructor(json: boolean, line?: number) {
    this.#json = json;
    this.#prefix = line === undefined ? '' : `Line ${line}: `;
  }

  /** Prints the boards as they were read, so that a person can spot a misreading. */
  async reading({ start, goal }: PuzzleBoards): Promise<void> {
    if (!process.stderr.isTTY) return;
    const size = `${plural(start.rows, 'row')} of ${start.columns}`;
    const boards = `${writeBoard(start)} -> ${writeBoard(goal)}`;
    await writeLines(process.stderr, [`${this.#prefix}Read ${size}: ${boards}`]);
  }

  answer(puzzle: PuzzleBoards, answer: Answer): Promise<void> {
    return writeLines(process.stdout, [this.#json ? inJson(puzzle, answer) : this.#prefix + inWords(answer)]);
  }

  async fault(message: string): Promise<void> {
    // Bytes that are not UTF-8 are decoded as this character.
    const advice = message.includes('\ufffd') ? ' Save the file as UTF-8.' : '';
    const error = this.#prefix + printable(message) + advice;
    await writeLines(process.stderr, [`gradual-insanity: ${error}`]);
    if (this.#json) await writeLines(process.stdout, [JSON.stringify({ error })]);
  }
}

function inJson({ start, goal }: PuzzleBoards, answer: Answer): string {
  const steps = answer.steps?.map(({ trick, say, moves }) => ({ trick, say, moves }));
  return JSON.stringify({ ...answer, steps, start: writeBoard(start), goal: writeBoard(goal) });
}

function inWords({ moves, optimal, steps }: Answer): string {
  if (moves.length === 0) return '0 moves (already solved)';
  const searched = optimal ? 'proven shortest' : 'shortest found';
  const how = steps ? `${plural(steps.length, 'step')} of the method` : searched;
  const summary = `${plural(moves.length, 'move')} (${how}): ${writeMoves(moves)}`;
  return [summary, ...(steps ?? []).flatMap(stepInWords)].join('\n');
}

function stepInWords({ trick, say, name, parts }: MethodStep, index: number): string[] {
  const number = `${index + 1}. `;
  const indent = ' '.repeat(number.length);
  const names = { dot: name, place: 'its place' };
  return [
    `${number}${TRICK_NAMES[trick]}: ${say}`,
    ...parts.map((part) => `${indent}${orderOf(part, names)}: ${writeMoves(part.moves)}`),
  ];
}
