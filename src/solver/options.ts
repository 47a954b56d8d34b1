import { wrongArgument } from '../model/input-error.ts';
import { readBoard } from '../model/rotation/board-text.ts';
import { type Move, readMoves } from '../model/rotation/move.ts';
import { Pattern } from '../model/rotation/pattern.ts';

export const DEFAULT_TIME_MS = 1000;

export interface SolveOptions {
  /** How long to search, in milliseconds: 1000 by default, or without limit if `work` is given. */
  timeMs?: number;
  /** A budget that needs no clock, so that results repeat exactly. Some 200,000 take a millisecond. */
  work?: number;
  seed?: number;
  /** A way that is already known. If it solves the puzzle, the answer is never longer. */
  known?: readonly Move[];
}

/** Callers without types may pass null for an option that is left out, and text for a number or for moves. */
export function readOptions(options: SolveOptions): Required<SolveOptions> {
  if (typeof options === 'number') return readOptions({ timeMs: options });
  if (typeof options !== 'object')
    throw wrongArgument('options', 'an object such as { timeMs: 100 }', options);
  const work = readNumber('work', options?.work);
  return {
    work: work ?? Infinity,
    timeMs: readNumber('timeMs', options?.timeMs) ?? (work === undefined ? DEFAULT_TIME_MS : Infinity),
    // Any seed gives a right answer, so none is refused.
    seed: Number(options?.seed ?? 1),
    known: readKnown(options?.known ?? []),
  };
}

/** A board, its text, or its copy from JSON. */
export function asBoard(name: string, board: Pattern | string): Pattern {
  if (board instanceof Pattern) return board;
  if (typeof board === 'string') return readBoard(board);
  if (Object(board).cells) return new Pattern(board);
  throw wrongArgument(name, 'a Pattern or the text of a board', board);
}

function readNumber(name: string, value: unknown): number | undefined {
  if (value === undefined || value === null) return undefined;
  const isNumeric =
    ['number', 'bigint'].includes(typeof value) || (typeof value === 'string' && value.trim() !== '');
  if (!isNumeric || Number.isNaN(Number(value))) throw wrongArgument(name, 'a number', value);
  return Number(value);
}

function readKnown(known: unknown): readonly Move[] {
  if (typeof known === 'string') return readMoves(known);
  if (Array.isArray(known) && known.every((move) => typeof move === 'string')) return known as Move[];
  throw wrongArgument('known', "a list of moves such as ['L0', 'U2']", known);
}

/** Par is the length of the answer to this search. It needs no clock, so every device finds the same. */
export const PAR_OPTIONS: Readonly<SolveOptions> = { work: 140_000_000, seed: 1 };
