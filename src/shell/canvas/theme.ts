import type { Setting } from '../../core/settings.ts';
import { mix } from '../../drawing/colour.ts';

export type ThemeChoice = 'system' | 'light' | 'dark';

export const THEME: Setting<ThemeChoice> = { name: 'theme', values: ['system', 'light', 'dark'] };

/** The colours of the canvas. The style sheets get the same ones, as `--face`, `--text` and so on. */
export const LIGHT = {
  face: 0xdedbd3,
  raised: 0xe9e6df,
  well: 0xfaf8f4,
  light: 0xffffff,
  shadow: 0x8f8b81,
  text: 0x1d1c1a,
  quiet: 0x57544d,
  accent: 0x1c3a8c,
  onAccent: 0xffffff,
  success: 0x0b7a52,
  danger: 0x9c2a12,
  water: 0xcfe6f3,
  ripple: 0xb2d3e8,
  rock: 0x9b958a,
  rightward: 0x0066a0,
  leftward: 0xa84300,
};

export type Theme = typeof LIGHT;

export const DARK: Theme = {
  face: 0x33353c,
  raised: 0x41444d,
  well: 0x1d1e23,
  light: 0x6a6e7a,
  shadow: 0x131418,
  text: 0xf2f1ed,
  quiet: 0xb9bbc4,
  accent: 0x9ab6ff,
  onAccent: 0x10162b,
  success: 0x58d6a4,
  danger: 0xffab94,
  water: 0x16303f,
  ripple: 0x21455a,
  rock: 0x77787c,
  rightward: 0x6cc0f0,
  leftward: 0xffa050,
};

type Tint = 'flat' | 'faint' | 'dimmed' | 'stripe' | 'marked' | 'praise';

/** A theme's mixed shades. Style sheets cannot mix their own, as Safari 16.0 has no `color-mix`. */
export function tintsOf({ face, well, text, quiet, shadow, accent, success }: Theme): Record<Tint, number> {
  return {
    flat: mix(face, shadow, 0.3),
    faint: mix(face, quiet, 0.35),
    dimmed: mix(face, quiet, 0.6),
    stripe: mix(well, face, 0.35),
    marked: mix(well, accent, 0.16),
    praise: mix(text, success, 0.8),
  };
}
