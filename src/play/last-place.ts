import * as v from 'valibot';
import { type Place, readAddress, writeAddress } from './place.ts';
import type { Saves, Shelf } from './saves.ts';

export type GameId = 'gradual-insanity' | 'traffic-jam';

export function gameIdOf(place: Place): GameId {
  return place.kind === 'traffic-jam' ? 'traffic-jam' : 'gradual-insanity';
}

/** The address last open in each game, and in either. */
export const PLACE_SHELF: Shelf<string> = {
  name: 'place',
  holds: 'place',
  schema: v.string(),
  isSound(address, id) {
    return [gameIdOf(readAddress(address)), 'latest'].includes(id);
  },
  merge: (here) => here,
};

export function lastPlace(saves: Saves, game: GameId | 'latest'): Place | undefined {
  const address = saves.read(PLACE_SHELF, game);
  return address === undefined ? undefined : readAddress(address);
}

export function rememberPlace(saves: Saves, place: Place): void {
  for (const id of [gameIdOf(place), 'latest']) saves.write(PLACE_SHELF, id, writeAddress(place));
}
