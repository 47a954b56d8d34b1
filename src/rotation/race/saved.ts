import * as v from 'valibot';
import { gameKinds } from '../../core/game-kinds.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Move } from '../../model/rotation/move.ts';
import { type SaveKind, WHOLE_NUMBER } from '../../storage/saves.ts';
import { ROTATION_MOVE, rotationRules } from '../board/rules.ts';

/** `held` is the home of the dot that a no-regrip scramble was made for, if that is known. */
const OWN_STATE = v.object({ isPractice: v.boolean(), held: v.optional(WHOLE_NUMBER) });

export type RaceRecord = GameRecord<Move, v.InferOutput<typeof OWN_STATE>>;

/** The game on the board of each race. */
export const SAVED_RACE_GAMES = gameKinds('race-game', ROTATION_MOVE, rotationRules, OWN_STATE).open;

/** Solves on their way to the archive. Race checks them, as the code for that is fetched on demand. */
export const UNFILED_SOLVES: SaveKind<unknown> = { name: 'race-solve', noun: 'solve', schema: v.unknown() };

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
