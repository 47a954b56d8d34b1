import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { printable } from '../model/input-error.ts';
import { type PuzzleBoards, writeBoard } from '../model/rotation/board-text.ts';
import { writeMoves } from '../model/rotation/move.ts';
import { plural } from '../model/words.ts';
import { type MethodStep, solveByMethod, TRICK_NAMES } from '../solver/method/method.ts';
import { orderOf } from '../solver/method/step.ts';
import { type Solution, search } from '../solver/solve.ts';

export interface SolveFlags {
  readonly timeMs: number;
  readonly method: boolean;
  readonly json: boolean;
}

export interface Answer extends Solution {
  readonly ms: number;
  /** Only by the method. */
  readonly steps?: MethodStep[];
}

/** How long the search may keep Node from noticing Ctrl+C. */
const BUSY_MS = 50;

export async function answer(puzzle: PuzzleBoards, { method, timeMs }: SolveFlags): Promise<Answer> {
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
  for (let listenAt = 0; ; ) {
    const slice = slices.next();
    if (slice.done) return slice.value;
    if (performance.now() < listenAt) continue;
    await setImmediate();
    listenAt = performance.now() + BUSY_MS;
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
    await print(process.stderr, `${this.#prefix}Read ${size}: ${writeBoard(start)} -> ${writeBoard(goal)}`);
  }

  answer(puzzle: PuzzleBoards, answer: Answer): Promise<void> {
    return print(process.stdout, this.#json ? inJson(puzzle, answer) : this.#prefix + inWords(answer));
  }

  async fault(message: string): Promise<void> {
    // Bytes that are not UTF-8 are decoded as this character.
    const error =
      this.#prefix + printable(message) + (message.includes('\ufffd') ? ' Save the file as UTF-8.' : '');
    await print(process.stderr, `gradual-insanity: ${error}`);
    if (this.#json) await print(process.stdout, JSON.stringify({ error }));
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

/** Waits for a slow reader, so that the answers to a long file do not pile up in memory. */
async function print(stream: NodeJS.WriteStream, line: string): Promise<void> {
  if (!stream.write(`${line}\n`)) await once(stream, 'drain');
}
