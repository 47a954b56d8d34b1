import type { Saves } from '../../storage/saves.ts';
import { LABEL_STYLES, type LabelStyle } from './labels.ts';
import { type Race, raceId, raceOfId } from './race.ts';
import { SAVED_RACE_CHOICES } from './saved.ts';

const SLIDES = ['normal', 'quick', 'off'] as const;
const PIECES = ['tiles', 'dots'] as const;
const GHOST = ['on', 'off'] as const;
const CLOCK = ['shown', 'hidden'] as const;
const FIRST_RACE: Race = { rows: 5, columns: 5, event: 'normal' };

/** The settings that every race shares. Until the player chooses, each has the first of its values. */
export interface RaceLook {
  readonly pieces: (typeof PIECES)[number];
  readonly ghost: (typeof GHOST)[number];
  /** Whether the time is shown during a solve. */
  readonly clock: (typeof CLOCK)[number];
  readonly labels: LabelStyle;
  readonly slides: (typeof SLIDES)[number];
}

export function lookOf(saves: Saves): RaceLook {
  const chosen = <Value>(id: keyof RaceLook, values: readonly Value[]): Value =>
    values.find((value) => value === saves.read(SAVED_RACE_CHOICES, id)) ?? values[0];
  return {
    pieces: chosen('pieces', PIECES),
    ghost: chosen('ghost', GHOST),
    clock: chosen('clock', CLOCK),
    labels: chosen('labels', LABEL_STYLES),
    slides: chosen('slides', SLIDES),
  };
}

export function lastRace(saves: Saves): Race {
  return raceOfId(saves.read(SAVED_RACE_CHOICES, 'last') ?? '') ?? FIRST_RACE;
}

export function rememberRace(saves: Saves, race: Race): void {
  saves.write(SAVED_RACE_CHOICES, 'last', raceId(race));
}
