import * as v from 'valibot';
import type { GameResult } from '../core/record.ts';
import type { SaveKind } from '../storage/saves.ts';

/** What a win leaves on a square, from least to most: a mark for a win with hints, black, or black with a star. */
export const AWARDS = ['hinted', 'solved', 'star'] as const;
export type Award = (typeof AWARDS)[number];

/** A higher rank is a better award. Having none ranks lowest. */
export function rankOf(award: Award | undefined): number {
  return award ? AWARDS.indexOf(award) : -1;
}

export function isBlack(award: Award | undefined): boolean {
  return award === 'solved' || award === 'star';
}

/** An award is only ever replaced by a better one. */
export function awardKind(name: string): SaveKind<Award> {
  return {
    name,
    noun: 'award',
    schema: v.picklist(AWARDS),
    merge: (here, other) => (rankOf(other) > rankOf(here) ? other : here),
  };
}

/** What a win earns where the star is for the fewest moves. */
export function awardOf(
  fewest: number | null,
  { moves, hinted }: Pick<GameResult, 'moves' | 'hinted'>,
): Award {
  if (hinted) return 'hinted';
  return moves === fewest ? 'star' : 'solved';
}
