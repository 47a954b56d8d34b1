import { LONGEST_TEXT } from '../model/rotation/board-text.ts';
import type { Entry, Line } from './entry.ts';
import { EntryReader } from './entry-reader.ts';
import { openBrackets } from './lists.ts';
import { SixteenSave, startsSixteenSave } from './sixteen-save.ts';

/** A list goes on in a line that is indented, closes it, or holds one more row. */
const MORE_OF_LIST = /^(\s+\S|[\])}"']|[[(](?!\s*[[(]))/;
const OPEN_CELL = /(^|[,;\t])"[^"]*$/;

/** Gathers what programs write over several lines: a Sixteen save, a list, or a spreadsheet's quoted cell. */
export class MultilineReader {
  readonly #entries = new EntryReader();
  #number = 0;
  #save?: SixteenSave;
  /** The text so far of a list or a cell, and how many brackets or quotation marks it leaves open. */
  #open?: Line & { readonly isList: boolean; readonly depth: number };

  *read(text: string): Generator<Entry> {
    const number = ++this.#number;
    if (this.#save?.read(text)) return;
    if (!this.#extend(text)) {
      yield* this.#close();
      if (startsSixteenSave(text)) {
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

  /** Adds the line to what is open, and tells whether it belongs there. */
  #extend(line: string): boolean {
    if (!this.#open) return false;
    const { number, text, depth, isList } = this.#open;
    if (isList && !MORE_OF_LIST.test(line)) return false;
    this.#open = isList
      ? { number, isList, text: `${text} ${line.trim()}`, depth: depth + openBrackets(line) }
      : { number, isList, text: `${text}\n${line}`, depth: depth - openQuotes(line) };
    return true;
  }

  *#close(): Generator<Entry> {
    if (this.#save) yield this.#save.end();
    if (this.#open) yield* this.#entries.read(this.#open);
    this.#save = undefined;
    this.#open = undefined;
  }
}

function openQuotes(text: string): number {
  return (text.split('"').length - 1) % 2;
}
