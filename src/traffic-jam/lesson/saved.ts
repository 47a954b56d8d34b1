import * as v from 'valibot';
import type { Feature } from '../../core/level.ts';
import { reachesGoal } from '../../core/rules.ts';
import { toggle } from '../../core/settings.ts';
import { type Groups, LARGEST_GROUP, type TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import { type SaveKind, type Saves, type SavesReader, WHOLE_NUMBER } from '../../storage/saves.ts';
import { lineUpRecord, trafficJamRules } from '../river/rules.ts';

const GROUP = v.pipe(WHOLE_NUMBER, v.minValue(1), v.maxValue(LARGEST_GROUP));
/** Only earlier releases gave a result a prediction of its own. */
const EVERY_RESULT = { at: WHOLE_NUMBER, left: GROUP, right: GROUP, prediction: v.nullable(WHOLE_NUMBER) };

const WIN = v.object({
  ...EVERY_RESULT,
  steps: WHOLE_NUMBER,
  jumps: WHOLE_NUMBER,
  hinted: v.boolean(),
  /** The first release did not keep them. */
  moves: v.optional(v.array(WHOLE_NUMBER)),
});

/** What a pupil reports, right or wrong. */
const TYPED_RESULT = v.object({ ...EVERY_RESULT, typedTotal: WHOLE_NUMBER });

const NOTES = v.object({
  /** Version 1.1 kept typed results here too. */
  rows: v.array(v.union([WIN, TYPED_RESULT])),
  /** Under "left,right". */
  predictions: v.record(v.string(), WHOLE_NUMBER),
  rule: v.optional(v.string()),
});

/** All that has been noted in one table, in the form that every release can read. */
export type Notes = v.InferOutput<typeof NOTES>;
export type Win = v.InferOutput<typeof WIN>;
export type TypedResult = v.InferOutput<typeof TYPED_RESULT>;
export type Result = Win | TypedResult;

/** The class's table, or a pupil's own. A teacher who tries the pupils' link keeps the two apart. */
export type TableId = 'table' | 'pupil';

/** Typed results have a kind of their own, as a page of version 1.0 would take a table with one for damage. */
const SAVED_TYPED: SaveKind<Result[]> = {
  name: 'lesson-typed',
  noun: 'list of typed results',
  schema: v.array(TYPED_RESULT),
  merge: joinResults,
};

const SAVED_NOTES: SaveKind<Notes> = {
  name: 'lesson',
  noun: 'lesson table',
  schema: NOTES,
  // It is stored after the typed results, as the table that it overwrites may hold the only copy of one.
  after: SAVED_TYPED,
  isValid: ({ rows }) => rows.every(hasValidMoves),
  merge: (here, other) => ({
    rows: joinResults(here.rows, other.rows),
    predictions: { ...other.predictions, ...here.predictions },
    rule: here.rule ?? other.rule,
  }),
};

/** Whether the teacher's panel is open. */
export const SHOWS_LESSON = toggle('showsLesson');

export const LESSON: Feature<TrafficJam, number> = {
  progress: { kinds: [SAVED_TYPED, SAVED_NOTES], names: ["the class's table in Traffic Jam"] },
  upgrade({ saves }) {
    if (saves.read(SAVED_NOTES, 'table')?.rows.some(isTyped)) changeNotes(saves, 'table', () => ({}));
  },
};

export function isTyped(result: Result): result is TypedResult {
  return 'typedTotal' in result;
}

export function groupsKey({ left, right }: Groups): string {
  return `${left},${right}`;
}

export function resultId(result: Result): string {
  return `${result.at} ${groupsKey(result)}`;
}

export function readNotes(saves: SavesReader, id: TableId): Notes {
  const { rows = [], predictions = {}, rule } = saves.read(SAVED_NOTES, id) ?? {};
  return { rows: joinResults(saves.read(SAVED_TYPED, id) ?? [], rows), predictions, rule };
}

/** As `readNotes`, for use in every snapshot. It joins and sorts the results again only when they have changed. */
export function notesReader(saves: SavesReader, id: TableId): () => Notes {
  let last: { readonly saved?: Notes; readonly typed?: Result[]; readonly notes: Notes } | undefined;
  return () => {
    const saved = saves.read(SAVED_NOTES, id);
    const typed = saves.read(SAVED_TYPED, id);
    if (!last || last.saved !== saved || last.typed !== typed)
      last = { saved, typed, notes: readNotes(saves, id) };
    return last.notes;
  };
}

export function changeNotes(saves: Saves, id: TableId, change: (notes: Notes) => Partial<Notes>): void {
  const before = readNotes(saves, id);
  const { rows, ...rest } = { ...before, ...change(before) };
  const typed = rows.filter(isTyped);
  saves.write(SAVED_TYPED, id, typed.length > 0 ? typed : undefined);
  saves.write(SAVED_NOTES, id, { rows: rows.filter((row) => !isTyped(row)), ...rest });
}

/** The time tells results apart and keeps them in order, even if the system's clock is put back. */
export function timeAfter(results: readonly Result[], now: number): number {
  return Math.max(now, (results.at(-1)?.at ?? 0) + 1);
}

/** Each result once, in the order of their times. A result that is in both lists is taken from the first. */
function joinResults(first: readonly Result[], second: readonly Result[]): Result[] {
  return [...new Map([...second, ...first].map((result) => [resultId(result), result])).values()].sort(
    (a, b) => a.at - b.at,
  );
}

function hasValidMoves(result: Result): boolean {
  return isTyped(result) || !result.moves || reachesGoal(trafficJamRules(lineUpRecord(result)), result.moves);
}
