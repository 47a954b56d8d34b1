import { LONGEST_SIDE } from '../../model/rotation/pattern.ts';
import { ringDistance } from '../base/torus.ts';

/** What an estimate counts for each step of a ride, which is the turning of the line that carries a dot along. */
const RIDE_WEIGHT = 0.36;
/** A step counts this much more in the cycle with the longest rides. */
const LONGEST_RIDE_WEIGHT = 0.1;
/** What it counts for each step that the line must still turn after that cycle. */
const TURN_WEIGHT = 0.3;
/** What it counts for each crossing line that would be left a step out. */
const UNEVEN_WEIGHT = 1.5;

/** The places that the estimate in progress has visited. */
const seen = new Uint8Array(2 * LONGEST_SIDE);

/**
 * A board on which only one line is turned freely, while each crossing line goes one step out and back by
 * turns. Such a step exchanges the line's dot at the crossing with one that the crossing line holds for it.
 *
 * The line's `size` slots turn with it, and are places 0 to size - 1. The holders are the next `size` places.
 */
export interface LinePosition {
  /** For each place, the place where its dot has to end. */
  readonly targets: number[];
  /** How far the line has been turned, and how far it will be in the end. */
  readonly turn: number;
  readonly finalTurn: number;
  /** A bit for each crossing line that is a step out. */
  readonly out: number;
}

/**
 * The position after an action. An action below `size` steps the crossing line of that number, `size` turns the line
 * forward, and `size + 1` turns it back.
 */
export function after({ targets, turn, finalTurn, out }: LinePosition, action: number): LinePosition {
  const size = targets.length >> 1;
  if (action >= size) {
    return { targets, turn: (turn + (action === size ? 1 : size - 1)) % size, finalTurn, out };
  }
  const slot = (action + size - turn) % size;
  const exchanged = targets.slice();
  exchanged[slot] = targets[size + action];
  exchanged[size + action] = targets[slot];
  return { targets: exchanged, turn, finalTurn, out: out ^ (1 << action) };
}

/** An exchange that takes out a dot that is right, and puts in a foreign one, is not worth a look. */
export function isSensible({ targets, turn, out }: LinePosition, action: number): boolean {
  const size = targets.length >> 1;
  const slot = (action + size - turn) % size;
  return (
    action >= size ||
    targets[slot] !== slot ||
    targets[size + action] !== size + action ||
    ((out >> action) & 1) === 1
  );
}

export function hashOf({ targets, turn, finalTurn, out }: LinePosition): number {
  let hash = (out << 10) | (turn << 5) | finalTurn;
  for (let place = 0; place < targets.length; place++)
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + targets[place];
  return hash >> 2;
}

/**
 * A guess at the moves that are left, which is 0 only at the goal. The dots that want each other's places
 * form cycles. Each dot takes one exchange, and a ride; but rides in different cycles can be shared.
 */
export function estimate({ targets, turn, finalTurn, out }: LinePosition): number {
  const size = targets.length >> 1;
  let guess = 0;
  let longestRides = 0;
  let turnAfterLongest = turn;
  // Cycles that would leave a crossing line out, less those that can make up for it.
  let uneven = 0;
  seen.fill(0);
  // Holders come first, so a cycle that begins at a slot has none, and takes two more exchanges.
  for (let first = 2 * size - 1; first >= 0; first--) {
    if (seen[first]) continue;
    let exchanges = first < size && targets[first] !== first ? 1 : -1;
    let outs = 0;
    let rides = 0;
    let netRide = 0;
    for (let place = first; !seen[place]; place = targets[place]) {
      seen[place] = 1;
      exchanges++;
      if (place >= size) outs += (out >> (place - size)) & 1;
      if (targets[place] >= size) continue;
      const ride = (place < size ? place : place - turn) - targets[place];
      rides += shorterWay(ride, size);
      netRide += ride;
    }
    guess += exchanges + RIDE_WEIGHT * rides;
    uneven += (first < size ? -1 : 1) * ((exchanges + outs) & 1);
    if (rides > longestRides) {
      longestRides = rides;
      turnAfterLongest = turn + netRide;
    }
  }
  const turns = ringDistance(turnAfterLongest, finalTurn, size);
  return (
    guess + LONGEST_RIDE_WEIGHT * longestRides + TURN_WEIGHT * turns + UNEVEN_WEIGHT * Math.max(0, uneven)
  );
}

/** The same as `ringDistance`, without a division, for a gap of under twice the ring. */
function shorterWay(gap: number, size: number): number {
  const forward = Math.abs(Math.abs(gap) - size);
  return Math.min(forward, size - forward);
}
