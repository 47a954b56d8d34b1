import { Series, setOf } from '../../common/series.ts';
import COLLECTION from './collection.json';
import { SAVED_JUNCTION_AWARDS } from './saved.ts';

export const JUNCTION_SERIES = new Series(SAVED_JUNCTION_AWARDS, COLLECTION.length);

/** Each set has one idea, which its tip puts into words for the status line. */
export const SETS = [
  { name: 'Give way', tip: 'Where two lanes cross, one has to wait for the other.' },
  {
    name: 'A free rock',
    tip: 'The lanes share their empty rocks. Leave one where the next lane will need it.',
  },
  {
    name: 'Take turns',
    tip: 'These lanes wait on each other. One has to stop half way, and go on later.',
  },
  {
    name: 'Classics',
    tip: 'These arrows have two ways. One group goes right or down, and the other left or up.',
  },
];

/**
 * Only a classic tells the player its fewest moves. In any other junction all wins are equally long, and a class may
 * work out how long.
 */
export function isClassic(number: number): boolean {
  return setOf(number) === SETS.length - 1;
}

export interface NumberedJunction {
  /** Its place in the collection, counted from 1. */
  readonly number: number;
  readonly start: string;
  readonly goal: string;
  /** No way is shorter. */
  readonly solution: readonly number[];
}

export function numberedJunction(number: number): NumberedJunction {
  const [start, goal, solution] = COLLECTION[number - 1];
  return { number, start, goal, solution: solution.split(' ').map(Number) };
}
