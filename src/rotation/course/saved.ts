import * as v from 'valibot';
import { gameKinds } from '../../core/game-kinds.ts';
import type { Deal, GameRecord } from '../../core/record.ts';
import type { SaveKind } from '../../storage/saves.ts';
import { ROTATION_MOVE, rotationRules } from '../board/rules.ts';

const OWN_STATE = v.object({ phase: v.picklist(['watch', 'guided', 'alone']) });

export type Phase = v.InferOutput<typeof OWN_STATE>['phase'];

/** Both are filed under the chapter's id: that it was passed, and the exercise that is open in it. */
export const SAVED_PASSES: SaveKind<true> = { name: 'course-pass', noun: 'lesson', schema: v.literal(true) };
export const SAVED_EXERCISES = gameKinds('course-game', ROTATION_MOVE, rotationRules, OWN_STATE).open;

/** Version 1.1 kept the phase in the record's deal. */
const PHASE_OF_DEAL: Record<Deal, Phase> = { free: 'watch', given: 'watch', gentle: 'guided', full: 'alone' };

export function phaseOf({ own, deal }: GameRecord): Phase {
  return v.is(OWN_STATE, own) ? own.phase : PHASE_OF_DEAL[deal];
}
