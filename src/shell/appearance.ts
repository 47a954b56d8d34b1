import type { Settings } from '../core/preferences.ts';
import { cssColour, mix } from '../drawing/colour.ts';
import type { Stage } from './canvas/stage.ts';
import { DARK, LIGHT, type Theme } from './canvas/theme.ts';

/** The shades that only style sheets use. They cannot mix their own, as Safari 16.0 has no `color-mix`. */
function tintsOf({ face, well, text, quiet, shadow, accent, success }: Theme): Record<string, number> {
  return {
    flat: mix(face, shadow, 0.3),
    faint: mix(face, quiet, 0.35),
    dimmed: mix(face, quiet, 0.6),
    stripe: mix(well, face, 0.35),
    marked: mix(well, accent, 0.16),
    praise: mix(text, success, 0.8),
  };
}

/** Gives the page and the canvas the same colours, in the same frame. */
export class Appearance {
  readonly #systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  #choice: Settings['theme'] = 'system';
  #theme?: Theme;
  #stage?: Stage;

  constructor() {
    this.#systemIsDark.addEventListener('change', () => this.show(this.#choice));
  }

  useStage(stage: Stage): void {
    this.#stage = stage;
    if (this.#theme) stage.setTheme(this.#theme);
  }

  show(choice: Settings['theme']): void {
    const isDark = choice === 'system' ? this.#systemIsDark.matches : choice === 'dark';
    const theme = isDark ? DARK : LIGHT;
    this.#choice = choice;
    if (theme === this.#theme) return;
    this.#theme = theme;
    const { style } = document.documentElement;
    style.colorScheme = isDark ? 'dark' : 'light';
    for (const [name, colour] of Object.entries({ ...theme, ...tintsOf(theme) }))
      style.setProperty(`--${name}`, cssColour(colour));
    this.#stage?.setTheme(theme);
  }
}
