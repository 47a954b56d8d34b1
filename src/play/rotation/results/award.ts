import * as v from 'valibot';
import type { GameRecord } from '../../record.ts';
import type { SaveKind } from '../../storage/saves.ts';

/** From least to most: a small mark, a black square, a black square with a star. */
const AWARDS = ['hinted', 'solved', 'star'] as const;
export type Award = (typeof AWARDS)[number];

/** A star takes at most this many times par. */
export const STAR_FACTOR = 1.5;

export function movesForStar(par: number): number {
  return Math.floor(par * STAR_FACTOR);
}

/** What a game has earned. Only a win from a full scramble earns anything. */
export function awardOf({ deal, result, par }: GameRecord<unknown>): Award | undefined {
  if (!result || deal !== 'full') return undefined;
  if (result.hinted) return 'hinted';
  return par !== null && result.moves <= movesForStar(par) ? 'star' : 'solved';
}

export function isBlack(award: Award | undefined): boolean {
  return award === 'solved' || award === 'star';
}

/** Filed under the built-in pattern's id. An award is only ever replaced by a better one. */
export const SAVED_AWARDS: SaveKind<Award> = {
  name: 'award',
  noun: 'award',
  schema: v.picklist(AWARDS),
  merge: (here, other) => (AWARDS.indexOf(other) > AWARDS.indexOf(here) ? other : here),
};
