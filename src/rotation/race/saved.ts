import * as v from 'valibot';
import { gameKinds } from '../../core/game-kinds.ts';
import type { SaveKind } from '../../storage/saves.ts';
import { ROTATION_MOVE, rotationRules } from '../board/rules.ts';

/** The game on the board of each race. */
export const SAVED_RACE_GAMES = gameKinds('race-game', ROTATION_MOVE, rotationRules).open;

/** Solves on their way to the archive. Race checks them, as the code for that is fetched on demand. */
export const UNFILED_SOLVES: SaveKind<unknown> = { name: 'race-solve', noun: 'solve', schema: v.unknown() };

export const SAVED_RACE_CHOICES: SaveKind<string> = {
  name: 'race-choice',
  noun: 'setting',
  schema: v.string(),
};

export const RACE_PROGRESS: readonly SaveKind<unknown>[] = [UNFILED_SOLVES, SAVED_RACE_GAMES];
export const RACE_BELONGINGS: readonly SaveKind<unknown>[] = [SAVED_RACE_CHOICES];
