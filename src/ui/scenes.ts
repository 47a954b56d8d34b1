import type { PUZZLES, PuzzleId } from '../play/puzzles.ts';
import { ROTATION_SCENES } from './rotation/scenes.ts';
import type { ScenesOf } from './scene.ts';
import { TRAFFIC_JAM_SCENES } from './traffic-jam/scenes.ts';

/** How each puzzle is shown. */
export const SCENES: { readonly [Id in PuzzleId]: ScenesOf<(typeof PUZZLES)[Id]> } = {
  rotation: ROTATION_SCENES,
  'traffic-jam': TRAFFIC_JAM_SCENES,
};
