import type { Feature } from '../../core/level.ts';
import type { Tab } from '../../core/tabs.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { TODAY_TAB } from '../daily/wins.ts';
import {
  SAVED_ENDLESS_RIDDLE,
  SAVED_HINT_DAYS,
  SAVED_RATING,
  SAVED_RIDDLE_AWARDS,
  SAVED_RIDDLE_GAMES,
  SAVED_TRIES,
} from './saved.ts';

export const RIDDLES_TAB: Tab = {
  id: 'riddles',
  name: 'Riddles',
  firstAddress: 'riddle',
  includes: TODAY_TAB,
};

export const RIDDLES: Feature<Pattern, Move> = {
  fields: ['riddle'],
  tab: RIDDLES_TAB,
  loadLevels: async (fields, services) => (await import('./level.ts')).loadRiddles(fields, services),
  progress: {
    kinds: [
      SAVED_RIDDLE_AWARDS,
      SAVED_RIDDLE_GAMES,
      SAVED_HINT_DAYS,
      SAVED_RATING,
      SAVED_ENDLESS_RIDDLE,
      SAVED_TRIES,
    ],
    names: ['solved riddles', 'the endless level'],
  },
};
