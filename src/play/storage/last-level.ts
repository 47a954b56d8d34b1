import * as v from 'valibot';
import type { AnyPuzzle, Destination } from '../puzzle.ts';
import type { SaveKind, Saves } from './saves.ts';

const LATEST = 'latest';

/** The address last played in each puzzle, and in any. */
export const SAVED_LEVELS: SaveKind<string> = { name: 'place', noun: 'address', schema: v.string() };

export function lastAddress(saves: Saves, puzzle?: AnyPuzzle): string | undefined {
  return saves.read(SAVED_LEVELS, puzzle?.savedAs ?? LATEST);
}

export function rememberLevel(saves: Saves, { puzzle, level }: Destination): void {
  if (level.isAside) return;
  for (const id of [puzzle.savedAs, LATEST]) saves.write(SAVED_LEVELS, id, level.address);
}
