import * as v from 'valibot';
import { gameKinds } from '../../core/game-kinds.ts';
import type { Deal, GameRecord } from '../../core/record.ts';
import type { Trick } from '../../solver/method/step.ts';
import type { SaveKind, SavesReader } from '../../storage/saves.ts';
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

/** What the card of a win needs to know in order to offer a chapter. */
export interface TrickChapter {
  readonly id: Trick;
  readonly name: string;
  readonly address: string;
}

/** These repeat a little of the syllabus, so that the first board does not have to download it. */
export const TRICK_CHAPTERS: readonly TrickChapter[] = [
  { id: 'fetch', name: 'Fetch', address: 'learn=3' },
  { id: 'cycle-three', name: 'Cycle three', address: 'learn=4' },
  { id: 'swap-two', name: 'Swap two', address: 'learn=5' },
];

/** The chapter that teaches a trick, unless it has been passed. */
export function chapterToLearn(trick: Trick, saves: SavesReader): TrickChapter | undefined {
  return TRICK_CHAPTERS.find((chapter) => chapter.id === trick && !saves.read(SAVED_PASSES, chapter.id));
}
