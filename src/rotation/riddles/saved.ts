import * as v from 'valibot';
import { awardKind } from '../../common/award.ts';
import { gameKinds } from '../../core/game-kinds.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { type SaveKind, type SavesReader, WHOLE_NUMBER } from '../../storage/saves.ts';
import { ROTATION_MOVE, rotationRules } from '../board/rules.ts';
import { ENDLESS_IDEAS, TOP_LEVEL } from './making/difficulty.ts';

/** Saved under the riddle's number. */
export const SAVED_RIDDLE_AWARDS = awardKind('riddle-award');

export const SAVED_RIDDLE_GAMES = gameKinds('riddle-game', ROTATION_MOVE, rotationRules).open;

/** How many tries a riddle has had, and the moves of the latest few. */
const TRIES = v.object({ count: WHOLE_NUMBER, latest: v.array(v.array(ROTATION_MOVE)) });
export type Tries = v.InferOutput<typeof TRIES>;

/** Saved under the scramble's key. A page of an earlier release would take a game that held them for damage. */
export const SAVED_TRIES: SaveKind<Tries> = { name: 'riddle-tries', noun: 'list of tries', schema: TRIES };

/** The date of the last hint on a numbered riddle or a day's, as earlier releases kept it. */
export const SAVED_HINT_DAYS: SaveKind<string> = {
  name: 'riddle-hint',
  noun: 'hint',
  schema: v.pipe(v.string(), v.isoDate()),
  merge: (here, other) => [here, other].sort()[1],
};

/** The id of both of Endless's saves. */
export const CURRENT = 'current';

const LEVEL = v.pipe(WHOLE_NUMBER, v.minValue(1), v.maxValue(TOP_LEVEL));

/** `steps` counts the times that a riddle has sent the player up or down. */
const RATING = v.object({ level: LEVEL, best: LEVEL, steps: WHOLE_NUMBER });
export type Rating = v.InferOutput<typeof RATING>;

export const SAVED_RATING: SaveKind<Rating> = {
  name: 'endless-level',
  noun: 'endless level',
  schema: RATING,
  merge: higherOf,
};

export function higherOf(one: Rating, other: Rating): Rating {
  return {
    level: Math.max(one.level, other.level),
    best: Math.max(one.best, other.best),
    steps: Math.max(one.steps, other.steps),
  };
}

const ENDLESS_RIDDLE = v.object({
  goal: v.string(),
  solution: v.array(ROTATION_MOVE),
  idea: v.picklist(ENDLESS_IDEAS),
  name: v.optional(v.string()),
  /** The player's level when it was dealt. */
  level: LEVEL,
  /** Once it has been won: what that was worth, and how many levels it gained or lost. */
  outcome: v.optional(v.picklist(['up', 'same', 'down'])),
  rise: v.optional(v.number()),
  isShared: v.optional(v.boolean()),
});
export type EndlessRiddle = v.InferOutput<typeof ENDLESS_RIDDLE>;
export type Outcome = NonNullable<EndlessRiddle['outcome']>;

export const SAVED_ENDLESS_RIDDLE: SaveKind<EndlessRiddle> = {
  name: 'endless-riddle',
  noun: 'endless riddle',
  schema: ENDLESS_RIDDLE,
  isValid: ({ goal, solution }) => !readBoard(goal).after(solution).equals(readBoard(goal)),
};

export function currentEndless(saves: SavesReader): EndlessRiddle | undefined {
  return saves.read(SAVED_ENDLESS_RIDDLE, CURRENT);
}
