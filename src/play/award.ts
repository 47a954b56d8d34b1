import * as v from 'valibot';
import type { Shelf } from './saves.ts';

/** From least to most: a small mark, a black square, a black square with a star. */
const AWARDS = ['hinted', 'solved', 'star'] as const;
export type Award = (typeof AWARDS)[number];

/** A star takes at most this many times par. */
export const STAR_FACTOR = 1.5;

export function isBlack(award: Award | undefined): boolean {
  return award === 'solved' || award === 'star';
}

/** Filed under the built-in pattern's id. An award is only ever replaced by a better one. */
export const AWARD_SHELF: Shelf<Award> = {
  name: 'award',
  holds: 'award',
  schema: v.picklist(AWARDS),
  merge: (here, other) => (AWARDS.indexOf(other) > AWARDS.indexOf(here) ? other : here),
};
