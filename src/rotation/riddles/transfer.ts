import { awardsPart } from '../../common/transfer.ts';
import type { TransferPart } from '../../core/transfer.ts';
import { ratingOf } from './rating.ts';
import { RIDDLE_SERIES } from './riddle.ts';
import { CURRENT, higherOf, type Rating, SAVED_RATING } from './saved.ts';

export const RIDDLES_PART = awardsPart('Riddles', RIDDLE_SERIES.kind, RIDDLE_SERIES.ids);

export const ENDLESS_PART: TransferPart<Rating> = {
  kind: SAVED_RATING,
  write(saves) {
    const rating = saves.read(SAVED_RATING, CURRENT);
    return rating ? `${rating.level} ${rating.best} ${rating.steps}` : '';
  },
  read(line, saves) {
    if (line === '') return [];
    const [level, best, steps] = line.split(' ').map(Number);
    // Until a player's first step their level is not saved, and a lower one must not replace it either.
    const here = ratingOf(saves);
    return level <= here.level && best <= here.best
      ? []
      : [[CURRENT, higherOf(here, { level, best, steps })]];
  },
  describe: ([[, { level, best }]]) => `Endless: level ${level}, best ${best}`,
};
