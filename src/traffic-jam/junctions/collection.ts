import { Series, setOf } from '../../common/series.ts';
import COLLECTION from './collection.json';
import { SAVED_JUNCTION_AWARDS } from './saved.ts';

export const JUNCTION_SERIES = new Series(SAVED_JUNCTION_AWARDS, COLLECTION.length);

/** Each set has one idea, which its lesson tells before the first move. */
export const SETS = [
  { name: 'Give way', lesson: 'Where two lanes cross, one has to wait for the other.' },
  {
    name: 'A free rock',
    lesson: 'The lanes share their empty rocks. Leave one where the next lane will need it.',
  },
  {
    name: 'Take turns',
    lesson: 'These lanes wait on each other. One has to stop half way, and go on later.',
  },
  {
    name: 'Classics',
    lesson: 'These arrows have two ways. One group goes right or down, and the other left or up.',
  },
];

/** Only a classic states its number. Any other can be won in just one number of moves, which a class may work out. */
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
