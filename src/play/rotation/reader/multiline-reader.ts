import { LONGEST_TEXT } from '../../../model/rotation/board-text.ts';
import type { Entry, Line } from './entry.ts';
import { EntryReader } from './entry-reader.ts';
import { openBrackets } from './lists.ts';
import { SixteenSave, startsSixteenSave } from './sixteen-save.ts';

/** A list goes on in a line that is indented, closes it, or holds one more row. */
const MORE_OF_LIST = /^(\s+\S|[\])}"']|[[(](?!\s*[[(]))/;

/** Gathers what programs write over several lines: a Sixteen save, a list, or a spreadsheet's quoted cell. */
export class MultilineReader {
  readonly #entries = new EntryReader();
  #number = 0;
  #save?: SixteenSave;
  #open?: Line;

  *read(text: string): Generator<Entry> {
    const number = ++this.#number;
    if (this.#save?.read(text)) return;
    const line = this.#joined(text);
    if (line) this.#open = undefined;
    else yield* this.#endPiece();

    const piece = line ?? { number, text };
    if (startsSixteenSave(piece.text)) {
      yield* this.#entries.flush();
      this.#save = new SixteenSave(number);
    } else if (this.#isOpen(piece.text)) this.#open = piece;
    else yield* this.#entries.read(piece);
  }

  *end(): Generator<Entry> {
    yield* this.#endPiece();
    yield* this.#entries.flush();
  }

  #isOpen(text: string): boolean {
    if (text.length > LONGEST_TEXT) return false;
    if (isList(text)) return openBrackets(text) > 0;
    return this.#entries.hasColumns && /(^|[,;\t])"[^"]*$/.test(text) && text.split('"').length % 2 === 0;
  }

  /** The open piece with this line added, if the line belongs to it. */
  #joined(text: string): Line | undefined {
    if (!this.#open) return undefined;
    const { number, text: before } = this.#open;
    if (!isList(before)) return { number, text: `${before}\n${text}` };
    return MORE_OF_LIST.test(text) ? { number, text: `${before} ${text.trim()}` } : undefined;
  }

  *#endPiece(): Generator<Entry> {
    if (this.#save) yield this.#save.end();
    if (this.#open) yield* this.#entries.read(this.#open);
    this.#save = undefined;
    this.#open = undefined;
  }
}

function isList(text: string): boolean {
  return /^\s*[[({]/.test(text);
}
