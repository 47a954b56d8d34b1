import { InputError } from '../model/input-error.ts';
import { inCapitals } from '../model/rotation/label.ts';
import type { Pattern } from '../model/rotation/pattern.ts';

export interface Line {
  /** Counted from 1, blank lines and comments included. */
  readonly number: number;
  readonly text: string;
  /** Under headings that put a start and a goal side by side: which of them comes first. */
  readonly first?: Role;
}

/** What one or more lines turned out to hold. */
export interface Entry {
  /** The number of its first line. */
  readonly line: number;
  /** One line, a link, rows on several lines, or words that may be a title. */
  readonly form: 'line' | 'link' | 'rows' | 'words';
  /** A board, a start and a goal, or why it cannot be read. A table's header has none. */
  readonly boards: Pattern[] | InputError;
  /** What a heading, an arrow or a title has said about it. */
  readonly role?: Role;
}

/** `titled` is for a board that has a title, and so begins a new puzzle. */
export type Role = 'start' | 'goal' | 'titled';

/** Returns the boards that a link stands for, or throws. Only the game's features know that. */
export type LinkReader = (link: string) => Pattern[];

/** The entry's board, if it has just one. */
export function loneBoard(entry: Entry | undefined): Pattern | undefined {
  return Array.isArray(entry?.boards) && entry.boards.length === 1 ? entry.boards[0] : undefined;
}

/** How many labels of the longer list find no partner in the other, whatever their case. */
export function countUnmatched(first: readonly string[], second: readonly string[]): number {
  const left = new Map<string, number>();
  for (const label of first.map(inCapitals)) left.set(label, (left.get(label) ?? 0) + 1);
  const shared = second.map(inCapitals).filter((label) => {
    const count = left.get(label) ?? 0;
    left.set(label, count - 1);
    return count > 0;
  });
  return Math.max(first.length, second.length) - shared.length;
}

/** Whether the two could be a start and its goal. */
export function areAlike(first: Pattern | undefined, second: Pattern | undefined): boolean {
  return !!first && first.rows === second?.rows && countUnmatched(first.cells, second.cells) === 0;
}

export function tooManyBoards(count: number): InputError {
  return new InputError(`A puzzle is a start and a goal, but this has ${count} boards.`);
}

/** The error for a text that can be read in two ways. `advice` says how to mark one of them, and this adds the other. */
export function twoReadings(advice: string): InputError {
  return new InputError(`${advice}, or join the rows of one board with "/".`);
}
