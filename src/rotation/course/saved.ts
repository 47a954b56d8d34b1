import * as v from 'valibot';
import { gameKinds } from '../../core/game-kinds.ts';
import type { Deal, GameRecord } from '../../core/record.ts';
import type { SaveKind } from '../../storage/saves.ts';
import { ROTATION_MOVE, rotationRules } from '../board/rules.ts';
import { TEACHING_FIELDS } from '../teach/saved.ts';

const GUIDED_WORK = v.object({ start: v.string(), moves: v.array(ROTATION_MOVE) });
/** `waiting` is the guided board that the learner has left to watch the demonstration again. */
const OWN_STATE = v.object({
  phase: v.picklist(['watch', 'guided', 'alone']),
  waiting: v.optional(GUIDED_WORK),
});

export type GuidedWork = v.InferOutput<typeof GUIDED_WORK>;
export type OwnState = v.InferOutput<typeof OWN_STATE>;

/** Both are saved under the chapter's id: whether it was passed, and the exercise that is open in it. */
export const SAVED_PASSES: SaveKind<true> = { name: 'course-pass', noun: 'lesson', schema: v.literal(true) };
export const SAVED_EXERCISES = gameKinds('course-game', ROTATION_MOVE, rotationRules, {
  ...TEACHING_FIELDS,
  own: v.optional(OWN_STATE),
}).open;

/** Version 1.1 kept the phase in the record's deal. */
const PHASE_OF_DEAL: Record<Deal, OwnState['phase']> = {
  free: 'watch',
  given: 'watch',
  gentle: 'guided',
  full: 'alone',
};

export function ownStateOf({ own, deal }: GameRecord): OwnState {
  return v.is(OWN_STATE, own) ? own : { phase: PHASE_OF_DEAL[deal] };
}
