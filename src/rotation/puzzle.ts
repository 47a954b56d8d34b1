import type { Puzzle } from '../core/level.ts';
import { BUILT_IN_PATTERNS } from '../model/rotation/built-in-patterns.ts';
import type { Move } from '../model/rotation/move.ts';
import type { Pattern } from '../model/rotation/pattern.ts';
import { linkAddress } from './board/addresses.ts';
import { ROTATION_GAMES, rotationRules } from './board/rules.ts';
import { COURSE } from './course/feature.ts';
import { DAILY } from './daily/feature.ts';
import { OLD_DAILIES } from './daily/old-games.ts';
import { MAKE } from './make/feature.ts';
import { PATTERNS } from './patterns/level.ts';
import { WARM_UP } from './patterns/warm-up.ts';
import { RACE } from './race/feature.ts';
import { RIDDLES } from './riddles/feature.ts';
import { SAVED_RIDDLE_GAMES } from './riddles/saved.ts';

export const ROTATION: Puzzle<Pattern, Move> = {
  id: 'gradual-insanity',
  name: 'Gradual Insanity',
  firstAddress: `pattern=${BUILT_IN_PATTERNS[0].id}`,
  readRules: rotationRules,
  games: ROTATION_GAMES,
  oldGames: { ...OLD_DAILIES, kinds: [ROTATION_GAMES.open, SAVED_RIDDLE_GAMES] },
  features: [PATTERNS, WARM_UP, RIDDLES, DAILY, MAKE, RACE, COURSE],
  linkTo: linkAddress,
  // A pattern's slot is its id, followed by the board if it is the player's own.
  addressOfSlot: (id) => (id.includes('=') ? id : `pattern=${id.split(':')[0]}`),
};
