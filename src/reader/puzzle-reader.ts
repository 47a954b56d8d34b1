import { InputError, orFault } from '../model/input-error.ts';
import { type PuzzleBoards, puzzleOf } from '../model/rotation/board-text.ts';
import { withoutOuterQuotes } from './cells.ts';
import { areAlike, type Entry, loneBoard } from './entry.ts';
import { GoalMatcher } from './goal-matcher.ts';
import { ARROW } from './line-kind.ts';
import { MultilineReader } from './multiline-reader.ts';
import { entryOfLine, entryOfLink } from './one-line.ts';

/** The puzzles of a stream of lines, each as soon as it is known to be complete. Memory stays flat. */
export async function* entriesOfStream(lines: AsyncIterable<string>): AsyncGenerator<Entry> {
  const [reader, matcher] = [new MultilineReader(), new GoalMatcher()];
  for await (const line of lines) {
    // A `yield*` here would wait a few more turns for every line.
    for (const entry of reader.read(line)) for (const puzzle of matcher.add(entry)) yield puzzle;
  }
  for (const entry of reader.end()) yield* matcher.add(entry);
  yield* matcher.end();
}

/** The puzzles of a text that was given all at once, and so is one puzzle wherever it can be. */
export function entriesOfText(text: string): Entry[] {
  const [reader, matcher] = [new MultilineReader(), new GoalMatcher()];
  const lines = withoutOuterQuotes(text).split(/\r\n|\r|\n/);
  const found = [...lines.flatMap((line) => [...reader.read(line)]), ...reader.end()];
  const entries = [...withGoals(found).flatMap((entry) => [...matcher.add(entry)]), ...matcher.end()];
  const whole = mayBeBrokenUp(text, entries) ? entryOfWhole(text, entries[0]) : undefined;
  const isReadable = ({ boards }: Entry): boolean => Array.isArray(boards);
  const isBetter = whole && isReadable(whole) && (!isFaulty(whole) || !entries.every(isReadable));
  return isBetter ? [whole] : entries;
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

/** Whether the lines may be pieces of one puzzle, as an editor or a mail program leaves them. */
function mayBeBrokenUp(text: string, entries: Entry[]): boolean {
  if (entries.length === 0 || !/[\r\n]/.test(text.trim())) return false;
  if (ARROW.test(text) || /\/\W?$/m.test(text)) return true;
  const faults = entries.filter(({ boards }) => boards instanceof InputError);
  return faults.length > 0 && (/[/:=]/.test(text) || faults.every(({ form }) => form !== 'rows'));
}

function entryOfWhole(text: string, first: Entry): Entry {
  const line = { number: first.line, text };
  return first.form === 'link' && isFaulty(first) ? entryOfLink(line) : entryOfLine(line);
}

function isFaulty(entry: Entry): boolean {
  return orFault(() => puzzleOfEntry(entry)) instanceof InputError;
}

/** The puzzle that an entry holds. Throws if it could not be read, or cannot be solved. */
export function puzzleOfEntry({ boards }: Entry): PuzzleBoards {
  if (boards instanceof InputError) throw boards;
  return puzzleOf(boards[0], boards[1]);
}
