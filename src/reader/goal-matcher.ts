import { InputError } from '../model/input-error.ts';
import { type Pattern, sorted } from '../model/rotation/pattern.ts';
import { areAlike, type Entry, loneBoard, tooManyBoards } from './entry.ts';

/** The most lines that a title may have. */
const LONGEST_TITLE = 4;
const NO_START = 'This goal has no start. Write "Start:" before the start, or put both on one line.';

/** Drops titles, and joins each start to the goal that follows it. Each entry that comes out is one puzzle. */
export class GoalMatcher {
  /** Lines of words. They are a title if a grid or a header comes next, and are reported as bad lines otherwise. */
  #words: Entry[] = [];
  /** A board whose goal may follow, and perhaps a second like it, which may be that goal or the next puzzle. */
  #held: Entry[] = [];
  /** The last board of a list of boards that all have the same dots. */
  #listed?: Pattern;
  #isFirst = true;

  *add(entry: Entry): Generator<Entry> {
    if (entry.form === 'words') {
      this.#words.push(entry);
      if (this.#words.length > LONGEST_TITLE) {
        yield* this.#release();
        yield* this.#words.splice(0, 1);
      }
      return;
    }
    const titles = [...this.#words];
    // Words at the very top, with a blank line under them, are the title of the whole file.
    const isFileTitle = this.#isFirst && entry.line > (titles.at(-1)?.line ?? 0) + 1;
    this.#isFirst = false;
    if (titles.length > 0 && entry.form !== 'rows' && !isFileTitle) yield* this.flush();
    this.#words = [];
    const role = entry.role ?? (titles.length > 0 ? 'titled' : undefined);
    const isHeader = Array.isArray(entry.boards) && entry.boards.length === 0;
    if (!isHeader) yield* this.#addBoards(role ? { ...entry, role } : entry);
  }

  /** Releases the boards that are held back, and then the lines of words, which turned out not to be a title. */
  *flush(): Generator<Entry> {
    yield* this.#release();
    yield* this.#words.splice(0);
  }

  *#addBoards(entry: Entry): Generator<Entry> {
    if (entry.role === 'goal') return yield* this.#addGoal(entry);
    const board = loneBoard(entry);
    const isGrid = board !== undefined && entry.form === 'rows';
    const last = loneBoard(this.#held.at(-1)) ?? this.#listed;
    if (this.#held[0]?.role === 'goal' && (entry.role === 'start' || areAlike(last, board))) {
      // The goal came first, and this is its start.
      const [goal] = this.#held.splice(0);
      yield { ...goal, boards: joined(entry.boards, goal.boards) };
    } else if (!isGrid || entry.role || !areAlike(last, board)) {
      // This begins a new puzzle. A grid or a named start waits, as its goal may follow.
      yield* this.#release();
      if (isGrid || entry.role === 'start') this.#held = [entry];
      else yield entry;
    } else if (this.#held.length !== 1) {
      // Three or more grids with the same dots are a list of puzzles.
      yield* [...this.#held.splice(0), entry];
      this.#listed = board;
    } else if (this.#held[0].role === 'start' || board.equals(sorted(board))) {
      // The second of two is the goal if the first was named as a start, or if the second is in order.
      yield* this.#addGoal(entry);
    } else {
      this.#held.push(entry);
    }
  }

  /** A goal that has no start above it waits for one below. */
  *#addGoal(goal: Entry): Generator<Entry> {
    const start = this.#held[0]?.role === 'goal' ? undefined : this.#held.pop();
    yield* this.#release();
    if (start) yield { ...start, boards: joined(start.boards, goal.boards) };
    else this.#held = [goal];
  }

  *#release(): Generator<Entry> {
    const [first, second] = this.#held.splice(0);
    this.#listed = undefined;
    if (second) yield { ...first, boards: new InputError(mayBeGoal(second.line)) };
    else if (first?.role === 'goal') yield { ...first, boards: new InputError(NO_START) };
    else if (first) yield first;
  }
}

function joined(start: Entry['boards'], goal: Entry['boards']): Entry['boards'] {
  if (start instanceof InputError) return start;
  if (goal instanceof InputError) return new InputError(`In the goal: ${goal.message}`);
  const boards = [...start, ...goal];
  return boards.length === 2 ? boards : tooManyBoards(boards.length);
}

function mayBeGoal(line: number): string {
  const advice = 'Between them, put a line with "->" for a goal, or with "#" for another puzzle.';
  return `The board on line ${line} could be this one's goal, or another puzzle. ${advice}`;
}
