import { InputError } from '../../../model/input-error.ts';
import { type PuzzleBoards, puzzleOf } from '../../../model/rotation/board-text.ts';
import { areAlike, attempt, type Entry, loneBoard } from './entry.ts';
import { ARROW } from './line-kind.ts';
import { boardsOfLine } from './one-line.ts';
import { Pairing } from './pairing.ts';
import { RecordReader } from './records.ts';

/** The puzzles of a stream of lines, each as soon as it is known to be complete. Memory stays flat. */
export async function* entriesOfStream(lines: AsyncIterable<string>): AsyncGenerator<Entry> {
  const [records, pairing] = [new RecordReader(), new Pairing()];
  for await (const line of lines) for (const entry of records.read(line)) yield* pairing.add(entry);
  for (const entry of records.end()) yield* pairing.add(entry);
  yield* pairing.end();
}

/** The puzzles of a text that was given all at once, and so is one puzzle wherever it can be. */
export function entriesOfText(text: string): Entry[] {
  const [records, pairing] = [new RecordReader(), new Pairing()];
  const found = [...text.split(/\r\n|\r|\n/).flatMap((line) => [...records.read(line)]), ...records.end()];
  const entries = [...withGoals(found).flatMap((entry) => [...pairing.add(entry)]), ...pairing.end()];
  return unwrapped(text, entries) ?? entries;
}

/** Just two boards of the same dots are a start and its goal, and any board is the start of a named goal. */
function withGoals(entries: Entry[]): Entry[] {
  const isPair =
    entries.length === 2 && !entries[1].role && areAlike(loneBoard(entries[0]), loneBoard(entries[1]));
  const isGoal = (index: number): boolean => entries[index]?.role === 'goal' || (isPair && index === 1);
  return entries.map((entry, index) => {
    if (isGoal(index)) return { ...entry, role: 'goal' };
    return isGoal(index + 1) ? { ...entry, role: 'start' } : entry;
  });
}

/** Lines that make no sense apart may be one puzzle that an editor or a mail program broke up. */
function unwrapped(text: string, entries: Entry[]): Entry[] | undefined {
  const faults = entries.filter(({ boards }) => boards instanceof InputError);
  const hasOwnBreaks = /[/:]/.test(text) || ARROW.test(text);
  if (faults.length === 0 || !(hasOwnBreaks || faults.every(({ form }) => form !== 'rows'))) return undefined;
  const boards = attempt(() => boardsOfLine(text));
  return Array.isArray(boards) ? [{ line: 1, form: 'line', boards }] : undefined;
}

/** The puzzle that an entry holds. Throws if it could not be read, or cannot be solved. */
export function puzzleOfEntry({ boards }: Entry): PuzzleBoards {
  if (boards instanceof InputError) throw boards;
  return puzzleOf(boards[0], boards[1]);
}
