import type { ShareMessage } from '../../common/share-message.ts';
import { writeTime } from '../../model/statistics.ts';
import { plural } from '../../model/words.ts';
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

/** All that is needed to compare a solve with another. */
export type RaceScore = Pick<Solve, 'ms' | 'moves' | 'dnf' | 'isSeen'>;

/** Who won and by how much. Times count as they are shown, in hundredths, so that the three numbers add up. */
export function outcomeOf(own: RaceScore, rival: Solve): { words: string; isWon: boolean } {
  const { rankedBy } = EVENTS[rival.race.event];
  const unit = rankedBy === 'time' ? 10 : 1;
  const [mine, theirs] = [own, rival].map((solve) => unit * Math.floor(scoreOf(solve, rankedBy) / unit));
  if (own.dnf && rival.dnf) return { words: 'Neither of you finished', isWon: false };
  if (own.isSeen && mine <= theirs) return { words: 'No winner: you had seen it', isWon: false };
  if (rival.isSeen && theirs <= mine) return { words: 'No winner: they had seen it', isWon: false };
  if (mine === theirs) return { words: 'A tie', isWon: false };
  const gap = Math.abs(mine - theirs);
  const margin = gap === Infinity ? '' : ` by ${scoreInWords({ ...rival, ms: gap, moves: gap, dnf: false })}`;
  return { words: `${mine < theirs ? 'You' : 'Your friend'} won${margin}`, isWon: mine < theirs };
}

/** A solve as a message and a challenge. `rival` is the one that it answers. */
export function raceMessage(solve: Solve, rival?: Solve): ShareMessage {
  const address = rivalAddress(solve);
  const closing = rival
    ? `Yours was ${scoreInWords(rival)}.`
    : address
      ? 'Race me on the same scramble.'
      : 'Can you beat that?';
  const message = `Gradual Insanity, Race ${raceName(solve.race)}: ${scoreInWords(solve)}${solve.isSeen ? ', on a scramble that I had seen' : ''}.\n${closing}`;
  if (address) return { message, address };
  const note = 'This solve is too long for a link, so the link opens the race without your score.';
  return { message, address: raceAddress(solve.race), note };
}
