import { digitsPart, type TransferPart } from '../../core/transfer.ts';
import { plural } from '../../model/words.ts';
import { AWARDS } from '../board/award.ts';
import { ratingOf } from './rating.ts';
import { RIDDLE_COUNT } from './riddle.ts';
import { CURRENT, higherOf, type Rating, SAVED_RATING, SAVED_RIDDLE_AWARDS } from './saved.ts';

const NUMBERS = Array.from({ length: RIDDLE_COUNT }, (_, index) => `${index + 1}`);

export const RIDDLES_PART = digitsPart(
  SAVED_RIDDLE_AWARDS,
  NUMBERS,
  AWARDS,
  (count) => `Riddles: ${plural(count, 'new or better square')}`,
);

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
