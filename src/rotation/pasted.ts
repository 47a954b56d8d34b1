import { InputError, orInputError } from '../model/input-error.ts';
import { checkLength, inGoal, type PuzzleBoards, puzzleOf } from '../model/rotation/board-text.ts';
import type { Pattern } from '../model/rotation/pattern.ts';
import type { Entry } from '../reader/entry.ts';
import { entriesOfText, puzzleOfEntry } from '../reader/puzzle-reader.ts';
import { boardsOfLink } from './link-boards.ts';

/**
 * All the puzzles of a pasted text of up to 20,000 characters: at least one, each of them solvable.
 * Otherwise it throws an `InputError` that names the cause, and the line if there are several.
 */
export function readPuzzles(text: string): PuzzleBoards[] {
  return entriesOf(text).map((entry) => onItsLine(text, entry, () => puzzleOfEntry(entry)));
}

/** The one puzzle in a text. If `goal` is given, it replaces the goal of a link. */
export function readPuzzleText(text: string, goal?: string): PuzzleBoards {
  if (goal === undefined) return only(readPuzzles(text), 'puzzle');
  const entry = only(entriesOf(text), 'puzzle');
  const start = entry.form === 'link' ? puzzleOfEntry(entry).start : boardOf(text, entry);
  const given = inGoal(() => readBoardText(goal));
  return puzzleOf(start, given);
}

/** The one board of a text, in any form that a puzzle may have. */
export function readBoardText(text: string): Pattern {
  return boardOf(text, only(entriesOf(text), 'board'));
}

function entriesOf(text: string): Entry[] {
  checkLength(text, 'The text');
  const entries = entriesOfText(text, boardsOfLink);
  if (entries.length > 0) return entries;
  throw new InputError(text.trim() === '' ? 'The board is empty.' : 'The text has no board in it.');
}

function boardOf(text: string, entry: Entry): Pattern {
  return onItsLine(text, entry, () => {
    if (entry.boards instanceof InputError) throw entry.boards;
    return only(entry.boards, 'board');
  });
}

function only<Item>(items: Item[], noun: string): Item {
  if (items.length === 1) return items[0];
  throw new InputError(`The text has ${items.length} ${noun}s, where one is needed.`);
}

function onItsLine<Value>(text: string, { line }: Entry, read: () => Value): Value {
  const value = orInputError(read);
  if (!(value instanceof InputError)) return value;
  throw /[\r\n]/.test(text.trim()) ? new InputError(`Line ${line}: ${value.message}`) : value;
}
