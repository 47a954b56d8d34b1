import { SAVED_LAST_ADDRESSES } from '../../core/tabs.ts';
import { fieldsOf } from '../../reader/link.ts';
import type { Saves, SavesReader } from '../../storage/saves.ts';
import { TRAFFIC_JAM_TAB } from '../river/tab.ts';

// A junction takes the river's place under their tab. The river's address is kept apart, with its groups, its aids
// and a pupil's view, so that the River button can lead back to it.

const RIVER = 'river';

export function keepWayToRiver(saves: Saves): void {
  const address = saves.read(SAVED_LAST_ADDRESSES, TRAFFIC_JAM_TAB.id);
  if (address && !fieldsOf(address).has('junction')) saves.write(SAVED_LAST_ADDRESSES, RIVER, address);
}

export function wayToRiver(saves: SavesReader): string {
  return saves.read(SAVED_LAST_ADDRESSES, RIVER) ?? TRAFFIC_JAM_TAB.firstAddress;
}
