import { log, power } from '../base/arithmetic.ts';
import type { Task } from '../base/task.ts';
import { ringDistance } from '../base/torus.ts';
import { MOST_CELLS } from './geometry.ts';

/** Energies are whole numbers, for speed. This is the cost of a dot that ends one step from home. */
export const UNIT = 1 << 16;

/** The part of that cost which is for being wrong at all. The rest grows with the distance. */
const FLAT_SHARE = 0.35;
/**
 * It grows faster on large boards, where far dots must set out early, and where dots have many twins, which are other
 * dots of their colour.
 */
const POWER_PER_CELL = 0.003;
const LARGE_BOARD_POWER = 1.35;
const POWER_PER_TWINS = 0.23;
const HIGHEST_POWER = 1.7;
/** A colour with few homes is harder to place late, so it counts a little more. */
const RARITY_POWER = 0.13;

/**
 * What it costs for a dot of some colour to end on some cell: its plain cost, plus a penalty. The index, a
 * placement, has the colour in its high bits and the cell in its low bits.
 */
export const costs: Int32Array = new Int32Array(MOST_CELLS << cellBitsOf(MOST_CELLS));

/** How many bits it takes to number the cells of a board. */
export function cellBitsOf(size: number): number {
  return 32 - Math.clz32(size - 1);
}

/** The cost of each placement before penalties. It is 0 on a right cell, and grows with the distance from one. */
export function plainCosts({ torus, goal, colours }: Task): Int32Array {
  const { rows, columns, size } = torus;
  const cellBits = cellBitsOf(size);
  const plain = new Int32Array(colours << cellBits).fill(1 << 29);
  const exponent = Math.max(
    Math.min(HIGHEST_POWER, 1 + POWER_PER_TWINS * log(size / colours)),
    Math.min(LARGE_BOARD_POWER, 0.9 + POWER_PER_CELL * size),
  );
  const down = distanceCosts(rows, exponent);
  const across = distanceCosts(columns, exponent);
  const counts = new Int32Array(colours);
  for (const colour of goal) counts[colour]++;
  goal.forEach((colour, home) => {
    const unit = UNIT * power(size / colours / counts[colour], RARITY_POWER);
    const top = rows - torus.rowOf(home);
    const left = columns - torus.columnOf(home);
    let placement = colour << cellBits;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++, placement++) {
        const cost = unit * (FLAT_SHARE + down[top + row] + across[left + column]);
        if (cost < plain[placement]) plain[placement] = cost;
      }
    }
    plain[(colour << cellBits) | home] = 0;
  });
  return plain;
}

/** What each offset along one side adds to a cost. It goes twice round the ring, so no remainder is needed. */
function distanceCosts(side: number, exponent: number): Float64Array {
  return new Float64Array(2 * side).map(
    (_, offset) => (1 - FLAT_SHARE) * power(ringDistance(0, offset, side), exponent),
  );
}
