import { cssColour } from '../drawing/colour.ts';
import type { Stage } from './canvas/stage.ts';
import type { ThemeChoice } from './canvas/theme.ts';
import { DARK, LIGHT, type Theme, tintsOf } from './canvas/theme.ts';

/** Gives the page and the canvas the same colours, in the same frame. */
export class Appearance {
  readonly #systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  #choice: ThemeChoice = 'system';
  #isPrinting = false;
  #theme?: Theme;

  constructor(private readonly stage: Stage) {
    this.#systemIsDark.addEventListener('change', () => this.show(this.#choice));
    addEventListener('beforeprint', () => this.#setPrinting(true));
    addEventListener('afterprint', () => this.#setPrinting(false));
  }

  show(choice: ThemeChoice): void {
    const wantsDark = choice === 'system' ? this.#systemIsDark.matches : choice === 'dark';
    const isDark = wantsDark && !this.#isPrinting;
    const theme = isDark ? DARK : LIGHT;
    this.#choice = choice;
    if (theme === this.#theme) return;
    this.#theme = theme;
    const { style } = document.documentElement;
    style.colorScheme = isDark ? 'dark' : 'light';
    for (const [name, colour] of Object.entries({ ...theme, ...tintsOf(theme) }))
      style.setProperty(`--${name}`, cssColour(colour));
    this.stage.setTheme(theme);
  }

  /** Paper gets the light theme. No frame comes before the page is printed, so the canvas is drawn at once. */
  #setPrinting(isPrinting: boolean): void {
    this.#isPrinting = isPrinting;
    this.show(this.#choice);
    this.stage.draw();
  }
}
