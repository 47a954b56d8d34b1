import type { Puzzle } from '../core/level.ts';
import { BUILT_IN_PATTERNS } from '../model/rotation/built-in-patterns.ts';
import type { Move } from '../model/rotation/move.ts';
import type { Pattern } from '../model/rotation/pattern.ts';
import { linkAddress } from './board/addresses.ts';
import { ROTATION_GAMES, rotationRules } from './board/rules.ts';
import type { CourseDetails } from './course/level.ts';
import { COURSE_PROGRESS } from './course/saved.ts';
import { adoptEarlierDailies } from './daily/earlier-dailies.ts';
import { SAVED_DAILY_WINS, today } from './daily/wins.ts';
import { readPlayLevel } from './patterns/level.ts';
import { SAVED_DRAFTS, SAVED_PATTERNS } from './patterns/own-patterns.ts';
import type { PlayDetails } from './patterns/referee.ts';
import { SAVED_AWARDS, SAVED_RESULTS } from './patterns/results.ts';
import type { RaceDetails } from './race/level.ts';
import { RACE_BELONGINGS, RACE_PROGRESS } from './race/saved.ts';

export const ROTATION: Puzzle<Pattern, Move, PlayDetails | CourseDetails | RaceDetails> = {
  name: 'Gradual Insanity',
  savedAs: 'gradual-insanity',
  firstAddress: `pattern=${BUILT_IN_PATTERNS[0].id}`,
  readRules: rotationRules,
  games: ROTATION_GAMES,
  progress: [SAVED_AWARDS, SAVED_DAILY_WINS, SAVED_RESULTS, ...COURSE_PROGRESS, ...RACE_PROGRESS],
  belongings: [SAVED_PATTERNS, SAVED_DRAFTS, ...RACE_BELONGINGS],
  loadCollections: async (services) => [(await import('./race/filing.ts')).openSolves(services)],
  readLevel(address, fields, services) {
    if (fields.has('race'))
      return import('./race/level.ts').then(({ raceLevel }) => raceLevel(fields, services));
    if (fields.has('learn'))
      return import('./course/level.ts').then(({ courseLevel }) => courseLevel(fields, services));
    return readPlayLevel(address, fields, services);
  },
  linkTo: (record) => linkAddress(record),
  // A pattern's slot is its id, followed by the board if it is the player's own.
  addressOfSlot: (id) => (id.includes('=') ? id : `pattern=${id.split(':')[0]}`),
  upgrade: adoptEarlierDailies,
  today,
};
