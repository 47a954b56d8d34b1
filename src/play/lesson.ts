import * as v from 'valibot';
import type { Groups, TrafficJam } from '../model/traffic-jam/traffic-jam.ts';
import { count } from './record.ts';
import { inOrderOnce } from './results.ts';
import type { Saves, Shelf } from './saves.ts';

const ROW = v.object({
  at: count,
  left: count,
  right: count,
  prediction: v.nullable(count),
  steps: count,
  jumps: count,
  hinted: v.boolean(),
});

const LESSON = v.object({
  rows: v.array(ROW),
  /** Predictions that wait for a win, under "left,right". */
  predictions: v.record(v.string(), count),
});

export type LessonRow = v.InferOutput<typeof ROW>;
type Lesson = v.InferOutput<typeof LESSON>;

export const LESSON_SHELF: Shelf<Lesson> = {
  name: 'lesson',
  holds: 'lesson table',
  schema: LESSON,
  merge: (here, other) => ({
    rows: inOrderOnce([...here.rows, ...other.rows]),
    predictions: { ...other.predictions, ...here.predictions },
  }),
};

/** One move as a class counts it. */
export interface Stride {
  readonly rock: number;
  readonly isJump: boolean;
  readonly facesRight: boolean;
}

export function stridesOf(start: TrafficJam, rocks: readonly number[]): Stride[] {
  return rocks.map((rock, index) => {
    // Each mover lands on the rock that the one before left empty.
    const distance = (index === 0 ? start.emptyRock : rocks[index - 1]) - rock;
    return { rock, isJump: Math.abs(distance) === 2, facesRight: distance > 0 };
  });
}

export function tally(strides: readonly Stride[]): { steps: number; jumps: number } {
  const jumps = strides.filter((stride) => stride.isJump).length;
  return { steps: strides.length - jumps, jumps };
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
    this.saves.write(LESSON_SHELF, 'table', { ...this.#lesson, predictions });
  }

  addWin(start: TrafficJam, rocks: readonly number[], hinted: boolean): void {
    const { left, right } = start;
    const prediction = this.predictionFor(start) ?? null;
    const row = { at: Date.now(), left, right, prediction, ...tally(stridesOf(start, rocks)), hinted };
    this.saves.write(LESSON_SHELF, 'table', { ...this.#lesson, rows: [...this.rows, row] });
    this.predict(start, undefined);
  }

  toCsv(): string {
    const lines = this.rows.map(({ left, right, prediction, steps, jumps, hinted }) =>
      [left, right, prediction, steps, jumps, steps + jumps, hinted ? 'yes' : 'no'].join(),
    );
    return ['Left,Right,Prediction,Steps,Jumps,Total,Hinted', ...lines, ''].join('\r\n');
  }

  get #lesson(): Lesson {
    return this.saves.read(LESSON_SHELF, 'table') ?? { rows: [], predictions: {} };
  }
}
