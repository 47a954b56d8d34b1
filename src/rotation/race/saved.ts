import * as v from 'valibot';
import { gameKinds } from '../../core/game-kinds.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Move } from '../../model/rotation/move.ts';
import { type SaveKind, WHOLE_NUMBER } from '../../storage/saves.ts';
import { ROTATION_MOVE, rotationRules } from '../board/rules.ts';

const OWN_STATE = v.object({
  isPractice: v.boolean(),
  /** The home of the dot that a no-regrip scramble was made for, if that is known. */
  held: v.optional(WHOLE_NUMBER),
  /** In a later try of a challenge: the first result, as a link spells it. */
  first: v.optional(v.string()),
});

export type RaceRecord = GameRecord<Move, v.InferOutput<typeof OWN_STATE>>;

/** The game on the board of each race. */
export const SAVED_RACE_GAMES = gameKinds('race-game', ROTATION_MOVE, rotationRules, {
  own: v.optional(OWN_STATE),
}).open;

/** Solves on their way to the archive. They are not checked here, as the code for that is fetched with Race. */
export const PENDING_SOLVES: SaveKind<unknown> = { name: 'race-solve', noun: 'solve', schema: v.unknown() };

/** Solves that Undo delete can bring back, with the time of their deletion. */
export const DELETED_SOLVES: SaveKind<{ at: number; solve: unknown }> = {
  name: 'race-deleted',
  noun: 'deleted solve',
  schema: v.object({ at: WHOLE_NUMBER, solve: v.unknown() }),
  after: PENDING_SOLVES,
};

export const SAVED_RACE_CHOICES: SaveKind<string> = {
  name: 'race-choice',
  noun: 'setting',
  schema: v.string(),
};

/** Whether the scramble is that of an earlier solve, and so does not count. Version 1.1 kept that in the deal. */
export function isPractice({ own, deal }: GameRecord): boolean {
  return v.is(OWN_STATE, own) ? own.isPractice : deal === 'given';
}

export function heldOf({ own }: { readonly own?: unknown }): number | undefined {
  return v.is(OWN_STATE, own) ? own.held : undefined;
}

export function firstResultIn({ own }: GameRecord): string | undefined {
  return v.is(OWN_STATE, own) ? own.first : undefined;
}
