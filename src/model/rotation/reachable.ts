import { InputError } from '../input-error.ts';
import { inCapitals } from './label.ts';
import type { Pattern } from './pattern.ts';

/** Throws, with the reason, unless rotations can turn `start` into `goal`. */
export function checkReachable(start: Pattern, goal: Pattern): void {
  if (start.rows !== goal.rows || start.columns !== goal.columns) {
    const size = (board: Pattern): string => `${board.rows} rows of ${board.columns}`;
    throw new InputError(
      `The boards have different sizes: the start has ${size(start)}, the goal ${size(goal)}.`,
    );
  }
  const labels = tally(start);
  const needed = tally(goal);
  for (const [label, have] of labels) {
    const need = needed.get(label) ?? 0;
    if (have !== need) {
      const caseCounts = [...start.cells, ...goal.cells].some((dot) => dot !== inCapitals(dot));
      throw new InputError(
        `The boards have different dots: the start has ${have} of "${label}", the goal ${need}.` +
          (caseCounts ? ' Letter case counts on a board whose dots all differ.' : ''),
      );
    }
  }
  const sidesAreOdd = start.rows % 2 === 1 && start.columns % 2 === 1;
  const allDiffer = labels.size === start.cells.length;
  if (sidesAreOdd && allDiffer && isOdd(start.cells.map((label) => goal.cells.indexOf(label)))) {
    throw new InputError(
      'This puzzle cannot be solved because of parity: it is an odd number of swaps from its goal, ' +
        'and with both sides odd every rotation makes an even number.',
    );
  }
}

function tally({ cells }: Pattern): Map<string, number> {
  const counts = new Map<string, number>();
  for (const label of cells) counts.set(label, (counts.get(label) ?? 0) + 1);
  return counts;
}

/**
 * Whether it takes an odd number of swaps to bring distinct dots home. `homes` has the home of the dot in each
 * cell.
 */
export function isOdd(homes: ArrayLike<number>): boolean {
  const seen = new Uint8Array(homes.length);
  let cycles = 0;
  for (let first = 0; first < homes.length; first++) {
    if (!seen[first]) cycles++;
    for (let cell = first; !seen[cell]; cell = homes[cell]) seen[cell] = 1;
  }
  return (homes.length - cycles) % 2 === 1;
}
