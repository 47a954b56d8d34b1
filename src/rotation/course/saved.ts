import * as v from 'valibot';
import { gameKinds } from '../../core/game-kinds.ts';
import type { SaveKind } from '../../storage/saves.ts';
import { ROTATION_MOVE, rotationRules } from '../board/rules.ts';

/** Both are filed under the lesson's id: that it was passed, and the exercise that is open in it. */
export const SAVED_PASSES: SaveKind<true> = { name: 'course-pass', noun: 'lesson', schema: v.literal(true) };
export const SAVED_EXERCISES = gameKinds('course-game', ROTATION_MOVE, rotationRules).open;

export const COURSE_PROGRESS: readonly SaveKind<unknown>[] = [SAVED_PASSES, SAVED_EXERCISES];
