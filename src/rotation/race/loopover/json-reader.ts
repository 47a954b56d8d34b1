import * as v from 'valibot';
import { InputError } from '../../../model/input-error.ts';
import { LARGEST_NUMBER } from '../../../model/packed-numbers.ts';
import type { Race } from '../race.ts';
import { packRecording, type Recording, replayFault } from '../recording.ts';
import { isSolved, tryMove } from '../tiles.ts';
import { type ImportedSolve, type ImportReader, readEvent } from './entry.ts';

/** Axis 0 is a row, step 1 is right or down, and the gap is the time since the move before. */
type LoopoverMove = [axis: 0 | 1, line: number, step: 1 | -1, gap: number];

const milliseconds = v.pipe(v.number(), v.minValue(0), v.maxValue(LARGEST_NUMBER), v.transform(Math.floor));

const NAMED = v.object({ event: v.string() });

const LOOPOVER_SOLVE = v.object({
  // A smaller number would be a date in seconds, which would be listed under 1970.
  startTime: v.pipe(milliseconds, v.minValue(Date.UTC(1980, 0))),
  time: milliseconds,
  memoTime: v.nullish(milliseconds, 0),
  dnf: v.nullish(v.boolean(), false),
  scramble: v.array(v.custom<number[]>((row) => Array.isArray(row) && row.every(isIndex))),
  // A schema for each of several million moves would take most of the import's time.
  moves: v.custom<LoopoverMove[]>((moves) => Array.isArray(moves) && moves.every(isMove)),
});

function isIndex(value: unknown): boolean {
  return Number.isInteger(value) && (value as number) >= 0;
}

function isMove(move: unknown): boolean {
  if (!Array.isArray(move)) return false;
  const [axis, line, step, gap] = move as unknown[];
  const hasGap = typeof gap === 'number' && gap >= 0;
  return (axis === 0 || axis === 1) && isIndex(line) && (step === 1 || step === -1) && hasGap;
}

/** Reads Loopover's solves.json, and replays each solve. */
export class JsonReader implements ImportReader {
  readonly #items = new JsonItems();
  #count = 0;

  read(slice: string, isLast: boolean): ImportedSolve[] {
    return this.#items.read(slice, isLast).map((item) => entryOf(item, `solve ${++this.#count}`));
  }
}

function entryOf(item: unknown, place: string): ImportedSolve {
  const race = readEvent(v.is(NAMED, item) ? item.event : '', place);
  if ('reason' in race) return race;
  const parsed = v.safeParse(LOOPOVER_SOLVE, item, { abortEarly: true });
  if (!parsed.success)
    return { reason: `with "${parsed.issues[0].path?.[0].key}" missing or damaged`, place };
  const { startTime: date, time: ms, memoTime: memoMs, dnf, scramble, moves } = parsed.output;
  if (scramble.length !== race.rows || scramble.some((row) => row.length !== race.columns)) {
    return { reason: 'with a scramble of the wrong size', place };
  }
  const whole = recordingOf(scramble, moves);
  const recording = race.event === 'fewest' && !dnf ? withoutUndone(race, whole) : whole;
  const fault = replayFault(race, recording, ms, dnf);
  if (fault) return { reason: `with ${fault}`, place };
  return { race, date, ms, moves: recording.codes.length, memoMs, dnf, recording: packRecording(recording) };
}

function recordingOf(scramble: number[][], moves: LoopoverMove[]): Recording {
  const codes: number[] = [];
  const times: number[] = [];
  let time = 0;
  for (const [axis, line, step, gap] of moves) {
    time += gap;
    codes.push(4 * line + 2 * axis + (step > 0 ? 1 : 0));
    times.push(Math.floor(time));
  }
  return { tiles: ([] as number[]).concat(...scramble), codes, times };
}

/** Loopover also saves the moves that were undone just before Done. They follow the last solved board. */
function withoutUndone(race: Race, { tiles, codes, times }: Recording): Recording {
  const board = [...tiles];
  const kept = codes.map((code) => tryMove(race, board, code) && isSolved(board)).lastIndexOf(true) + 1;
  return { tiles, codes: codes.slice(0, kept || undefined), times: times.slice(0, kept || undefined) };
}

/** Several times a solve of Loopover's largest board. */
const LONGEST_ITEM = 10_000_000;

const QUOTE = '"'.charCodeAt(0);
const BACKSLASH = '\\'.charCodeAt(0);
const COMMA = ','.charCodeAt(0);
const OPEN_LIST = '['.charCodeAt(0);
const CLOSE_LIST = ']'.charCodeAt(0);
const OPEN_OBJECT = '{'.charCodeAt(0);
const CLOSE_OBJECT = '}'.charCodeAt(0);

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
