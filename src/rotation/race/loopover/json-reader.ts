import * as v from 'valibot';
import { LARGEST_NUMBER } from '../packed-numbers.ts';
import type { Race } from '../race.ts';
import { packRecording, type Recording, replayFault } from '../recording.ts';
import { isSolved, tryMove } from '../tiles.ts';
import { type ImportedSolve, type ImportReader, readEvent } from './entry.ts';
import { JsonItems } from './json-items.ts';

/** Axis 0 is a row, step 1 is right or down, and the gap is the time since the move before. */
type LoopoverMove = [axis: 0 | 1, line: number, step: 1 | -1, gap: number];

const milliseconds = v.pipe(v.number(), v.minValue(0), v.maxValue(LARGEST_NUMBER), v.transform(Math.floor));

const NAMED = v.object({ event: v.string() });

const LOOPOVER_SOLVE = v.object({
  // An earlier one is a date in seconds, which would be filed under 1970.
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
