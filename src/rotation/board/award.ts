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

export const ONLY_UNAIDED = 'These need a win without hints.';

/** One thing that a win can achieve. */
export interface Step {
  readonly name: 'Unaided' | 'Method' | 'Star';
  /** What it takes, in two words. */
  readonly asks: string;
  readonly isReached: boolean;
}

/** The most moves that each step allows, where it is to be had. */
interface Limits {
  readonly Method?: number;
  readonly Star?: number;
}

/** How a win measures up. The method is a step only where it is easier to match than the star. */
export function stepsOf({ moves, hinted }: GameResult, { Method = 0, Star = 0 }: Limits): Step[] {
  const steps: Step[] = [{ name: 'Unaided', asks: 'no hints', isReached: !hinted }];
  const add = (name: Step['name'], most: number): unknown =>
    steps.push({ name, asks: plural(most, 'move'), isReached: !hinted && moves <= most });
  if (Method > Star) add('Method', Method);
  if (Star > 0) add('Star', Star);
  return steps;
}
