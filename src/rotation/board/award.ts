import * as v from 'valibot';
import type { GameResult } from '../../core/record.ts';
import { plural } from '../../model/words.ts';
import type { SaveKind } from '../../storage/saves.ts';

/** What a win leaves on a square, from least to most: a small tick, black, black with a star. */
const AWARDS = ['hinted', 'solved', 'star'] as const;
export type Award = (typeof AWARDS)[number];

/** No award ranks lowest. */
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

export const ONLY_UNAIDED = 'Only a win without hints takes a step.';

/** One thing that a win can achieve. */
export interface Step {
  readonly name: 'Solved' | 'Method' | 'Star';
  /** What it takes, in two words. */
  readonly asks: string;
  readonly isReached: boolean;
}

/** The most moves that each step allows, where it is to be had. */
interface Limits {
  readonly Method?: number;
  readonly Star?: number;
}

/** How a win measures up. A step that asks for no more than the one before it is left out. */
export function stepsOf({ moves, hinted }: GameResult, limits: Limits): Step[] {
  const steps: Step[] = [{ name: 'Solved', asks: 'no hints', isReached: !hinted }];
  let before = Infinity;
  for (const name of ['Method', 'Star'] as const) {
    const most = limits[name] ?? Infinity;
    if (most < before) steps.push({ name, asks: plural(most, 'move'), isReached: !hinted && moves <= most });
    before = Math.min(before, most);
  }
  return steps;
}
