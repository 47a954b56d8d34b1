// The board as it lies at a cursor in a list of moves. Each cell holds a placement: its dot's colour, which
// the earlier moves decide, and its final cell, which the later moves decide. An edit at the cursor only pairs
// these halves anew on a few cells, so its price is known without replaying the list.

import { cellBitsOf, costs } from './costs.ts';
import {
  crossingAt,
  heads,
  linesThrough,
  MOST_CELLS,
  MOST_MOVES,
  ringLengths,
  strides,
  tails,
} from './geometry.ts';

export const cells: Int32Array = new Int32Array(MOST_CELLS);
/** The cost of each line's placements, which is the most that a move of that line can save. */
export const lineCosts: Int32Array = new Int32Array(MOST_MOVES / 2);
/** How many dots end on a cell of another colour. */
export let wrong = 0;
let size = 0;
/** The bits of a placement that the moves behind the cursor decide. */
export let pastBits = 0;

export function load(colours: Int32Array, finalCells: Int32Array): void {
  size = colours.length;
  const cellBits = cellBitsOf(size);
  pastBits = -1 << cellBits;
  for (let cell = 0; cell < size; cell++) cells[cell] = (colours[cell] << cellBits) | finalCells[cell];
  recount();
}

/** Adds up the costs afresh, as is needed when they have changed. */
export function recount(): void {
  for (let line = 0; line < lineCosts.length; line++) lineCosts[line] = 0;
  wrong = 0;
  for (let cell = 0; cell < size; cell++) {
    const cost = costs[cells[cell]];
    if (cost > 0) count(cell, cost, 1);
  }
}

/** Seen backward, colour and final cell change roles. */
export function turnRound(): void {
  pastBits = ~pastBits;
}

/** The cursor passes a move, which carries the placements along and changes none. */
export function pass(move: number): void {
  const stride = strides[move];
  const lineStep = 1 - 2 * (move & 1);
  let cell = heads[move];
  let line = crossingAt(cell, move);
  let arriving = cells[tails[move]];
  let arrivingCost = costs[arriving];
  for (let left = ringLengths[move]; left > 0; left--) {
    const leaving = cells[cell];
    const leavingCost = costs[leaving];
    cells[cell] = arriving;
    lineCosts[line] += arrivingCost - leavingCost;
    arriving = leaving;
    arrivingCost = leavingCost;
    cell += stride;
    line += lineStep;
  }
}

/** A move is inserted at the cursor, which ends up past it. */
export function insert(move: number): void {
  let previous = cells[tails[move]];
  let cell = heads[move];
  for (let left = ringLengths[move]; left > 0; left--) {
    previous = replacePast(cell, previous);
    cell += strides[move];
  }
}

/** How the total cost would change if the dots on three cells were passed round, a to b to c. */
export function cyclePrice(a: number, b: number, c: number): number {
  const mask = pastBits;
  const first = cells[a];
  const second = cells[b];
  const third = cells[c];
  const fresh =
    costs[pair(first, second, mask)] + costs[pair(second, third, mask)] + costs[pair(third, first, mask)];
  return (fresh - costs[first] - costs[second] - costs[third]) | 0;
}

/** Passes the dots on three cells round, a to b to c. */
export function cycle(a: number, b: number, c: number): void {
  replacePast(a, replacePast(c, replacePast(b, cells[a])));
}

/** The placement that has the past of one and the future of another. `mask` is `pastBits`. */
export function pair(past: number, future: number, mask: number): number {
  return future ^ ((past ^ future) & mask);
}

/** Gives a cell the past of another placement, and returns the placement that it had. */
function replacePast(cell: number, past: number): number {
  const old = cells[cell];
  const fresh = pair(past, old, pastBits);
  cells[cell] = fresh;
  count(cell, costs[fresh] - costs[old], isZero(costs[old]) - isZero(costs[fresh]));
  return old;
}

function count(cell: number, cost: number, faults: number): void {
  lineCosts[linesThrough[2 * cell]] += cost;
  lineCosts[linesThrough[2 * cell + 1]] += cost;
  wrong += faults;
}

/** 1 if a cost is zero, and otherwise 0. It needs no branch, since no cost is negative. */
function isZero(cost: number): number {
  return (cost - 1) >>> 31;
}
