// To wrap a move m is to make it u m u⁻¹, where u crosses it. That changes just three placements, round the
// corner where the lines meet. It adds two moves, unless u or u⁻¹ cancels with a neighbour.

import { costs } from './costs.ts';
import * as draft from './draft.ts';
import { axes, crossingAt, heads, offsets, ringLengths, sourceOf, strides, tails } from './geometry.ts';
import { cells, cyclePrice, pair, pastBits } from './placements.ts';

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

/** Walks along the move's line. The two wraps at a corner share two of their three cells, and half of their price. */
function cheapestLengthening(move: number, limit: number): number {
  const mask = pastBits;
  const stride = strides[move];
  const head = heads[move];
  const forward = 2 * crossingAt(head, move);
  const toForwardSource = sourceOf(head, forward) - head;
  const toBackwardSource = sourceOf(head, forward + 1) - head;
  let lowest = limit;
  let best = -1;
  let previous = cells[tails[move]];
  let previousCost = costs[previous];
  let corner = head;
  for (let left = ringLengths[move]; left > 0; left--) {
    const placement = cells[corner];
    const cost = costs[placement];
    // Most corners hold dots that end right or nearly so, and are unlikely to repay two moves.
    if (3 * (cost + previousCost) + lowest > 0) {
      const shared = costs[pair(placement, previous, mask)] - cost - previousCost;
      const one = cells[corner + toForwardSource];
      const other = cells[corner + toBackwardSource];
      const forwardPrice =
        shared + costs[pair(previous, one, mask)] + costs[pair(one, placement, mask)] - costs[one];
      const backwardPrice =
        shared + costs[pair(previous, other, mask)] + costs[pair(other, placement, mask)] - costs[other];
      if (forwardPrice < lowest || backwardPrice < lowest) {
        lowest = Math.min(forwardPrice, backwardPrice);
        best = 2 * crossingAt(corner, move) + Number(backwardPrice < forwardPrice);
      }
    }
    previous = placement;
    previousCost = cost;
    corner += stride;
  }
  return best;
}
