import * as v from 'valibot';
import type { Feature, Referee } from '../../core/level.ts';
import { reachesGoal } from '../../core/rules.ts';
import type { Services } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import { type Groups, LARGEST_GROUP, lineUp, type TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import { type SaveKind, type Saves, type SavesReader, WHOLE_NUMBER } from '../../storage/saves.ts';
import { hopsOf, lineUpRecord, tally, trafficJamRules } from '../river/rules.ts';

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

/** Version 1.1 kept typed results here too. */
const TABLE = v.object({
  rows: v.array(v.union([WIN, TYPED_RESULT])),
  /** Predictions that wait for a row, under "left,right". */
  predictions: v.record(v.string(), WHOLE_NUMBER),
});

/** The class's results and predictions. */
export type LessonTable = v.InferOutput<typeof TABLE>;
export type LessonRow = LessonTable['rows'][number];
type Result<Row = LessonRow> = Row extends LessonRow ? Omit<Row, 'at' | 'prediction'> : never;

const SAVED_TABLE: SaveKind<LessonTable> = {
  name: 'lesson',
  noun: 'lesson table',
  schema: TABLE,
  isSound: ({ rows }) => rows.every(hasSoundMoves),
  merge: (here, other) => ({
    rows: joinRows(here.rows, other.rows),
    predictions: { ...other.predictions, ...here.predictions },
  }),
};

/** Typed results have a kind of their own, as a page of version 1.0 would take a table with one for damage. */
const SAVED_TYPED: SaveKind<LessonRow[]> = {
  name: 'lesson-typed',
  noun: 'list of typed results',
  schema: v.array(TYPED_RESULT),
  merge: joinRows,
};

export const LESSON: Feature<TrafficJam, number> = {
  progress: { kinds: [SAVED_TABLE, SAVED_TYPED], names: ["the class's table in Traffic Jam"] },
  upgrade({ saves }) {
    if (saves.read(SAVED_TABLE, 'table')?.rows.some(isTyped)) writeTable(saves, readTable(saves));
  },
};

/** Each row once, in the order of their times. Of two versions of a row, the first list's stands. */
function joinRows(first: readonly LessonRow[], second: readonly LessonRow[]): LessonRow[] {
  return [...new Map([...second, ...first].map((row) => [rowId(row), row])).values()].sort(
    (a, b) => a.at - b.at,
  );
}

function hasSoundMoves(row: LessonRow): boolean {
  const moves = rocksOfRow(row);
  return !moves || reachesGoal(trafficJamRules(lineUpRecord(row)), moves);
}

export function rocksOfRow(row: LessonRow): readonly number[] | undefined {
  return 'moves' in row ? row.moves : undefined;
}

/** A row stays the same row when its prediction is changed. */
export function rowId(row: LessonRow): string {
  return `${row.at} ${groupsKey(row)}`;
}

export function groupsKey({ left, right }: Groups): string {
  return `${left},${right}`;
}

export function readTable(saves: SavesReader): LessonTable {
  const { rows = [], predictions = {} } = saves.read(SAVED_TABLE, 'table') ?? {};
  return { rows: joinRows(saves.read(SAVED_TYPED, 'table') ?? [], rows), predictions };
}

export function writeTable(saves: Saves, { rows, predictions }: LessonTable): void {
  const typed = rows.filter(isTyped);
  const isStored = saves.write(SAVED_TYPED, 'table', typed.length > 0 ? typed : undefined);
  // The stored table may still hold the only copy of a typed row.
  saves[isStored ? 'write' : 'hold'](SAVED_TABLE, 'table', {
    rows: rows.filter((row) => !isTyped(row)),
    predictions,
  });
}

/** The new row takes the prediction that waits for its groups. */
export function addRow({ saves, clock }: Services, result: Result): void {
  const { rows, predictions: waiting } = readTable(saves);
  const { [groupsKey(result)]: prediction = null, ...predictions } = waiting;
  // The time tells rows apart and keeps them in order, even if the system's clock is put back.
  const at = Math.max(clock.date(), (rows.at(-1)?.at ?? 0) + 1);
  writeTable(saves, { rows: [...rows, { at, prediction, ...result }], predictions });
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

/** Adds a row to the lesson's table for each win from the line-up. */
export function tableWins(
  session: Session<TrafficJam, number>,
  services: Services,
): Pick<Referee<number>, 'changed' | 'ended'> {
  const { start } = session.rules;
  if (start.toString() !== lineUp(start)) return {};

  // To the session, a win that repeats the recorded one is only Redo, so moves by hand are counted here.
  // Those from before a reload are taken to be such moves.
  let movesByHand = session.moveCount;
  const addWin = (): void => {
    const { played: moves, record } = session;
    const { left, right } = start;
    addRow(services, { left, right, ...tally(hopsOf(start, moves)), hinted: record.hinted, moves });
    movesByHand = 0;
  };
  return {
    ended: addWin,
    changed(lastMove) {
      if (session.moveCount === 0) movesByHand = 0;
      if (!lastMove?.isByHand || session.moveCount !== movesByHand + 1) return;
      movesByHand++;
      if (session.isOver) addWin();
    },
  };
}
