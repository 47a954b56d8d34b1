// Parallel moves commute, so any move of a run could be its last, and change places with any of the next run.
// The cursor meets them in one order only, and `wraps.ts` tries the last. Here the others get their chance.

import * as draft from './draft.ts';
import { axes, offsets, sourceOf } from './geometry.ts';
import { cyclePrice } from './placements.ts';

/** If the cursor is between two runs, makes the swap across it that saves most, provided that one saves anything. */
export function trySwap(): void {
  const axis = axes[draft.slots[draft.behind]];
  if (axes[draft.slots[draft.ahead]] !== (axis ^ 1)) return;
  let lowest = 0;
  let bestSlot = 0;
  let bestCrossing = 0;
  for (let slot = draft.behind - 1; axes[draft.slots[slot]] === axis; slot--) {
    const move = draft.slots[slot];
    for (let next = draft.ahead; axes[draft.slots[next]] === (axis ^ 1); next++) {
      const crossing = draft.slots[next];
      const corner = offsets[move] + offsets[crossing];
      const price = cyclePrice(sourceOf(corner, crossing), sourceOf(corner, move ^ 1), corner);
      if (price >= lowest) continue;
      lowest = price;
      bestSlot = slot;
      bestCrossing = crossing;
    }
  }
  if (bestSlot > 0) draft.wrap(draft.takeBack(bestSlot), bestCrossing);
}
