import type { Feature } from '../../core/level.ts';
import type { Junction } from '../../model/traffic-jam/junction.ts';
import { SAVED_JUNCTION_AWARDS, SAVED_JUNCTION_GAMES } from './saved.ts';

export const JUNCTIONS: Feature<Junction, number> = {
  fields: ['junction'],
  loadLevels: async () => (await import('./level.ts')).junctionLevel,
  progress: { kinds: [SAVED_JUNCTION_AWARDS, SAVED_JUNCTION_GAMES], names: ['solved junctions'] },
};
