import type { Pausing } from '../../../model/pausing.ts';
import type { PuzzleBoards } from '../../../model/rotation/board-text.ts';
import { findSolutionTree, type SolutionTree } from '../../../solver/prove/solution-tree.ts';

/**
 * This is enough for eight moves on 8x8, and takes under a second on a laptop. It is an amount of work and not a
 * time, so that boards that are a riddle for their sender are one on every device.
 */
const PROOF_WORK = 150_000_000;

/** All shortest solutions of any boards, or undefined if they are too far apart to be a riddle. */
export function proveRiddle({ start, goal }: PuzzleBoards): Pausing<SolutionTree | undefined> {
  return findSolutionTree(start, goal, PROOF_WORK);
}
