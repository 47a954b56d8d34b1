// A list of moves that need not yet solve the puzzle, with a cursor that travels along it and back.

import { isOdd } from '../../model/rotation/reachable.ts';
import type { Task } from '../base/task.ts';
import { undoing } from '../base/torus.ts';
import { axes, loadGeometry, MOST_MOVES, offsets, ringLengths, SCRAMBLE, sourceOf } from './geometry.ts';
import { finalCells, played, scramble, unscramble } from './loop.ts';
import * as placements from './placements.ts';

/** Several times what the largest board needs. */
export const LONGEST_DRAFT = 8000;
/** The last edit that has room may go a few moves past the limit. */
const END = LONGEST_DRAFT + 8;

/** The moves as seen in the direction of travel, with a gap at the cursor, and no move at either end. */
export const slots: Int32Array = new Int32Array(END + 1).fill(MOST_MOVES);
/** The slots of the nearest moves on each side of the gap. */
export let behind = 0;
export let ahead: number = END;
let isBackward = false;
/** The start of the puzzle, if the draft holds the scramble that leads to it. */
let scrambled: Int32Array | undefined;
/** 1 if the dots end an odd number of swaps from the goal, and -1 if even. It is 0 unless all dots differ. */
export let oddness = 0;

export function load(task: Task, list: readonly number[]): void {
  const { torus, start, goal, distinct } = task;
  loadGeometry(torus);
  behind = 0;
  ahead = END - list.length;
  slots.set(list, ahead);
  isBackward = false;
  scrambled = list.includes(SCRAMBLE) ? start : undefined;
  oddness = distinct ? (isOdd(torus.after(start, played(list))) ? 1 : -1) : 0;
  placements.load(scrambled ? goal : start, finalCells(task, list));
}

export function length(): number {
  return behind + END - ahead - (scrambled ? 1 : 0);
}

export function hasRoom(): boolean {
  return length() < LONGEST_DRAFT;
}

export function isAtEnd(): boolean {
  return ahead === END;
}

/** The list as `load` takes it. */
export function steps(): number[] {
  const travelled: number[] = [];
  for (let slot = 1; slot <= behind; slot++) travelled.push(slots[slot]);
  for (let slot = ahead; slot < END; slot++) travelled.push(slots[slot]);
  return isBackward ? undoing(travelled) : travelled;
}

/** At the end of the list, faces the other way. */
export function turnRound(): void {
  const count = behind;
  slots.copyWithin(END - count, 1, count + 1);
  let high = END - 1;
  for (let low = END - count; low <= high; low++, high--) {
    const move = slots[low];
    slots[low] = slots[high] ^ 1;
    slots[high] = move ^ 1;
  }
  ahead = END - count;
  behind = 0;
  isBackward = !isBackward;
  placements.turnRound();
}

/** 1 if a move of this line would make an even board odd, -1 for the opposite, and otherwise 0. */
export function parityChange(move: number): number {
  // `-oddness` could give -0, which an engine cannot keep as a small integer.
  return ringLengths[move] & 1 ? 0 : 0 - oddness;
}

/** Takes out the next move or, if `choice` is odd and the two are parallel, the one after it. */
export function takeNext(choice: number): number {
  const areParallel = Number(axes[slots[ahead]] === axes[slots[ahead + 1]]);
  return takeAhead(ahead + (choice & areParallel));
}

/** Takes out a move from the parallel ones just behind the cursor, as if it had not been passed yet. */
export function takeBack(slot: number): number {
  const move = slots[slot];
  slots[slot] = slots[behind--];
  placements.pass(move ^ 1);
  return move;
}

/** Takes the cursor past a move that was just taken out. */
export function pass(move: number): void {
  placements.pass(move);
  pushBehind(move);
}

/** Takes the cursor past the scramble, or past its inverse. */
export function passScramble(step: number): void {
  if (scrambled) (step === SCRAMBLE ? scramble : unscramble)(placements.cells, scrambled);
  placements.recount();
  slots[++behind] = step;
}

export function insert(move: number): void {
  placements.insert(move);
  pushBehind(move);
  if (parityChange(move) !== 0) oddness = 0 - oddness;
}

/** Leaves out a move that was just taken out, by inserting its inverse. */
export function drop(move: number): void {
  insert(move ^ 1);
  pass(move);
}

/** Passes a move that was just taken out, with a crossing move before it and undone after it. */
export function wrap(move: number, crossing: number): void {
  const corner = offsets[move] + offsets[crossing];
  placements.cycle(sourceOf(corner, crossing), corner, sourceOf(corner, move));
  pushBehind(crossing);
  pass(move);
  pushBehind(crossing ^ 1);
  for (let slot = ahead; axes[slots[slot]] === axes[crossing]; slot++) {
    if (slots[slot] !== crossing) continue;
    pass(takeAhead(slot));
    return;
  }
}

/** The slot of a move among the parallel ones just behind the cursor, which all commute; or 0. */
export function findBehind(move: number): number {
  for (let slot = behind; axes[slots[slot]] === axes[move]; slot--) if (slots[slot] === move) return slot;
  return 0;
}

function takeAhead(slot: number): number {
  const move = slots[slot];
  slots[slot] = slots[ahead++];
  return move;
}

/** Adds a move, unless it cancels. A line that is past half way goes the other way round instead. */
function pushBehind(move: number): void {
  const axis = axes[move];
  let turns = 1;
  for (let slot = behind; axes[slots[slot]] === axis; slot--) {
    if (slots[slot] === move) turns++;
    else if (slots[slot] === (move ^ 1)) {
      slots[slot] = slots[behind--];
      return;
    }
  }
  slots[++behind] = move;
  if (2 * turns > ringLengths[move]) goOtherWay(move, 2 * turns - ringLengths[move]);
}

/** Replaces the turns of a line by those in the other direction, of which there are `saved` fewer. */
function goOtherWay(move: number, saved: number): void {
  for (let left = saved; left > 0; left--) slots[findBehind(move)] = slots[behind--];
  for (let slot = findBehind(move); slot > 0; slot = findBehind(move)) slots[slot] = move ^ 1;
}
