import * as v from 'valibot';
import type { SaveKind, Saves } from './saves.ts';

/** Things that a player is told or offered once in all. */
export type Notice = 'teach me' | 'safari forgets';

export const SAVED_NOTICES: SaveKind<true> = { name: 'notice', noun: 'notice', schema: v.literal(true) };

export function isFirstTime(saves: Saves, notice: Notice): boolean {
  if (saves.read(SAVED_NOTICES, notice)) return false;
  saves.write(SAVED_NOTICES, notice, true);
  return true;
}
