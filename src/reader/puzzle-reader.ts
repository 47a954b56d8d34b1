import { InputError, orInputError } from '../model/input-error.ts';
import { LONGEST_TEXT, type PuzzleBoards, puzzleOf } from '../model/rotation/board-text.ts';
import { withoutOuterQuotes } from './cells.ts';
import { areAlike, type Entry, type LinkReader, loneBoard } from './entry.ts';
import { EntryReader } from './entry-reader.ts';
import { GoalMatcher } from './goal-matcher.ts';
import { ARROW } from './line-kind.ts';
import { openBrackets } from './lists.ts';
import { entryOfLine, entryOfLink } from './one-line.ts';
import { SAVE_OPENING, SixteenSave } from './sixteen-save.ts';
import { withLinksRejoined } from './wrapped-link.ts';

/** The puzzles of a stream of lines, each as soon as it is known to be complete. A long stream needs no more memory. */
export async function* entriesOfStream(
  lines: AsyncIterable<string>,
  readLink: LinkReader,
): AsyncGenerator<Entry> {
  const reader = new MultilineReader(readLink);
  const matcher = new GoalMatcher();
  for await (const line of lines) {
    // A `yield*` here would wait a few more turns for every line.
    for (const entry of reader.read(line)) for (const puzzle of matcher.add(entry)) yield puzzle;
  }
  for (const entry of reader.end()) yield* matcher.add(entry);
  yield* matcher.flush();
}

/** The puzzles of a text that was given all at once, and so is one puzzle wherever it can be. */
export function entriesOfText(given: string, readLink: LinkReader): Entry[] {
  const text = withLinksRejoined(given);
  const reader = new MultilineReader(readLink);
  const matcher = new GoalMatcher();
  const lines = withoutOuterQuotes(text).split(/\r\n|\r|\n/);
  const found = [...lines.flatMap((line) => [...reader.read(line)]), ...reader.end()];
  const entries = [...withGoals(found).flatMap((entry) => [...matcher.add(entry)]), ...matcher.flush()];
  if (!mayBeBrokenUp(text, entries)) return entries;
  const asOneLine = { number: entries[0].line, text };
  const isBrokenLink = entries[0].form === 'link' && isFaulty(entries[0]);
  const whole = isBrokenLink ? entryOfLink(asOneLine, readLink) : entryOfLine(asOneLine);
  if (!isReadable(whole)) return entries;
  // A puzzle that cannot be solved still gives a better message than pieces that cannot be read.
  return isFaulty(whole) && entries.every(isReadable) ? entries : [whole];
}

/**
 * Marks starts and goals. If there are just two boards with the same dots, they are a start and its goal. A board
 * before a named goal is its start.
 */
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

function isReadable({ boards }: Entry): boolean {
  return Array.isArray(boards);
}

/** Whether an entry cannot be read, or holds a puzzle that cannot be solved. */
function isFaulty(entry: Entry): boolean {
  return orInputError(() => puzzleOfEntry(entry)) instanceof InputError;
}

/** The puzzle that an entry holds. Throws if it could not be read, or cannot be solved. */
export function puzzleOfEntry({ boards }: Entry): PuzzleBoards {
  if (boards instanceof InputError) throw boards;
  return puzzleOf(boards[0], boards[1]);
}

/** A list goes on in a line that is indented, closes it, or holds one more row. */
const MORE_OF_LIST = /^(\s+\S|[\])}"']|[[(](?!\s*[[(]))/;
/** A spreadsheet's quoted cell that goes on in the next line. */
const OPEN_CELL = /(^|[,;\t])"[^"]*$/;

/** Gathers what programs write over several lines: a Sixteen save, a list, or a spreadsheet's quoted cell. */
class MultilineReader {
  readonly #entries: EntryReader;
  #number = 0;
  #save?: SixteenSave;
  /** The text so far of a list or a cell, and how many brackets or quotation marks it leaves open. */
  #open?: { readonly number: number; readonly isList: boolean; text: string; depth: number };

  constructor(readLink: LinkReader) {
    this.#entries = new EntryReader(readLink);
  }

  *read(text: string): Generator<Entry> {
    const number = ++this.#number;
    if (this.#save?.read(text)) return;
    if (!this.#extend(text)) {
      yield* this.#close();
      if (SAVE_OPENING.test(text)) {
        yield* this.#entries.flush();
        this.#save = new SixteenSave(number);
        return;
      }
      const opensCell = this.#entries.hasColumns && OPEN_CELL.test(text) ? openQuotes(text) : 0;
      const isList = /^\s*[[({]/.test(text);
      this.#open = { number, text, isList, depth: isList ? openBrackets(text) : opensCell };
    }
    if (this.#open && (this.#open.depth <= 0 || this.#open.text.length > LONGEST_TEXT)) yield* this.#close();
  }

  *end(): Generator<Entry> {
    yield* this.#close();
    yield* this.#entries.flush();
  }

  /** Adds the line to what is open, and returns whether it belongs there. */
  #extend(line: string): boolean {
    const open = this.#open;
    if (!open || (open.isList && !MORE_OF_LIST.test(line))) return false;
    open.text += open.isList ? ` ${line.trim()}` : `\n${line}`;
    open.depth += open.isList ? openBrackets(line) : -openQuotes(line);
    return true;
  }

  *#close(): Generator<Entry> {
    if (this.#save) yield this.#save.end();
    if (this.#open) yield* this.#entries.read(this.#open);
    this.#save = undefined;
    this.#open = undefined;
  }
}

/** 1 if a text has an odd number of quotation marks, and otherwise 0. */
function openQuotes(text: string): number {
  return (text.split('"').length - 1) % 2;
}
