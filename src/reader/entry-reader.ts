import { LONGEST_TEXT, tooLong } from '../model/rotation/board-text.ts';
import { LONGEST_SIDE } from '../model/rotation/pattern.ts';
import { wordsOf } from './cells.ts';
import { type Columns, puzzleInRow, readHeader } from './columns.ts';
import type { Entry, Line, LinkReader, Role } from './entry.ts';
import { ARROW, classifyLine, firstHeadingOf, isProse, isWholeBoard } from './line-kind.ts';
import { entryOfLine, entryOfLink } from './one-line.ts';
import { areOneBoard, entriesOfParagraph, isLargeSquare } from './paragraph.ts';

/** Room for the rows of a start and a goal, and their titles. */
const LONGEST_PARAGRAPH = 2 * LONGEST_SIDE + 10;
const CAPITALISED_WORD = /^\p{Lu}\p{Ll}+:? /u;
const LAST_ARROW = new RegExp(`(${ARROW.source})\\s*$`);

/** Turns lines into entries. It holds a line back only while the next may belong to the same board. */
export class EntryReader {
  /** The rows since the last blank line. */
  #paragraph: Line[] = [];
  /** The rows above that blank line, which may turn out to belong to the same board. */
  #above: Line[] = [];
  /** Whether the paragraph grew too long for a board, so that each further line stands alone. */
  #isList = false;
  /** What a heading or an arrow has said about the next board. */
  #role?: Role;
  /** What the last spreadsheet's header has said. */
  #columns?: Columns;
  /** What the last pair of headings has said: whether the start or the goal stands on the left. */
  #first?: Role;

  constructor(private readonly readLink: LinkReader) {}

  get hasColumns(): boolean {
    return this.#columns !== undefined;
  }

  *read({ number, text: line }: Line): Generator<Entry> {
    const isComment = /^\s*#\s/.test(line);
    if (line.length > LONGEST_TEXT && !isComment) {
      yield* this.flush();
      yield { line: number, form: 'line', boards: tooLong('The line') };
      return;
    }
    const inColumns = this.#columns && !isComment ? puzzleInRow(line, this.#columns) : undefined;
    const { kind, text, role } = classifyLine(inColumns ?? line, this.readLink);
    if (kind === 'blank') return yield* this.#endParagraph();
    if (kind === 'border') return;

    const header = kind === 'row' && !inColumns ? readHeader(text) : undefined;
    const first = firstHeadingOf(line);
    const standsAlone = header || first || inColumns || this.#isList;
    const mayBeRow = kind === 'row' || (kind === 'whole' && this.#isRowWithSlash(text));
    const isRow = mayBeRow && !standsAlone && !isLargeSquare(text);
    if (role || !(isRow || this.#isList)) yield* this.flush();
    if (role && !first) this.#takeRole(role);

    const read = { number, text, first: this.#first };
    if (header || first) {
      this.#columns = header;
      this.#first = first;
      yield { line: number, form: 'rows', boards: [] };
    } else if (isRow) yield* this.#addRow(read);
    else if (kind === 'link') yield* this.#withRole([entryOfLink(read, this.readLink)]);
    else if (kind !== 'heading') yield* this.#readWhole(read);
  }

  /** A title or a comment between "Goal:" and its board does not change what the board is. */
  #takeRole(role: Role): void {
    if (role !== 'titled' || !this.#role) this.#role = role;
  }

  /**
   * Whether a line with one slash is a row all the same, as when a cell says "n/a". It is if it looks like the row
   * above, or cannot be read as a board.
   */
  #isRowWithSlash(text: string): boolean {
    if (!/[,;\t]/.test(text) || text.split('/').length !== 2 || ARROW.test(text)) return false;
    const above = this.#paragraph.at(-1)?.text;
    const isLikeAbove =
      above !== undefined && !isWholeBoard(above) && wordsOf(above).length === wordsOf(text).length;
    return isLikeAbove || !Array.isArray(entryOfLine({ number: 0, text }).boards);
  }

  *#readWhole({ text, ...line }: Line): Generator<Entry> {
    const awaitsGoal = LAST_ARROW.test(text);
    if (awaitsGoal) this.#role = 'start';
    const entry = entryOfLine({ ...line, text: text.replace(LAST_ARROW, '') });
    const mayBeTitle = entry.form === 'words' && isProse(text) && CAPITALISED_WORD.test(text);
    yield* this.#withRole([mayBeTitle ? entry : { ...entry, form: 'line' }]);
    if (awaitsGoal) this.#role = 'goal';
  }

  *#addRow(line: Line): Generator<Entry> {
    this.#paragraph.push(line);
    if (this.#paragraph.length <= LONGEST_PARAGRAPH) return;
    yield* this.#releaseAbove();
    yield* this.#withRole(this.#paragraph.splice(0).map(entryOfLine));
    this.#isList = true;
  }

  *#endParagraph(): Generator<Entry> {
    const below = this.#paragraph.splice(0);
    this.#isList = false;
    if (below.length === 0) return;
    if (this.#above.length > LONGEST_PARAGRAPH || !areOneBoard(this.#above, below))
      yield* this.#releaseAbove();
    this.#above.push(...below);
  }

  /** Releases the lines that were held back. */
  *flush(): Generator<Entry> {
    yield* this.#endParagraph();
    yield* this.#releaseAbove();
  }

  #releaseAbove(): Generator<Entry> {
    return this.#withRole(entriesOfParagraph(this.#above.splice(0)));
  }

  /** Gives the waiting role to the entries, up to the first that is not just words. */
  *#withRole(entries: Entry[]): Generator<Entry> {
    for (const entry of entries) {
      yield this.#role ? { ...entry, role: this.#role } : entry;
      if (entry.form !== 'words') this.#role = undefined;
    }
  }
}
