import * as v from 'valibot';
import { type Place, readAddress, writeAddress } from './place.ts';
import type { Saves, Shelf } from './saves.ts';

const SETTINGS = v.object({
  depth: v.picklist(['gentle', 'full']),
  theme: v.picklist(['system', 'light', 'dark']),
  marksMisplaced: v.boolean(),
  showsTimer: v.boolean(),
  showsLesson: v.boolean(),
});

export type Settings = v.InferOutput<typeof SETTINGS>;

const DEFAULTS: Settings = {
  depth: 'full',
  theme: 'system',
  marksMisplaced: false,
  showsTimer: false,
  showsLesson: false,
};

/** Holds only what the player has chosen, so that a restored backup can fill in the rest. */
export const SETTINGS_SHELF: Shelf<Partial<Settings>> = {
  name: 'settings',
  holds: 'choice of settings',
  schema: v.partial(SETTINGS),
  merge: (here, other) => ({ ...other, ...here }),
};

export function settingsOf(saves: Saves): Settings {
  return { ...DEFAULTS, ...saves.read(SETTINGS_SHELF, 'all') };
}

export function changeSettings(saves: Saves, change: Partial<Settings>): void {
  saves.write(SETTINGS_SHELF, 'all', { ...saves.read(SETTINGS_SHELF, 'all'), ...change });
}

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
