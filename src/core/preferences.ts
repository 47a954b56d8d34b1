import * as v from 'valibot';
import type { SaveKind, Saves } from '../storage/saves.ts';

const SETTINGS = v.object({
  depth: v.picklist(['gentle', 'full']),
  theme: v.picklist(['system', 'light', 'dark']),
  marksMisplaced: v.boolean(),
  showsFinished: v.boolean(),
  strongMarks: v.boolean(),
  showsTimer: v.boolean(),
  showsLesson: v.boolean(),
});

export type Settings = v.InferOutput<typeof SETTINGS>;

const DEFAULTS: Settings = {
  depth: 'full',
  theme: 'system',
  marksMisplaced: false,
  showsFinished: false,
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

/** Things that a player is told once in all. */
type Notice = 'safari forgets';

export const SAVED_NOTICES: SaveKind<true> = { name: 'notice', noun: 'notice', schema: v.literal(true) };

export function isFirstTime(saves: Saves, notice: Notice): boolean {
  if (saves.read(SAVED_NOTICES, notice)) return false;
  saves.write(SAVED_NOTICES, notice, true);
  return true;
}

/** Stands for all tabs together. */
export const LATEST = 'latest';

/** The address last played under each tab. */
export const SAVED_PLACES: SaveKind<string> = { name: 'place', noun: 'address', schema: v.string() };
