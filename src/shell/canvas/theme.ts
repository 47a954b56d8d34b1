import type { Setting } from '../../core/settings.ts';
import { BLACK, mix, WHITE } from '../../drawing/colour.ts';

export type ThemeChoice = 'system' | 'light' | 'dark';

export const THEME: Setting<ThemeChoice> = { name: 'theme', values: ['system', 'light', 'dark'] };

/** The colours of the canvas. The style sheets get the same ones, as `--face`, `--text` and so on. */
export const LIGHT = {
  face: 0xece8df,
  raised: 0xf9f7f2,
  well: 0xfdfcf9,
  rim: 0xd3cdbf,
  shadow: 0xaaa392,
  text: 0x1d1c1a,
  quiet: 0x57544d,
  accent: 0x1c3a8c,
  onAccent: 0xffffff,
  success: 0x0b7a52,
  danger: 0xb3201a,
  gold: 0xf7c325,
  water: 0xcfe6f3,
  ripple: 0xb2d3e8,
  rock: 0x9b958a,
  rightward: 0x0066a0,
  leftward: 0xa84300,
  downward: 0x0a6b47,
  upward: 0x6b3fb5,
};

export type Theme = typeof LIGHT;

export const DARK: Theme = {
  face: 0x292b32,
  raised: 0x434752,
  well: 0x191a1f,
  rim: 0x41444e,
  shadow: 0x111216,
  text: 0xf2f1ed,
  quiet: 0xb9bbc4,
  accent: 0x9ab6ff,
  onAccent: 0x10162b,
  success: 0x58d6a4,
  danger: 0xff9a8a,
  gold: 0xf7c325,
  water: 0x16303f,
  ripple: 0x21455a,
  rock: 0x8e8f94,
  rightward: 0x6cc0f0,
  leftward: 0xffa050,
  downward: 0x5fd6a0,
  upward: 0xd0b0ff,
};

type Tint = 'lit' | 'accentLit' | 'accentEdge' | 'goldEdge' | 'dimmed' | 'stripe' | 'marked' | 'praise';

/** A theme's mixed shades. Style sheets cannot mix their own, as Safari 16.0 has no `color-mix`. */
export function tintsOf(theme: Theme): Record<Tint, number> {
  const { face, raised, well, text, quiet, accent, success, gold } = theme;
  return {
    lit: mix(raised, accent, 0.08),
    accentLit: mix(accent, WHITE, 0.12),
    accentEdge: mix(accent, BLACK, 0.45),
    goldEdge: mix(gold, BLACK, 0.25),
    dimmed: mix(face, quiet, 0.6),
    stripe: mix(well, face, 0.5),
    marked: mix(well, accent, 0.16),
    praise: mix(text, success, 0.8),
  };
}
