import type { Theme } from './theme.ts';

/** What the canvas takes from the page, so that the two look alike. */
export interface CanvasStyle {
  readonly theme: Theme;
  /** How many device pixels make one CSS pixel. */
  readonly ratio: number;
  /** The page's text size, which grows with the screen. Lines and gaps follow it. */
  readonly rem: number;
  readonly fontFamily: string;
}

/** The style sheets' `--line`. It is a whole number of device pixels, so that it is sharp. */
export function lineWidth({ rem, ratio }: CanvasStyle): number {
  return Math.max(1, Math.round(rem * 0.11 * ratio)) / ratio;
}
