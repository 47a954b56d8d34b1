import * as v from 'valibot';
import type { SaveKind, Saves } from './saves.ts';

const SETTINGS = v.object({
  depth: v.picklist(['gentle', 'full']),
  theme: v.picklist(['system', 'light', 'dark']),
  marksMisplaced: v.boolean(),
  strongMarks: v.boolean(),
  showsTimer: v.boolean(),
  showsLesson: v.boolean(),
});

export type Settings = v.InferOutput<typeof SETTINGS>;

const DEFAULTS: Settings = {
  depth: 'full',
  theme: 'system',
  marksMisplaced: false,
  strongMarks: false,
  showsTimer: false,
  showsLesson: false,
};

/** Holds only what the player has chosen, so that a restored backup can fill in the rest. */
export const SAVED_SETTINGS: SaveKind<Partial<Settings>> = {
  name: 'settings',
  noun: 'choice of settings',
  schema: v.partial(SETTINGS),
  merge: (here, other) => ({ ...other, ...here }),
};

export function settingsOf(saves: Saves): Settings {
  return { ...DEFAULTS, ...saves.read(SAVED_SETTINGS, 'all') };
}

export function saveSettings(saves: Saves, change: Partial<Settings>): void {
  saves.write(SAVED_SETTINGS, 'all', { ...saves.read(SAVED_SETTINGS, 'all'), ...change });
}
