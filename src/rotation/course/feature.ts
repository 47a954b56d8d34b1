import type { Feature } from '../../core/level.ts';
import type { Tab } from '../../core/tabs.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { SAVED_EXERCISES, SAVED_PASSES } from './saved.ts';

export const COURSE_TAB: Tab = { id: 'learn', name: 'Learn', firstAddress: 'learn' };

export const COURSE: Feature<Pattern, Move> = {
  fields: ['learn'],
  tab: COURSE_TAB,
  loadLevels: async () => (await import('./level.ts')).courseLevel,
  progress: { kinds: [SAVED_PASSES, SAVED_EXERCISES], names: ['your progress in the course'] },
};
