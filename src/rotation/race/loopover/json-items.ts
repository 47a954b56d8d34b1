import { InputError } from '../../../model/input-error.ts';

/** Several times a solve of Loopover's largest board. */
const LONGEST_ITEM = 10_000_000;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\,[]{}'].map(
  (mark) => mark.charCodeAt(0),
);

/**
 * Parses a JSON array that arrives in slices, since `JSON.parse` would freeze the page for seconds on a long one.
 * This only finds where each item ends, and leaves the item itself to `JSON.parse`.
 */
export class JsonItems {
  #count = 0;
  #unfinished = '';
  #depth = 0;
  #isInString = false;
  #isEscaped = false;
  #isClosed = false;

  /** The items that end in this slice. The first slice must have the array's opening bracket as its first mark. */
  read(slice: string, isLast: boolean): unknown[] {
    const items: unknown[] = [];
    let start = 0;
    for (let end = this.#nextMark(slice, 0); end < slice.length; end = this.#nextMark(slice, start)) {
      const text = this.#unfinished + slice.slice(start, end);
      if (this.#isClosed || slice[end] === '}') throw this.#damaged();
      if (text.trim() !== '') items.push(this.#parse(text));
      this.#isClosed = slice[end] === ']';
      this.#unfinished = '';
      start = end + 1;
    }
    this.#unfinished += slice.slice(start);
    if (this.#isClosed && this.#unfinished.trim() !== '') throw this.#damaged();
    if (this.#unfinished.length > LONGEST_ITEM) {
      throw new InputError(
        `Solve ${this.#count + 1} is longer than the limit of ${LONGEST_ITEM} characters.`,
      );
    }
    if (isLast && !this.#isClosed) {
      throw new InputError(`The file is cut short or damaged at solve ${this.#count + 1}. Export it again.`);
    }
    return items;
  }

  /** Finds the next bracket or comma of the outer array, or else the end of the slice. */
  #nextMark(slice: string, from: number): number {
    for (let at = from; at < slice.length; at++) {
      const code = slice.charCodeAt(at);
      if (this.#isInString) {
        this.#isInString = this.#isEscaped || code !== QUOTE;
        this.#isEscaped = !this.#isEscaped && code === BACKSLASH;
      } else if (code === COMMA) {
        if (this.#depth === 1) return at;
      } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
        if (++this.#depth === 1) return at;
      } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
        if (--this.#depth === 0) return at;
      } else if (code === QUOTE) this.#isInString = true;
    }
    return slice.length;
  }

  #parse(text: string): unknown {
    try {
      const item: unknown = JSON.parse(text);
      this.#count++;
      return item;
    } catch {
      throw this.#damaged();
    }
  }

  #damaged(): InputError {
    const place = this.#isClosed ? 'after its list of solves' : `at solve ${this.#count + 1}`;
    return new InputError(`The file is not valid JSON ${place}. Export it again.`);
  }
}
