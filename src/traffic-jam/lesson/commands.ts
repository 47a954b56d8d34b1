import type { Controller } from '../../core/controller.ts';
import { replayOf } from '../../core/record.ts';
import { readWholeNumber } from '../../model/input-error.ts';
import { solveTrafficJam } from '../../model/traffic-jam/crossing.ts';
import { type Groups, lineUp, readGroups, TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import type { JamSnapshot } from '../game/level.ts';
import { TRAFFIC_JAM } from '../puzzle.ts';
import { lineUpRecord } from '../river/rules.ts';
import {
  addRow,
  isSameRow,
  isTyped,
  keyOf,
  type Lesson,
  type LessonRow,
  readLesson,
  rocksOfRow,
  writeLesson,
} from './table.ts';

const LARGEST_TOTAL = 9999;

/** The class's results and predictions, and all that a teacher can do with them. Typed text may be refused. */
export class LessonTable {
  constructor(private readonly controller: Controller) {}

  get rows(): readonly LessonRow[] {
    return this.#lesson.rows;
  }

  predictionFor(game: JamSnapshot): number | undefined {
    const row = this.#rowOf(game);
    return row ? (row.prediction ?? undefined) : this.#lesson.predictions[keyOf(game.start)];
  }

  /** Before a win the prediction waits for it, and afterward it goes into its row. A blank takes it back. */
  predict(game: JamSnapshot, text: string): void {
    const row = this.#rowOf(game);
    if (row) {
      this.predictRow(row, text);
      return;
    }
    const total = readPrediction(text);
    const predictions = { ...this.#lesson.predictions };
    if (total === null) delete predictions[keyOf(game.start)];
    else predictions[keyOf(game.start)] = total;
    this.#change({ predictions });
  }

  predictRow(row: LessonRow, text: string): void {
    const prediction = readPrediction(text);
    this.#change({ rows: this.rows.map((each) => (isSameRow(each, row) ? { ...each, prediction } : each)) });
  }

  typeIn(left: string, right: string, total: string): void {
    const groups = readGroups(left, right);
    const typedTotal = readWholeNumber(total, 'The total', 1, LARGEST_TOTAL);
    this.controller.changeSaves(() => addRow(this.controller.services, { ...groups, typedTotal }));
  }

  remove(row: LessonRow): void {
    this.#change({ rows: this.rows.filter((each) => !isSameRow(each, row)) });
  }

  /** A row that has no moves of its own shows a win with the same groups. */
  replay(row: LessonRow): void {
    const moves = rocksOfRow(row) ?? winFor(row);
    this.controller.watch(replayOf(lineUpRecord(row), moves));
  }

  /** Starts a new class: an empty table and fresh games, with the old ones in Recent games. */
  clear(): void {
    this.controller.stopWatching();
    const slots = this.controller.slotsOf(TRAFFIC_JAM);
    for (const [slot] of slots.list()) slots.retire(slot);
    this.#change({ rows: [], predictions: {} });
  }

  get #lesson(): Lesson {
    return readLesson(this.controller.services.saves);
  }

  #change(change: Partial<Lesson>): void {
    this.controller.changeSaves(() => writeLesson(this.controller.services.saves, change));
  }

  /** The row of a game that stands at its win. */
  #rowOf({ isOver, record }: JamSnapshot): LessonRow | undefined {
    if (!isOver) return undefined;
    return this.rows.filter((row) => !isTyped(row) && lineUp(row) === record.start).at(-1);
  }
}

function winFor({ left, right }: Groups): number[] {
  return solveTrafficJam(new TrafficJam({ left, right })) ?? [];
}

function readPrediction(text: string): number | null {
  return text.trim() === '' ? null : readWholeNumber(text, 'A prediction', 0, LARGEST_TOTAL);
}
