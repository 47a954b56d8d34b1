// The price of inserting a move at the cursor. It can save no more than its line costs now, and each cell
// uses up some of that room, so most moves are refused after a cell or two.

import { costs } from './costs.ts';
import { firstLines, heads, strides, tails } from './geometry.ts';
import { cells, lineCosts, pair, pastBits } from './placements.ts';

/** Whether a move would raise the total cost by less than `limit`. */
export function isCheaperThan(move: number, limit: number): boolean {
  const mask = pastBits;
  const stride = strides[move];
  const tail = tails[move];
  let cell = heads[move] + stride;
  const first = cells[cell - stride];
  let previous = cells[cell];
  // Two cells are taken at once. They mostly settle it, so the processor can foresee the branch.
  let room =
    limit + lineCosts[move >> 1] - costs[pair(cells[tail], first, mask)] - costs[pair(first, previous, mask)];
  while (room > 0 && cell !== tail) {
    cell += stride;
    const placement = cells[cell];
    room -= costs[pair(previous, placement, mask)];
    previous = placement;
  }
  return room > 0;
}

/**
 * The first such move of an axis, or -1. Both directions of a line are priced in one go.
 * Where both will do, `direction` (0 or 1) decides.
 */
export function firstCheaperThan(axis: number, limit: number, direction: number): number {
  const mask = pastBits;
  const first = firstLines[axis];
  const end = firstLines[axis + 1];
  const stride = strides[2 * first];
  const span = tails[2 * first];
  const lineGap = heads[2 * first + 2];
  for (let line = first, head = 0; line < end; line++, head += lineGap) {
    let forwardRoom = (limit + lineCosts[line]) | 0;
    if (forwardRoom <= 0) continue;
    let backwardRoom = forwardRoom;
    const tail = (head + span) | 0;
    let previous = cells[tail];
    let cell = head;
    do {
      const placement = cells[cell];
      // These bits turn either placement into its pairing with the past of the other.
      const difference = (previous ^ placement) & mask;
      forwardRoom = (forwardRoom - costs[placement ^ difference]) | 0;
      backwardRoom = (backwardRoom - costs[previous ^ difference]) | 0;
      previous = placement;
      cell = (cell + stride) | 0;
    } while (isEitherPositive(forwardRoom, backwardRoom) && cell <= tail);
    if (forwardRoom > 0) return 2 * line + (backwardRoom > 0 ? direction : 0);
    if (backwardRoom > 0) return 2 * line + 1;
  }
  return -1;
}

/** With one branch instead of two. */
function isEitherPositive(first: number, second: number): boolean {
  return ((first - 1) & (second - 1)) >= 0;
}
