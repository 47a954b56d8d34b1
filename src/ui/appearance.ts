import { cssColour } from '../drawing/colour.ts';
import type { Settings } from '../play/settings.ts';
import type { Stage } from './canvas/stage.ts';
import { DARK, LIGHT } from './theme.ts';

export const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

/** Gives the page and the canvas the same colours, in the same frame. */
export function applyTheme(choice: Settings['theme'], stage: Stage): void {
  const isDark = choice === 'system' ? systemIsDark.matches : choice === 'dark';
  const theme = isDark ? DARK : LIGHT;
  const { style } = document.documentElement;
  style.colorScheme = isDark ? 'dark' : 'light';
  for (const [name, colour] of Object.entries(theme)) style.setProperty(`--${name}`, cssColour(colour));
  stage.setTheme(theme);
}
