import * as v from 'valibot';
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
