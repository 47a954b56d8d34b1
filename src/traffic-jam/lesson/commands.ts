import type { Controller } from '../../core/controller.ts';
import { replayOf } from '../../core/record.ts';
import { stopWatching, watch } from '../../core/replay.ts';
import { forgetScramble, scrambleKey } from '../../core/scramble-log.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { readWholeNumber } from '../../model/input-error.ts';
import { solveTrafficJam } from '../../model/traffic-jam/solution.ts';
import { type Groups, readGroups, TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import type { RiverAddress } from '../river/address.ts';
import { lineUpRecord, TRAFFIC_JAM_GAMES } from '../river/rules.ts';
import {
  changeNotes,
  groupsKey,
  type Notes,
  type Result,
  resultId,
  type TableId,
  timeAfter,
} from './saved.ts';
import { rowOf, type TableRow } from './table.ts';

const LARGEST_TOTAL = 9999;

/** What the lesson needs to know of the game on show. */
export interface LessonDetails extends RiverAddress {
  readonly scene: 'traffic-jam';
  readonly tableId: TableId;
  readonly notes: Notes;
}

export type LessonSnapshot = Snapshot<TrafficJam, number, LessonDetails>;

/** All that a teacher or a pupil can do with their table. Typed text may be refused, and then nothing changes. */
export class TableCommands {
  constructor(
    private readonly controller: Controller,
    private readonly id: TableId,
  ) {}

  /** Replaces the prediction on show, wherever an earlier release has kept it. A blank takes it back. */
  predict(groups: Groups, text: string): void {
    const key = groupsKey(groups);
    const total = text.trim() === '' ? undefined : readTotal(text, 'A prediction', 0);
    this.#change((notes) => {
      const { [key]: noted, ...others } = notes.predictions;
      const { prediction } = rowOf(notes, key);
      const isOnShow = (result: Result): boolean =>
        noted === undefined && groupsKey(result) === key && result.prediction === prediction;
      return {
        rows: notes.rows.map((result) => (isOnShow(result) ? { ...result, prediction: null } : result)),
        predictions: total === undefined ? others : { ...others, [key]: total },
      };
    });
  }

  setRule(rule: string): void {
    this.#change(() => ({ rule }));
  }

  typeIn(left: string, right: string, total: string): void {
    const groups = readGroups(left, right);
    const typedTotal = readTotal(total, 'The total', 1);
    const now = this.controller.read(({ clock }) => clock.date());
    this.#change(({ rows }) => ({
      rows: [...rows, { at: timeAfter(rows, now), prediction: null, ...groups, typedTotal }],
    }));
  }

  removeResult(result: Result): void {
    this.#change(({ rows }) => ({ rows: rows.filter((each) => resultId(each) !== resultId(result)) }));
  }

  removeRow(groups: Groups): void {
    this.#change(({ rows, predictions: { [groupsKey(groups)]: _, ...predictions } }) => ({
      rows: rows.filter((result) => groupsKey(result) !== groupsKey(groups)),
      predictions,
    }));
  }

  /** A row that has no moves of its own shows a win with the same groups. */
  replay({ left, right, win }: TableRow): void {
    const moves = win?.moves ?? solveTrafficJam(new TrafficJam({ left, right })) ?? [];
    watch(this.controller, replayOf(lineUpRecord({ left, right }), moves));
  }

  /** Starts a new class: an empty table and fresh games, with the old ones in Recent games. */
  clear(): void {
    this.controller.run(({ games, saves }) => {
      stopWatching(this.controller);
      for (const [, record] of saves.list(TRAFFIC_JAM_GAMES.open)) forgetScramble(saves, scrambleKey(record));
      games.moveToRecent(TRAFFIC_JAM_GAMES);
      this.#change(() => ({ rows: [], predictions: {}, rule: undefined }));
    });
  }

  #change(change: (notes: Notes) => Partial<Notes>): void {
    this.controller.run(({ saves }) => changeNotes(saves, this.id, change));
  }
}

/** A total may have its thousands set apart, as in "1,000" or "1 000". */
function readTotal(text: string, what: string, least: number): number {
  return readWholeNumber(text.replace(/^(\s*[1-9])[,\s](\d{3}\s*)$/, '$1$2'), what, least, LARGEST_TOTAL);
}
