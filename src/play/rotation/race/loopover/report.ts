import { plural } from '../../../../model/words.ts';
import type { Added } from '../store/adding.ts';
import type { Refusal } from './entry.ts';

/** The solves that were left for one reason. `place` is that of the first. */
export interface Left extends Refusal {
  readonly count: number;
}

export interface ImportReport extends Readonly<Added> {
  readonly left: readonly Left[];
}

/** "Imported 9 solves. Left out 2: 1 already here; 1 with a move against the rules (solve 4)." */
export function describeImport({ added, completed, left }: ImportReport): string {
  const sentences = [`Imported ${plural(added, 'solve')}.`];
  if (completed > 0) sentences.push(`Added the replay to ${plural(completed, 'solve')} already here.`);
  const total = left.reduce((sum, { count }) => sum + count, 0);
  if (total > 0) sentences.push(`Left out ${total}: ${describeLeft(left)}.`);
  return sentences.join(' ');
}

export function describeLeft(left: readonly Left[]): string {
  return left
    .map(({ count, reason, place }) => {
      const where = count > 1 ? `the first is ${place}` : place;
      return place ? `${count} ${reason} (${where})` : `${count} ${reason}`;
    })
    .join('; ');
}
