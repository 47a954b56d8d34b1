// To wrap a move m is to make it u m u⁻¹, where u crosses it. That changes just three placements, round the
// corner where the lines meet. It adds two moves, unless u or u⁻¹ cancels with a neighbour.

import { costs } from './costs.ts';
import * as draft from './draft.ts';
import { axes, crossings, offsets, RING_ROOM, ringLengths, rings, sourceOf } from './geometry.ts';
import { cells, cyclePrice } from './placements.ts';

/**
 * The crossing move whose wrap adds the least energy, or -1 if none adds less than `allowance`.
 * `pairPrice` is that of two moves.
 */
export function cheapestWrap(
  move: number,
  allowance: number,
  pairPrice: number,
  mayLengthen: boolean,
): number {
  let lowest = allowance;
  let best = -1;
  // Cancelling with a move ahead only swaps two moves. Cancelling with one behind as well saves two.
  const otherAxis = axes[move] ^ 1;
  for (let slot = draft.ahead; axes[draft.slots[slot]] === otherAxis; slot++) {
    const crossing = draft.slots[slot];
    const corner = offsets[move] + offsets[crossing];
    let price = cyclePrice(sourceOf(corner, crossing), corner, sourceOf(corner, move));
    if (draft.findBehind(crossing ^ 1) > 0) price -= pairPrice;
    if (price >= lowest) continue;
    lowest = price;
    best = crossing;
  }
  const lengthening = mayLengthen ? cheapestLengthening(move, lowest - pairPrice) : -1;
  return lengthening < 0 ? best : lengthening;
}

function cheapestLengthening(move: number, limit: number): number {
  let lowest = limit;
  let best = -1;
  const first = move * RING_ROOM;
  for (let place = first + 1; place <= first + ringLengths[move]; place++) {
    const corner = rings[place];
    const previous = rings[place - 1];
    // Most corners hold dots that end right or nearly so, and are unlikely to repay two moves.
    if (3 * (costs[cells[corner]] + costs[cells[previous]]) + lowest <= 0) continue;
    for (let crossing = 2 * crossings[place], left = 2; left > 0; crossing++, left--) {
      const price = cyclePrice(sourceOf(corner, crossing), corner, previous);
      if (price >= lowest) continue;
      lowest = price;
      best = crossing;
    }
  }
  return best;
}
