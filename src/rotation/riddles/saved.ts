import * as v from 'valibot';
import { gameKinds } from '../../core/game-kinds.ts';
import type { SaveKind } from '../../storage/saves.ts';
import { awardKind } from '../board/award.ts';
import { ROTATION_MOVE, rotationRules } from '../board/rules.ts';

// All are saved under the riddle's number, or its date.

export const SAVED_RIDDLE_AWARDS = awardKind('riddle-award');

export const SAVED_RIDDLE_GAMES = gameKinds('riddle-game', ROTATION_MOVE, rotationRules).open;

/** The date of the last hint, as earlier releases kept it. */
export const SAVED_HINT_DAYS: SaveKind<string> = {
  name: 'riddle-hint',
  noun: 'hint',
  schema: v.pipe(v.string(), v.isoDate()),
  merge: (here, other) => [here, other].sort()[1],
};
