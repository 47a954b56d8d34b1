import { isBlack } from '../../common/award.ts';
import type { SavesReader } from '../../storage/saves.ts';
import { allDays } from '../daily/days.ts';
import { allWins } from '../daily/wins.ts';
import { TOP_LEVEL } from './making/difficulty.ts';
import { CURRENT, type Outcome, type Rating, SAVED_RATING, SAVED_RIDDLE_AWARDS } from './saved.ts';

// The player's level in Endless.

/** The first steps are this long, so that the level soon fits the player. Later ones are one level each. */
const FIRST_STEPS = [3, 3, 2, 2, 2];
const POINTS_PER_LEVEL = 6;
/** Sixty stars lead to this level, which is the first with six moves. */
const HIGHEST_START = 21;

export function ratingOf(saves: SavesReader): Rating {
  const saved = saves.read(SAVED_RATING, CURRENT);
  if (saved) return saved;
  const level = startingLevel(saves);
  return { level, best: level, steps: 0 };
}

export function ratingAfter(outcome: Outcome, { level, best, steps }: Rating): Rating {
  const direction = { up: 1, same: 0, down: -1 }[outcome];
  const step = direction * (FIRST_STEPS[steps] ?? 1);
  const next = Math.max(1, Math.min(TOP_LEVEL, level + step));
  return { level: next, best: Math.max(best, next), steps: steps + Math.abs(direction) };
}

/** A riddle that was solved without help is worth a point, and its star another. */
function startingLevel(saves: SavesReader): number {
  const awards = saves.list(SAVED_RIDDLE_AWARDS).map(([, award]) => award);
  const wins = allWins(saves);
  const starredDays = [...allDays(saves, wins).values()].filter(({ hasStar }) => hasStar).length;
  const otherDays = wins.filter(({ field, hinted, hasStar }) => field === 'riddle' && !hinted && !hasStar);
  const unaided = awards.filter(isBlack).length + starredDays + otherDays.length;
  const stars = awards.filter((award) => award === 'star').length + starredDays;
  return Math.min(HIGHEST_START, 1 + Math.floor((unaided + stars) / POINTS_PER_LEVEL));
}
