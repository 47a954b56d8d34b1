import type { Feature } from '../../core/level.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { SAVED_EXERCISES, SAVED_PASSES } from './saved.ts';

export const COURSE: Feature<Pattern, Move> = {
  fields: ['learn'],
  tab: { id: 'learn', name: 'Learn', firstAddress: 'learn' },
  loadLevels: async () => (await import('./level.ts')).courseLevel,
  progress: { kinds: [SAVED_PASSES, SAVED_EXERCISES], names: ['your progress in the course'] },
};
