import { writeTime } from '../../model/statistics.ts';
import { plural } from '../../model/words.ts';
import type { Boast } from '../board/boast.ts';
import { EVENTS, raceAddress, raceName } from './race.ts';
import { type Solve, scoreOf } from './solve.ts';
import { rivalAddress } from './solve-link.ts';

/** "14.82 s", "1:09.07". */
export function duration(ms: number): string {
  return `${writeTime(ms)}${ms < 60_000 ? ' s' : ''}`;
}

/** What a solve is ranked by: "14.82 s", "31 moves" or "DNF". */
export function scoreInWords({ race, ms, moves, dnf }: Solve): string {
  if (dnf) return 'DNF';
  return EVENTS[race.event].rankedBy === 'time' ? duration(ms) : plural(moves, 'move');
}

/** Who won and by how much. Times count as they are shown, in hundredths, so that the three numbers add up. */
export function outcomeOf(own: Solve, rival: Solve): { words: string; isWon: boolean } {
  const { rankedBy } = EVENTS[own.race.event];
  const unit = rankedBy === 'time' ? 10 : 1;
  const [mine, theirs] = [own, rival].map((solve) => unit * Math.floor(scoreOf(solve, rankedBy) / unit));
  if (mine === theirs) return { words: own.dnf ? 'Neither of you finished' : 'A tie', isWon: false };
  const gap = Math.abs(mine - theirs);
  const margin = gap === Infinity ? '' : ` by ${scoreInWords({ ...own, ms: gap, moves: gap })}`;
  return { words: `${mine < theirs ? 'You' : 'Your friend'} won${margin}`, isWon: mine < theirs };
}

/** A solve as a message and a challenge. `rival` is the one that it answers. */
export function raceBoast(solve: Solve, isSeen = false, rival?: Solve): Boast {
  const address = rivalAddress(solve);
  const closing = rival
    ? `Yours was ${scoreInWords(rival)}.`
    : address
      ? 'Race me on the same scramble.'
      : 'Can you beat that?';
  const message = `Gradual Insanity, Race ${raceName(solve.race)}: ${scoreInWords(solve)}${isSeen ? ', on a scramble that I had seen' : ''}.\n${closing}`;
  if (address) return { message, address };
  const note = 'This solve is too long for a link, so the link opens the race without your score.';
  return { message, address: raceAddress(solve.race), note };
}
