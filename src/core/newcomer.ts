import type { SavesReader } from '../storage/saves.ts';
import { SAVED_NOTICES } from './notices.ts';
import { SAVED_SCRAMBLE_LOG } from './scramble-log.ts';
import { SAVED_SETTINGS } from './settings.ts';

/** Whether nothing has been played in this browser. The kinds that do not count are saved without any play. */
export function isNewcomer(saves: SavesReader): boolean {
  return saves.isEmptyApartFrom([SAVED_SETTINGS, SAVED_NOTICES, SAVED_SCRAMBLE_LOG]);
}
