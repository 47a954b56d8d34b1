import * as v from 'valibot';
import type { SaveKind } from '../storage/saves.ts';
import type { Controller } from './controller.ts';

/** The notices that the player has been given, and should not be given again. */
export const SAVED_NOTICES: SaveKind<true> = { name: 'notice', noun: 'notice', schema: v.literal(true) };

/** Returns true the first time that it is called for a notice in this browser, and false ever after. */
export function isFirstTime(controller: Controller, notice: string): boolean {
  return controller.run(({ saves }) => {
    if (saves.read(SAVED_NOTICES, notice)) return false;
    saves.write(SAVED_NOTICES, notice, true);
    return true;
  });
}
