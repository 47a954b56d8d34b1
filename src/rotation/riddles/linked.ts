import type { Clock } from '../../core/services.ts';
import { inSlices } from '../../core/slices.ts';
import { InputError } from '../../model/input-error.ts';
import type { PuzzleBoards } from '../../model/rotation/board-text.ts';
import type { Fields } from '../../reader/link.ts';
import { addressOfBoards, boardsIn } from '../board/addresses.ts';
import { proveRiddle } from './making/proof.ts';
import { type Riddle, riddleFromTree } from './riddle.ts';

// A link can hold a riddle's boards. It does not hold the number, which the game proves for itself.

const proven = new Map<string, Riddle>();

/** Tries to prove a link's number, so that `linkedRiddle` knows it. */
export async function proveLink(fields: Fields, clock: Clock): Promise<void> {
  const boards = boardsOf(fields);
  const key = addressOfBoards(boards);
  if (proven.has(key)) return;
  const tree = await inSlices(proveRiddle(boards), clock);
  if (tree?.size) proven.set(key, riddleFromTree(boards, tree));
}

/** It is undefined if no number has been proven, or if the boards are not mixed at all. */
export function linkedRiddle(fields: Fields): Riddle | undefined {
  return proven.get(addressOfBoards(boardsOf(fields)));
}

function boardsOf(fields: Fields): PuzzleBoards {
  const boards = boardsIn('', fields);
  if (boards) return boards;
  throw new InputError('The riddle has no boards: add start= and goal=.');
}
