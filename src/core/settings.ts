import * as v from 'valibot';
import type { SaveKind, Saves, SavesReader } from '../storage/saves.ts';

export type SettingValue = string | boolean;

/** Something that the player can choose. Each feature defines its own, and the core only saves them. */
export interface Setting<Value extends SettingValue> {
  /** The choice is saved under this name, so it never changes. */
  readonly name: string;
  /** The first is the default. */
  readonly values: readonly Value[];
}

/** The player's choices, by name. What was never chosen is left out, so that a backup can fill it in. */
export type Settings = Readonly<Record<string, SettingValue>>;

export const SAVED_SETTINGS: SaveKind<Settings> = {
  name: 'settings',
  noun: 'choice of settings',
  schema: v.record(v.string(), v.union([v.string(), v.boolean()])),
  merge: (here, other) => ({ ...other, ...here }),
};

/** A setting that is off until the player switches it on. */
export function toggle(name: string): Setting<boolean> {
  return { name, values: [false, true] };
}

export function chosen<Value extends SettingValue>(
  settings: Settings,
  { name, values }: Setting<Value>,
): Value {
  return values.find((value) => value === settings[name]) ?? values[0];
}

export function readSettings(saves: SavesReader): Settings {
  return saves.read(SAVED_SETTINGS, 'all') ?? {};
}

export function saveSetting<Value extends SettingValue>(
  saves: Saves,
  setting: Setting<Value>,
  value: Value,
): void {
  saves.write(SAVED_SETTINGS, 'all', { ...readSettings(saves), [setting.name]: value });
}
