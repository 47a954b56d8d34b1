import type { Shape } from '../../model/grid.ts';
import type { Saves } from '../../storage/saves.ts';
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

const LABEL_STYLES = ['numbers', 'letters', 'row-and-column'] as const;

export type LabelStyle = (typeof LABEL_STYLES)[number];

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The styles that can tell all of a board's dots apart. */
export function labelStylesFor({ rows, columns }: Shape): LabelStyle[] {
  return LABEL_STYLES.filter((style) => style !== 'letters' || rows * columns <= ALPHABET.length);
}

/** What a numbered board's dot shows: "7", "G" or "B2". Where the alphabet is too short, letters give way to numbers. */
export function shownLabel(number: string, shape: Shape, style: LabelStyle): string {
  if (style === 'numbers' || !labelStylesFor(shape).includes(style)) return number;
  const home = Number(number) - 1;
  if (style === 'letters') return ALPHABET[home];
  return `${ALPHABET[Math.floor(home / shape.columns)]}${(home % shape.columns) + 1}`;
}
