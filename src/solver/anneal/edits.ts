// Edits the draft at its cursor, so as to lower its energy: the price of its moves plus the cost of its faults.

import { log } from '../base/arithmetic.ts';
import { costs, UNIT } from './costs.ts';
import * as draft from './draft.ts';
import { axes, firstLines, heads, offsets, SCRAMBLE, sourceOf, strides, tails } from './geometry.ts';
import * as placements from './placements.ts';
import { cells, cyclePrice, lineCosts, pair, pastBits } from './placements.ts';
import { cheapestWrap } from './wraps.ts';

const TEMPERATURE = 0.12;
const WRAP_TEMPERATURE = 0.21;
/** No 3-cycle mends an odd board, so it is worse than its few wrong dots suggest. */
const PARITY_PRICE = (0.35 * UNIT) | 0;

/** `random` gives a whole number below this. The odds that follow are out of this many. */
const SAMPLES = 256;
/** The slow edits are not tried at every move. */
const INSERTION_ODDS = 120;
const LENGTHENING_ODDS = 120;
/** Some moves are not wrapped at all. Free wraps could otherwise undo each other for ever. */
const RESTING_ODDS = 25;

const ALLOWANCES = allowancesAt(TEMPERATURE);
const WRAP_ALLOWANCES = allowancesAt(WRAP_TEMPERATURE);

let randomState = 0;
let movePrice = 0;

export function prepareEdits(price: number, seed: number): void {
  movePrice = (price * UNIT) | 0;
  randomState = seed | 0;
}

/** Takes the cursor to the end of the draft, or to a point where it is a solution of under `record` moves. */
export function advance(record: number): void {
  while (!draft.isAtEnd()) {
    const move = draft.takeNext(random());
    if (move >= SCRAMBLE) {
      draft.passScramble(move);
      tryInsertion(0);
      tryInsertion(1);
      continue;
    }
    const limit = ALLOWANCES[random()] + movePrice - PARITY_PRICE * draft.parityChange(move);
    if (isCheaperThan(move ^ 1, limit)) draft.drop(move);
    else wrapOrPass(move);
    if (placements.wrong === 0 && draft.length() < record) return;
    // Parallel moves commute, so only the crossing lines have anything new to offer.
    if (random() < INSERTION_ODDS) tryInsertion(axes[move] ^ 1);
  }
}

/** Inserts the first move of an axis that is good enough, if there is one. */
export function tryInsertion(axis: number): void {
  if (!draft.hasRoom()) return;
  const limit = ALLOWANCES[random()] - movePrice - PARITY_PRICE * draft.parityChange(2 * firstLines[axis]);
  const move = firstCheaperThan(axis, limit, random() & 1);
  if (move >= 0) draft.insert(move);
}

function wrapOrPass(move: number): void {
  const chance = random();
  const mayLengthen = chance >= SAMPLES - LENGTHENING_ODDS && draft.hasRoom();
  const crossing =
    chance < RESTING_ODDS ? -1 : cheapestWrap(move, WRAP_ALLOWANCES[random()], 2 * movePrice, mayLengthen);
  if (crossing >= 0) draft.wrap(move, crossing);
  else {
    draft.pass(move);
    if (chance >= RESTING_ODDS) trySwap();
  }
}

/** Evenly likely samples of how far uphill an edit may go: a rise d is allowed with chance e^(-d/T). */
function allowancesAt(temperature: number): Int32Array {
  return new Int32Array(SAMPLES).map((_, index) => -temperature * UNIT * log((index + 0.5) / SAMPLES));
}

/** A linear congruential generator. It keeps to 30 bits, which every engine holds without allocating. */
function random(): number {
  randomState = (Math.imul(randomState, 1664525) + 1013904223) & 0x3fff_ffff;
  return randomState >> 22;
}

// Parallel moves commute, so any move of a run could be its last, and change places with any of the next run.
// The cursor meets them in one order only, and `wraps.ts` tries the last. Here the others get their chance.

/** If the cursor is between two runs, makes the swap across it that saves most, provided that one saves anything. */
function trySwap(): void {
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

// The price of inserting a move at the cursor. It can save no more than its line costs now, and each cell
// uses up some of that room, so most moves are refused after a cell or two.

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
 * The first move of an axis that would raise the total cost by less than `limit`, or -1. Both directions of a line
 * are priced in one go. Where both will do, `direction` (0 or 1) decides.
 */
export function firstCheaperThan(axis: number, limit: number, direction: number): number {
  const mask = pastBits;
  const first = firstLines[axis];
  const end = firstLines[axis + 1];
  const stride = strides[2 * first];
  const span = tails[2 * first];
  const lineGap = heads[2 * first + 2];
  let head = 0;
  for (let line = first; line < end; line++, head += lineGap) {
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

/** The same as `first > 0 || second > 0`, but with one branch instead of two. */
function isEitherPositive(first: number, second: number): boolean {
  return ((first - 1) & (second - 1)) >= 0;
}
