import type { AnyPuzzle, Destination, Loadable } from './core/level.ts';
import type { Services } from './core/services.ts';
import { attempt, InputError, quote } from './model/input-error.ts';
import { fieldsOf } from './reader/link.ts';
import { ROTATION } from './rotation/puzzle.ts';
import { TRAFFIC_JAM } from './traffic-jam/puzzle.ts';

/** Every puzzle, in the order of their tabs. */
export const PUZZLES = {
  rotation: ROTATION,
  'traffic-jam': TRAFFIC_JAM,
} satisfies Record<string, AnyPuzzle>;

export type PuzzleId = keyof typeof PUZZLES;

export const PUZZLE_IDS = Object.keys(PUZZLES) as PuzzleId[];
export const ALL_PUZZLES: readonly AnyPuzzle[] = Object.values(PUZZLES);

export function idOf(puzzle: AnyPuzzle): PuzzleId {
  return PUZZLE_IDS[ALL_PUZZLES.indexOf(puzzle)];
}

/** What an address opens. One that has a puzzle's id among its fields belongs to that puzzle. */
export function destinationOf(address: string, services: Services): Loadable<Destination> {
  const fields = fieldsOf(address);
  const named = ALL_PUZZLES.filter((puzzle) => fields.has(idOf(puzzle)));
  for (const puzzle of [...named, ...ALL_PUZZLES]) {
    const level = puzzle.readLevel(address, fields, services);
    if (level instanceof Promise) return level.then((loaded) => ({ puzzle, level: loaded }));
    if (level) return { puzzle, level };
  }
  throw new InputError(`The link names no puzzle: ${quote(address)} is not an address of this game.`);
}

/** The same, for the address of a game that was saved. Its pattern may have been deleted since. */
export function savedDestination(address: string, services: Services): Destination | undefined {
  const destination = attempt(() => destinationOf(address, services));
  return destination instanceof Promise ? undefined : destination;
}
