import * as v from 'valibot';
import type { GameRecord } from '../../core/record.ts';
import type { Session } from '../../core/session.ts';
import { WHOLE_NUMBER } from '../../storage/saves.ts';

/** The fields that Teach me adds to a game's record. */
export const TEACHING_FIELDS = {
  /** While Teach me is on: the move count at which its present step began. */
  taughtFrom: v.optional(WHOLE_NUMBER),
  /** How many dots were finished when the player was last found stuck, and offered Teach me. */
  stuckAt: v.optional(WHOLE_NUMBER),
};

interface TeachingState {
  readonly taughtFrom?: number;
  readonly stuckAt?: number;
}

export function teachingStateOf(record: GameRecord & TeachingState): TeachingState {
  return record;
}

export function setTeachingState(session: Session, change: TeachingState): void {
  session.setFeatureFields(change);
}

export function isTeachingOn(record: GameRecord): boolean {
  return teachingStateOf(record).taughtFrom !== undefined;
}
