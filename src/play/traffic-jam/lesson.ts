import * as v from 'valibot';
import type { Groups, TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import { inOrderOnce, type SaveKind, type Saves, WHOLE_NUMBER } from '../storage/saves.ts';

const ROW = v.object({
  at: WHOLE_NUMBER,
  left: WHOLE_NUMBER,
  right: WHOLE_NUMBER,
  prediction: v.nullable(WHOLE_NUMBER),
  steps: WHOLE_NUMBER,
  jumps: WHOLE_NUMBER,
  hinted: v.boolean(),
});

const LESSON = v.object({
  rows: v.array(ROW),
  /** Predictions that wait for a win, under "left,right". */
  predictions: v.record(v.string(), WHOLE_NUMBER),
});

export type LessonRow = v.InferOutput<typeof ROW>;
type Lesson = v.InferOutput<typeof LESSON>;

export const SAVED_LESSON: SaveKind<Lesson> = {
  name: 'lesson',
  noun: 'lesson table',
  schema: LESSON,
  merge: (here, other) => ({
    rows: inOrderOnce([...here.rows, ...other.rows]),
    predictions: { ...other.predictions, ...here.predictions },
  }),
};

/** One move as a class counts it. */
export interface Hop {
  readonly rock: number;
  readonly isJump: boolean;
  readonly facesRight: boolean;
}

export function hopsOf(start: TrafficJam, rocks: readonly number[]): Hop[] {
  return rocks.map((rock, index) => {
    // Each mover lands on the rock that the one before left empty.
    const distance = (index === 0 ? start.emptyRock : rocks[index - 1]) - rock;
    return { rock, isJump: Math.abs(distance) === 2, facesRight: distance > 0 };
  });
}

export function tally(hops: readonly Hop[]): { steps: number; jumps: number } {
  const jumps = hops.filter((hop) => hop.isJump).length;
  return { steps: hops.length - jumps, jumps };
}

/** The class's table of wins, and its predictions. */
export class LessonTable {
  constructor(private readonly saves: Saves) {}

  get rows(): readonly LessonRow[] {
    return this.#lesson.rows;
  }

  predictionFor({ left, right }: Groups): number | undefined {
    return this.#lesson.predictions[`${left},${right}`];
  }

  predict({ left, right }: Groups, total: number | undefined): void {
    const predictions = { ...this.#lesson.predictions };
    if (total === undefined) delete predictions[`${left},${right}`];
    else predictions[`${left},${right}`] = total;
    this.saves.write(SAVED_LESSON, 'table', { ...this.#lesson, predictions });
  }

  addWin(start: TrafficJam, rocks: readonly number[], { hinted, at }: { hinted: boolean; at: number }): void {
    const { left, right } = start;
    const prediction = this.predictionFor(start) ?? null;
    const row = { at, left, right, prediction, ...tally(hopsOf(start, rocks)), hinted };
    this.saves.write(SAVED_LESSON, 'table', { ...this.#lesson, rows: [...this.rows, row] });
    this.predict(start, undefined);
  }

  toCsv(): string {
    const lines = this.rows.map(({ left, right, prediction, steps, jumps, hinted }) =>
      [left, right, prediction, steps, jumps, steps + jumps, hinted ? 'yes' : 'no'].join(),
    );
    return ['Left,Right,Prediction,Steps,Jumps,Total,Hinted', ...lines, ''].join('\r\n');
  }

  get #lesson(): Lesson {
    return this.saves.read(SAVED_LESSON, 'table') ?? { rows: [], predictions: {} };
  }
}
