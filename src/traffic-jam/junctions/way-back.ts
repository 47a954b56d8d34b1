import type { Controller } from '../../core/controller.ts';
import { SAVED_LAST_ADDRESSES } from '../../core/tabs.ts';
import { fieldsOf } from '../../reader/link.ts';
import type { Saves } from '../../storage/saves.ts';
import { TRAFFIC_JAM_TAB } from '../river/tab.ts';

// The river and the junctions share a tab, which remembers only one address. So the last address of each is saved
// as well, for the buttons River and Junctions. The river's address holds its groups, its aids and a pupil's view.

const RIVER = 'river';
const JUNCTIONS = 'junctions';

/** Call this when a junction is about to take the river's place under the tab. */
export function keepWayToRiver(saves: Saves): void {
  const address = saves.read(SAVED_LAST_ADDRESSES, TRAFFIC_JAM_TAB.id);
  if (address && !fieldsOf(address).has('junction')) saves.write(SAVED_LAST_ADDRESSES, RIVER, address);
}

/**
 * Returns the address of the junction to go to. It first saves the river's address under the tab, where
 * `keepWayToRiver` looks for it. A link's address is not there until a move has been made.
 */
export function leaveRiver(controller: Controller, address: string): string {
  return controller.run(({ saves }) => {
    saves.write(SAVED_LAST_ADDRESSES, TRAFFIC_JAM_TAB.id, address);
    return saves.read(SAVED_LAST_ADDRESSES, JUNCTIONS) ?? 'junction';
  });
}

/** Returns the address of the river to go to. */
export function leaveJunction(controller: Controller, address: string): string {
  return controller.run(({ saves }) => {
    saves.write(SAVED_LAST_ADDRESSES, JUNCTIONS, address);
    return saves.read(SAVED_LAST_ADDRESSES, RIVER) ?? TRAFFIC_JAM_TAB.firstAddress;
  });
}
