import type { Shape } from '../../model/grid.ts';

export const LABEL_STYLES = ['numbers', 'letters', 'row-and-column'] as const;

export type LabelStyle = (typeof LABEL_STYLES)[number];

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** What a numbered board's dot shows: "7", "G" or "B2". Where the alphabet is too short, letters give way to numbers. */
export function shownLabel(number: string, { rows, columns }: Shape, style: LabelStyle): string {
  const home = Number(number) - 1;
  if (style === 'row-and-column') return `${ALPHABET[Math.floor(home / columns)]}${(home % columns) + 1}`;
  return style === 'letters' && rows * columns <= ALPHABET.length ? ALPHABET[home] : number;
}
