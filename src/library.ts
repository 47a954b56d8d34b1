// The functions that the library offers. Their callers may have no types, so each argument is checked here.
import { checkList, wrongArgument } from './model/input-error.ts';
import type { Random } from './model/random.ts';
import * as boardText from './model/rotation/board-text.ts';
import * as moveText from './model/rotation/move.ts';
import { Pattern } from './model/rotation/pattern.ts';
import { type Depth, scramble as scramblePattern } from './model/rotation/scramble.ts';
import { readBoardText, readPuzzleText } from './rotation/pasted.ts';
import { type Solution, type SolveOptions, solve as solvePuzzle } from './solver/solve.ts';

/** Reads `OXX/XXO/OXX`, `1,2,3/4,5,6`, a Sixteen ID, a grid or a list. Throws an error that names what is wrong. */
export function readBoard(text: string): Pattern {
  return readBoardText(asText('The board', text));
}

/** Reads a puzzle that can be solved, or throws. The goal defaults to the labels in ascending order. */
export function readPuzzle(start: string, goal?: string): boardText.PuzzleBoards {
  const startText = asText('The start', start);
  const goalText = goal === undefined || goal === null ? undefined : asText('The goal', goal);
  return readPuzzleText(startText, goalText);
}

/** Writes a board as `readBoard` reads it, with commas only where a label needs them. */
export function writeBoard(pattern: Pattern): string {
  return boardText.writeBoard(asPattern('The board', pattern));
}

/** Reads moves such as `L0 U2` or Loopover's `1R0 -2C1`, separated by spaces or commas, or as a JSON list. */
export function readMoves(text: string): moveText.Move[] {
  return moveText.readMoves(asText('The moves', text));
}

/** Writes moves as `readMoves` reads them. */
export function writeMoves(moves: readonly moveText.Move[]): string {
  checkList('The moves', moves);
  return moveText.writeMoves([...moves]);
}

/** Rotations that lead away from `goal`: at least three moves away, where the pattern allows it. */
export function scramble(goal: Pattern, depth?: Depth, random?: Random): moveText.Move[] {
  const pattern = asPattern('The goal', goal);
  return scramblePattern(pattern, asDepth(depth ?? 'full'), asRandom(random ?? Math.random));
}

/** Finds a short way from `start` to `goal`, and blocks while it searches. Throws if there is none. */
export function solve(start: Pattern | string, goal: Pattern | string, options?: SolveOptions): Solution {
  return solvePuzzle(asPattern('start', start), asPattern('goal', goal), asOptions(options ?? {}));
}

/** Takes text. A list or a pattern is written as text first. */
function asText(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return JSON.stringify(value);
  if (hasCells(value)) return boardText.writeBoard(asPattern(name, value));
  throw wrongArgument(name, 'text', value);
}

function asPattern(name: string, value: unknown): Pattern {
  if (hasCells(value)) return new Pattern(value);
  if (typeof value === 'string' || Array.isArray(value)) return readBoardText(asText(name, value));
  throw wrongArgument(name, 'a Pattern', value);
}

function hasCells(value: unknown): value is Pattern {
  return typeof value === 'object' && value !== null && 'cells' in value;
}

function asDepth(depth: unknown): Depth {
  if (depth === 'full' || depth === 'gentle') return depth;
  throw wrongArgument('depth', '"full" or "gentle"', depth);
}

function asRandom(random: Random): Random {
  if (typeof random !== 'function') throw wrongArgument('random', 'a function like Math.random', random);
  return () => {
    const value = random();
    if (typeof value === 'number' && value >= 0 && value < 1) return value;
    throw wrongArgument('What random returns', 'a number that is at least 0 and less than 1', value);
  };
}

function asOptions(options: SolveOptions): SolveOptions {
  if (typeof options !== 'object')
    throw wrongArgument('options', 'an object such as { timeMs: 100 }', options);
  for (const name of ['timeMs', 'work', 'seed'] as const) {
    const value = options[name] ?? 0;
    if (typeof value !== 'number' || Number.isNaN(value)) throw wrongArgument(name, 'a number', value);
  }
  const known: unknown = options.known ?? [];
  if (Array.isArray(known) && known.every((move) => typeof move === 'string')) return options;
  throw wrongArgument('known', "a list of moves such as ['L0', 'U2']", known);
}
