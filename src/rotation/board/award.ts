import * as v from 'valibot';
import type { GameResult } from '../../core/record.ts';
import type { SaveKind } from '../../storage/saves.ts';

/** What a win leaves on a square, from least to most: a small tick, black, black with a star. */
const AWARDS = ['hinted', 'solved', 'star'] as const;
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

/** One thing that a win can achieve. */
export interface Milestone {
  readonly kind: 'unaided' | 'method' | 'star';
  /** The most moves that it allows, if it has a limit. */
  readonly mostMoves?: number;
  readonly isReached: boolean;
}

/** The most moves for each milestone that this puzzle has. */
interface Limits {
  readonly method?: number;
  readonly star?: number;
}

/** A win's milestones, from easiest to hardest. The method is one only if it is easier to match than the star. */
export function milestonesOf({ moves, hinted }: GameResult, { method = 0, star = 0 }: Limits): Milestone[] {
  const isWithin = (mostMoves: number): boolean => !hinted && moves <= mostMoves;
  const milestones: Milestone[] = [{ kind: 'unaided', isReached: !hinted }];
  if (method > star) milestones.push({ kind: 'method', mostMoves: method, isReached: isWithin(method) });
  if (star > 0) milestones.push({ kind: 'star', mostMoves: star, isReached: isWithin(star) });
  return milestones;
}
