import type { Puzzle } from './core/level.ts';
import { ROTATION } from './rotation/puzzle.ts';
import { TRAFFIC_JAM } from './traffic-jam/puzzle.ts';

/** Every puzzle, in the order of their tabs. */
export const PUZZLES: readonly Puzzle[] = [ROTATION, TRAFFIC_JAM];
