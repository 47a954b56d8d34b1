import type { Feature } from '../../core/level.ts';
import type { Tab } from '../../core/tabs.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { DELETED_SOLVES, PENDING_SOLVES, SAVED_RACE_CHOICES, SAVED_RACE_GAMES } from './saved.ts';

export const RACE_TAB: Tab = { id: 'race', name: 'Race', firstAddress: 'race' };

export const RACE: Feature<Pattern, Move> = {
  fields: ['race'],
  tab: RACE_TAB,
  loadLevels: async () => (await import('./level.ts')).raceLevel,
  progress: { kinds: [PENDING_SOLVES, SAVED_RACE_GAMES, DELETED_SOLVES], names: ['race solves'] },
  otherSaves: [SAVED_RACE_CHOICES],
  loadCollection: async (services) => (await import('./pending-solves.ts')).openSolves(services),
};
