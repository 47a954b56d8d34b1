// The walking distance of a 4x4 board of distinct dots. Forget all but a tally of how many dots from each
// home row sit in each row. Row moves leave it alone, and a column move takes one dot of each row to the
// next. So the tally's distance from home is a lower bound on column moves; and the same goes for columns.

import type { Pausing } from '../../model/pausing.ts';
import type { Budget } from '../base/budget.ts';

export const SIDE = 4;
const LAST = SIDE - 1;
/** A count runs from 0 to 4. */
const BASE = SIDE + 1;

/**
 * What one dot adds to the key of a tally, at index `line * SIDE + home`. The key has a digit for each
 * count, but none for the last line or the last home, whose counts follow from the others.
 */
export const WEIGHTS: Int32Array = new Int32Array(SIDE * SIDE).map((_, index) => {
  const line = Math.floor(index / SIDE);
  const home = index % SIDE;
  return line === LAST || home === LAST ? 0 : digitWeight(line * LAST + home);
});

/** About what it takes to build the table. */
export const TABLE_WORK = 4_000_000;

/** Only a finished table is kept, so an abandoned search leaves nothing half built. */
let finished: Uint8Array | undefined;

/** The distance of each of the 10,147 tallies, by its key. */
export function* walkingDistances(budget: Budget): Pausing<Uint8Array> {
  // Charged alike whether or not it is built now, so that a search does not depend on earlier ones.
  finished ??= yield* build();
  if (budget.spend(TABLE_WORK)) yield;
  return finished;
}

function* build(): Pausing<Uint8Array> {
  const distances = new Uint8Array(digitWeight(LAST * LAST));
  const solved = SIDE * (WEIGHTS[0] + WEIGHTS[SIDE + 1] + WEIGHTS[2 * SIDE + 2]);
  const queue = [solved];
  const counts = new Int32Array(SIDE * SIDE);
  let distance = 0;

  /** Tries each dot of each line, moved to the next line and to the one before. */
  function cross(line: number, forward: number, backward: number): void {
    const next = ((line + 1) % SIDE) * SIDE;
    const before = ((line + LAST) % SIDE) * SIDE;
    for (let home = 0; home < SIDE; home++) {
      if (counts[line * SIDE + home] === 0) continue;
      const onward = forward - WEIGHTS[line * SIDE + home] + WEIGHTS[next + home];
      const back = backward - WEIGHTS[line * SIDE + home] + WEIGHTS[before + home];
      if (line < LAST) {
        cross(line + 1, onward, back);
      } else {
        reach(onward);
        reach(back);
      }
    }
  }

  function reach(key: number): void {
    if (distances[key] > 0 || key === solved) return;
    distances[key] = distance;
    queue.push(key);
  }

  for (let index = 0; index < queue.length; index++) {
    const key = queue[index];
    readTally(key, counts);
    distance = distances[key] + 1;
    cross(0, key, key);
    if (index % 200 === 0) yield;
  }
  return distances;
}

function digitWeight(place: number): number {
  return place === 0 ? 1 : BASE * digitWeight(place - 1);
}

/** Fills `counts` with the tally that a key stands for, including the counts that the key leaves out. */
function readTally(key: number, counts: Int32Array): void {
  counts.fill(SIDE);
  for (let line = 0; line < LAST; line++) {
    for (let home = 0; home < LAST; home++) {
      const count = ((key / WEIGHTS[line * SIDE + home]) | 0) % BASE;
      counts[line * SIDE + home] = count;
      counts[line * SIDE + LAST] -= count;
      counts[LAST * SIDE + home] -= count;
    }
    counts[LAST * SIDE + LAST] -= counts[line * SIDE + LAST];
  }
}
