import * as v from 'valibot';
import { reachesGoal } from '../../core/rules.ts';
import type { Services } from '../../core/services.ts';
import { type Groups, LARGEST_GROUP } from '../../model/traffic-jam/traffic-jam.ts';
import { type SaveKind, type Saves, WHOLE_NUMBER } from '../../storage/saves.ts';
import { lineUpRecord, trafficJamRules } from '../river/rules.ts';

const GROUP = v.pipe(WHOLE_NUMBER, v.minValue(1), v.maxValue(LARGEST_GROUP));
const EVERY_ROW = { at: WHOLE_NUMBER, left: GROUP, right: GROUP, prediction: v.nullable(WHOLE_NUMBER) };

const WIN = v.object({
  ...EVERY_ROW,
  steps: WHOLE_NUMBER,
  jumps: WHOLE_NUMBER,
  hinted: v.boolean(),
  /** The first release did not keep them. */
  moves: v.optional(v.array(WHOLE_NUMBER)),
});

/** What a pupil reports, right or wrong. */
const TYPED_RESULT = v.object({ ...EVERY_ROW, typedTotal: WHOLE_NUMBER });

const LESSON = v.object({
  rows: v.array(v.union([WIN, TYPED_RESULT])),
  /** Predictions that wait for a row, under "left,right". */
  predictions: v.record(v.string(), WHOLE_NUMBER),
});

export type Lesson = v.InferOutput<typeof LESSON>;
export type LessonRow = Lesson['rows'][number];
type Result<Row = LessonRow> = Row extends LessonRow ? Omit<Row, 'at' | 'prediction'> : never;

export const SAVED_LESSON: SaveKind<Lesson> = {
  name: 'lesson',
  noun: 'lesson table',
  schema: LESSON,
  isSound: ({ rows }) => rows.every(hasSoundMoves),
  merge: (here, other) => ({
    rows: [...here.rows, ...other.rows.filter((row) => !here.rows.some((own) => isSameRow(own, row)))].sort(
      (first, second) => first.at - second.at,
    ),
    predictions: { ...other.predictions, ...here.predictions },
  }),
};

function hasSoundMoves(row: LessonRow): boolean {
  const moves = rocksOfRow(row);
  return !moves || reachesGoal(trafficJamRules(lineUpRecord(row)), moves);
}

export function rocksOfRow(row: LessonRow): readonly number[] | undefined {
  return 'moves' in row ? row.moves : undefined;
}

/** A row stays the same row when its prediction is changed. */
export function isSameRow(first: LessonRow, second: LessonRow): boolean {
  return first.at === second.at && keyOf(first) === keyOf(second);
}

export function keyOf({ left, right }: Groups): string {
  return `${left},${right}`;
}

export function readLesson(saves: Saves): Lesson {
  return saves.read(SAVED_LESSON, 'table') ?? { rows: [], predictions: {} };
}

export function writeLesson(saves: Saves, change: Partial<Lesson>): void {
  saves.write(SAVED_LESSON, 'table', { ...readLesson(saves), ...change });
}

/** The new row takes the prediction that waits for its groups. */
export function addRow({ saves, clock }: Services, result: Result): void {
  const lesson = readLesson(saves);
  const { [keyOf(result)]: prediction = null, ...predictions } = lesson.predictions;
  // The time tells rows apart and keeps them in order, even if the system's clock is put back.
  const at = Math.max(clock.date(), (lesson.rows.at(-1)?.at ?? 0) + 1);
  writeLesson(saves, { rows: [...lesson.rows, { at, prediction, ...result }], predictions });
}

export function isTyped(row: LessonRow): row is Extract<LessonRow, { typedTotal: number }> {
  return 'typedTotal' in row;
}

export function totalOf(row: LessonRow): number {
  return isTyped(row) ? row.typedTotal : row.steps + row.jumps;
}

/** Unequal groups have no one size: at their mean, 3 and 5 would pass for 4 and 4. */
export function plottedRows(rows: readonly LessonRow[]): LessonRow[] {
  return rows.filter(({ left, right }) => left === right);
}

/** The last column is there only once a result has been typed in. */
export function toCsv(rows: readonly LessonRow[]): string {
  const heads = ['Left', 'Right', 'Prediction', 'Steps', 'Jumps', 'Total', 'Hinted'];
  if (rows.some(isTyped)) heads.push('Typed');
  const lines = rows.map((row) => {
    const rest = isTyped(row)
      ? ['', '', totalOf(row), '', 'yes']
      : [row.steps, row.jumps, totalOf(row), row.hinted ? 'yes' : 'no', 'no'];
    return [row.left, row.right, row.prediction, ...rest].slice(0, heads.length);
  });
  return [heads, ...lines].map((cells) => `${cells.join()}\r\n`).join('');
}
