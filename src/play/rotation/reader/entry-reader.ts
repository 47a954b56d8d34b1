import { LONGEST_TEXT, tooLong } from '../../../model/rotation/board-text.ts';
import { LONGEST_SIDE } from '../../../model/rotation/pattern.ts';
import { type Columns, puzzleInRow, readHeader } from './columns.ts';
import type { Entry, Line, Role } from './entry.ts';
import { ARROW, isProse, sortLine } from './line-kind.ts';
import { entryOfLine, entryOfLink } from './one-line.ts';
import { areSpacedRows, entriesOfParagraph, isLargeSquare } from './paragraph.ts';

/** Room for the rows of a start and a goal, and their titles. */
const LONGEST_PARAGRAPH = 2 * LONGEST_SIDE + 10;
const LAST_ARROW = new RegExp(`(${ARROW.source})\\s*$`);

/** Turns lines into entries. It holds a line back only while the next may belong to the same board. */
export class EntryReader {
  #paragraph: Line[] = [];
  #isAfterBlank = false;
  /** Whether the last line of the paragraph stood alone between blank lines. */
  #isSpaced = false;
  /** Whether the paragraph grew too long for a board, so that each further line stands alone. */
  #isList = false;
  #role?: Role;
  #columns?: Columns;

  get hasColumns(): boolean {
    return this.#columns !== undefined;
  }

  *read({ number, text: line }: Line): Generator<Entry> {
    if (line.length > LONGEST_TEXT && !/^\s*#\s/.test(line)) {
      yield* this.flush();
      return yield { line: number, form: 'line', boards: tooLong('The line') };
    }
    const inColumns = this.#columns && !/^\s*#\s/.test(line) ? puzzleInRow(line, this.#columns) : undefined;
    const { kind, text, role } = sortLine(inColumns ?? line);
    if (kind === 'blank') return yield* this.#blank();
    if (kind === 'comment') return;
    const header = kind === 'row' && !inColumns ? readHeader(text) : undefined;
    const isRow = kind === 'row' && !header && !inColumns && !this.#isList && !isLargeSquare(text);
    if (!isRow || role || !this.#continues(text)) yield* this.flush();
    if (this.#role !== 'goal' || role !== 'titled') this.#role = role ?? this.#role;

    if (header) {
      this.#columns = header;
      yield { line: number, form: 'rows', boards: [] };
    } else if (isRow) yield* this.#add({ number, text });
    else if (kind === 'link') yield* this.#named([entryOfLink({ number, text })]);
    else if (kind !== 'heading') yield* this.#whole({ number, text });
  }

  *#whole({ number, text }: Line): Generator<Entry> {
    const awaitsGoal = LAST_ARROW.test(text);
    if (awaitsGoal) this.#role = 'start';
    const entry = entryOfLine({ number, text: text.replace(LAST_ARROW, '') });
    const mayBeTitle = entry.form === 'words' && isProse(text) && /^\p{Lu}\p{Ll}+:? /u.test(text);
    yield* this.#named([mayBeTitle ? entry : { ...entry, form: 'line' }]);
    if (awaitsGoal) this.#role = 'goal';
  }

  *#blank(): Generator<Entry> {
    this.#isList = false;
    if (this.#paragraph.length > 1 && !this.#isSpaced) yield* this.flush();
    this.#isAfterBlank = true;
  }

  #continues(text: string): boolean {
    const last = this.#paragraph.at(-1);
    return !last || !this.#isAfterBlank || areSpacedRows(last.text, text);
  }

  *#add(line: Line): Generator<Entry> {
    this.#isSpaced = this.#isAfterBlank;
    this.#isAfterBlank = false;
    if (this.#paragraph.push(line) <= LONGEST_PARAGRAPH) return;
    yield* this.#named(this.#paragraph.splice(0).map(entryOfLine));
    this.#isList = true;
  }

  /** Gives up the lines that were held back. */
  *flush(): Generator<Entry> {
    yield* this.#named(entriesOfParagraph(this.#paragraph.splice(0)));
  }

  *#named(entries: Entry[]): Generator<Entry> {
    for (const entry of entries) {
      yield { ...entry, role: this.#role };
      if (entry.form !== 'words') this.#role = undefined;
    }
  }
}
