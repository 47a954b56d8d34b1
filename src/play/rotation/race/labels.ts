import type { Shape } from '../../../model/grid.ts';

export const LABEL_STYLES = ['numbers', 'letters', 'row-and-column'] as const;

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
