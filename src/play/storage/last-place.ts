import * as v from 'valibot';
import type { AnyPuzzle, Destination } from '../puzzle.ts';
import type { SaveKind, Saves } from './saves.ts';

const LATEST = 'latest';

/** The address last played in each puzzle, and in any. */
export const SAVED_PLACES: SaveKind<string> = { name: 'place', noun: 'place', schema: v.string() };

export function lastAddress(saves: Saves, puzzle?: AnyPuzzle): string | undefined {
  return saves.read(SAVED_PLACES, puzzle?.savedAs ?? LATEST);
}

export function rememberPlace(saves: Saves, { puzzle, place }: Destination): void {
  if (place.isAside) return;
  for (const id of [puzzle.savedAs, LATEST]) saves.write(SAVED_PLACES, id, place.address);
}
