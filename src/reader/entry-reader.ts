import { LONGEST_TEXT, tooLong } from '../model/rotation/board-text.ts';
import { LONGEST_SIDE } from '../model/rotation/pattern.ts';
import { unquoted, wordsOf } from './cells.ts';
import type { Entry, Line, LinkReader, Role } from './entry.ts';
import { ARROW, classifyLine, firstHeadingOf, isProse, isWhole } from './line-kind.ts';
import { entryOfLine, entryOfLink } from './one-line.ts';
import { areOneBoard, entriesOfParagraph, isLargeSquare } from './paragraph.ts';
import { squareOf } from './unbroken.ts';

/** Room for the rows of a start and a goal, and their titles. */
const LONGEST_PARAGRAPH = 2 * LONGEST_SIDE + 10;
const LAST_ARROW = new RegExp(`(${ARROW.source})\\s*$`);

/** Turns lines into entries. It holds a line back only while the next may belong to the same board. */
export class EntryReader {
  /** The lines since the last blank one, and the paragraph above that. */
  #paragraph: Line[] = [];
  #above: Line[] = [];
  /** Whether the paragraph grew too long for a board, so that each further line stands alone. */
  #isList = false;
  #role?: Role;
  #columns?: Columns;
  #first?: Role;

  constructor(private readonly readLink: LinkReader) {}

  get hasColumns(): boolean {
    return this.#columns !== undefined;
  }

  *read({ number, text: line }: Line): Generator<Entry> {
    const isComment = /^\s*#\s/.test(line);
    if (line.length > LONGEST_TEXT && !isComment) {
      yield* this.flush();
      return yield { line: number, form: 'line', boards: tooLong('The line') };
    }
    const inColumns = this.#columns && !isComment ? puzzleInRow(line, this.#columns) : undefined;
    const { kind, text, role } = classifyLine(inColumns ?? line, this.readLink);
    if (kind === 'blank') return yield* this.#endParagraph();
    if (kind === 'border') return;
    const header = kind === 'row' && !inColumns ? readHeader(text) : undefined;
    const first = firstHeadingOf(line);
    const standsAlone = header || first || inColumns || this.#isList;
    const mayBeRow = kind === 'row' || (kind === 'whole' && this.#mayBeRow(text));
    const isRow = mayBeRow && !standsAlone && !isLargeSquare(text);
    if (role || !(isRow || this.#isList)) yield* this.flush();
    if (!first) this.#role = role === 'titled' ? (this.#role ?? role) : (role ?? this.#role);

    const read = { number, text, first: this.#first };
    if (header || first) {
      this.#columns = header;
      this.#first = first;
      yield { line: number, form: 'rows', boards: [] };
    } else if (isRow) yield* this.#add(read);
    else if (kind === 'link') yield* this.#named([entryOfLink(read, this.readLink)]);
    else if (kind !== 'heading') yield* this.#whole(read);
  }

  /**
   * Whether a line with one slash is a row all the same, as when a cell says "n/a". It is if it looks like the row
   * above, or cannot be read as a board.
   */
  #mayBeRow(text: string): boolean {
    if (!/[,;\t]/.test(text) || text.split('/').length !== 2 || ARROW.test(text)) return false;
    const above = this.#paragraph.at(-1)?.text;
    const isLikeAbove =
      above !== undefined && !isWhole(above) && wordsOf(above).length === wordsOf(text).length;
    return isLikeAbove || !Array.isArray(entryOfLine({ number: 0, text }).boards);
  }

  *#whole({ text, ...line }: Line): Generator<Entry> {
    const awaitsGoal = LAST_ARROW.test(text);
    if (awaitsGoal) this.#role = 'start';
    const entry = entryOfLine({ ...line, text: text.replace(LAST_ARROW, '') });
    const mayBeTitle = entry.form === 'words' && isProse(text) && /^\p{Lu}\p{Ll}+:? /u.test(text);
    yield* this.#named([mayBeTitle ? entry : { ...entry, form: 'line' }]);
    if (awaitsGoal) this.#role = 'goal';
  }

  *#add(line: Line): Generator<Entry> {
    if (this.#paragraph.push(line) <= LONGEST_PARAGRAPH) return;
    yield* this.#giveAbove();
    yield* this.#named(this.#paragraph.splice(0).map(entryOfLine));
    this.#isList = true;
  }

  *#endParagraph(): Generator<Entry> {
    const below = this.#paragraph.splice(0);
    this.#isList = false;
    if (below.length === 0) return;
    if (this.#above.length > LONGEST_PARAGRAPH || !areOneBoard(this.#above, below)) yield* this.#giveAbove();
    this.#above.push(...below);
  }

  /** Gives up the lines that were held back. */
  *flush(): Generator<Entry> {
    yield* this.#endParagraph();
    yield* this.#giveAbove();
  }

  #giveAbove(): Generator<Entry> {
    return this.#named(entriesOfParagraph(this.#above.splice(0)));
  }

  *#named(entries: Entry[]): Generator<Entry> {
    for (const entry of entries) {
      yield this.#role ? { ...entry, role: this.#role } : entry;
      if (entry.form !== 'words') this.#role = undefined;
    }
  }
}

/** Where a spreadsheet keeps its puzzles, one in each row, as its header says. */
interface Columns {
  readonly delimiter: string;
  readonly start: number;
  /** -1 if there is none. */
  readonly goal: number;
}

/** Names for the start's column, best first. Beside a column "Start", one called "Puzzle" only holds names. */
const START_NAMES = [/^start/i, /^(scramble|from$)/i, /^board/i, /^(puzzle|link|game id)s?$/i];
const GOAL_NAME = /^(goal|target|solved|to$)/i;

function readHeader(line: string): Columns | undefined {
  const delimiter = ['\t', ';', ',', '|'].find((sign) => line.includes(sign));
  if (!delimiter || /[/:[(]/.test(line)) return undefined;
  const names = cellsOf(line, delimiter);
  const start = START_NAMES.map((name) => names.findIndex((cell) => name.test(cell))).find((at) => at >= 0);
  if (start === undefined) return undefined;
  return { delimiter, start, goal: names.findIndex((cell) => GOAL_NAME.test(cell)) };
}

/** The puzzle in a row, as "START -> GOAL"; undefined if the row has no board where the header says. */
function puzzleInRow(line: string, { delimiter, start, goal }: Columns): string | undefined {
  const cells = cellsOf(line, delimiter);
  const board = cells[start] ?? '';
  if (board === '' && isWhole(cells[goal] ?? '')) return `"" -> ${cells[goal]}`;
  if (!isWhole(board) && !board.includes('\n') && !squareOf(board)) return undefined;
  // A column "Solved" may hold yes or no, and not a goal.
  return cells[goal] && !/^(yes|no|true|false|.)$/i.test(cells[goal]) ? `${board} -> ${cells[goal]}` : board;
}

function cellsOf(line: string, delimiter: string): string[] {
  const cells = [''];
  for (const [piece] of line.matchAll(/"[^"]*"|[^"]/g)) {
    if (piece === delimiter) cells.push('');
    else cells[cells.length - 1] += piece;
  }
  return cells.map((cell) => unquoted(cell).trim());
}
