import type { ComponentChildren, VNode } from 'preact';
import type { GameResult } from '../../../core/record.ts';
import { averageName, writeScore } from '../../../model/statistics.ts';
import { plural } from '../../../model/words.ts';
import { isTouchScreen } from '../../../platform/dom.ts';
import { ForScreenReader } from '../../../shell/widgets/elements.tsx';
import { afterMove, dotsInPlace } from '../../board/view/board-applet.tsx';
import { duration, outcomeOf, type RaceScore, scoreInWords } from '../challenge.ts';
import { EVENTS, practiceAddress, type RaceEvent, raceAddress } from '../race.ts';
import type { RaceSnapshot } from '../referee.ts';
import { movesPerSecond, type Solve } from '../solve.ts';

const READY: Readonly<Record<RaceEvent, string>> = {
  normal: 'The clock starts with your first move.',
  fewest: 'Find a short solution, then press Done.',
  blind: 'Memorise the board. Your first move hides it.',
  'no-regrip': 'Move the ringed dot to start the clock.',
};

/** The one remark under the clock. */
export function verdictOf(snapshot: RaceSnapshot): { words: string; isGood?: boolean; isOutcome?: boolean } {
  const { solve, rival, isReplay, isPractice, race } = snapshot.details;
  if (isReplay && solve)
    return { words: `${EVENTS[race.event].title}, ${scoreInWords(solve.solve)} · ${dayOf(solve.solve)}` };
  const own = solve?.solve ?? earlierScore(snapshot);
  if (rival && own) {
    const { words, isWon } = outcomeOf(own, rival.solve);
    return { words, isGood: isWon, isOutcome: true };
  }
  if (rival) return { words: targetOf(snapshot, rival.solve) };
  if (solve?.solve.dnf) return { words: 'DNF' };
  if (isPractice) return { words: 'Practice: this does not count' };
  const bests = bestsOf(snapshot);
  return { words: bests, isGood: bests !== '' };
}

/** The result that stands for the player in a challenge, until the clock of another try starts. */
function earlierScore({ runningSince, details }: RaceSnapshot): RaceScore | undefined {
  return runningSince === undefined ? details.ownScore : undefined;
}

function targetOf({ record }: RaceSnapshot, rival: Solve): string {
  if (rival.dnf) return 'Your friend did not finish';
  const isShortest = record.isParProven && rival.moves === record.par;
  return `To ${isShortest ? 'match' : 'beat'}: ${scoreInWords(rival)}${rival.isSeen ? ', seen before' : ''}`;
}

/** "14 Mar 2026", kept on one line. */
function dayOf({ date }: Solve): string {
  return new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium' }).replaceAll(' ', '\u00a0');
}

/** The moves a second of a solve against the clock, after the time spent memorising it. */
export function paceOf({ record: { result, stamps }, details }: RaceSnapshot): string[] {
  if (!result || details.race.event === 'fewest') return [];
  const isBlind = details.race.event === 'blind';
  const memoMs = isBlind ? (stamps?.at(0) ?? result.ms) : 0;
  const pace = (movesPerSecond({ ...result, memoMs }) ?? 0).toFixed(1);
  return [
    ...(Number(pace) > 0 ? [`${pace} a second`] : []),
    ...(isBlind ? [`memorised in ${duration(memoMs)}`] : []),
  ];
}

/** "Best single and average of 5", if the solve on the board has just set those bests. */
function bestsOf({ isOver, details: { results, isPractice, isReplay } }: RaceSnapshot): string {
  const sizes =
    isOver && !isPractice && !isReplay ? (results.latest?.bests ?? []).map(({ size }) => size) : [];
  const names = sizes.map((size, index) =>
    sizes[index - 1] > 1 ? `${size}` : averageName(size).toLowerCase(),
  );
  return names.length > 0 ? `Best ${new Intl.ListFormat('en-GB').format(names)}` : '';
}

/** A challenge has only one scramble, so the button that deals it has another name. */
export function dealName({ address, record, details }: RaceSnapshot): string {
  if (address === raceAddress(details.race)) return 'Scramble';
  if (address === practiceAddress(details.race)) return details.isSolveWaiting ? 'Back to race' : 'Scramble';
  return record.deal === 'free' ? 'Start' : 'Try again';
}

export function describeRace(snapshot: RaceSnapshot): ComponentChildren {
  const { record, details, isBoardHidden } = snapshot;
  const { race, rival, results, isPractice } = details;
  const earlier = !record.result && earlierScore(snapshot);
  if (rival && earlier)
    return `You: ${scoreInWords({ ...rival.solve, ...earlier })}. Your friend: ${scoreInWords(rival.solve)}. Another try is only practice.`;
  if (record.deal === 'free' && rival)
    return 'This race is blind. Start shows the scramble, and starts the clock.';
  if (record.deal === 'free')
    return afterMove(
      snapshot,
      `Press ${dealName(snapshot)}${isTouchScreen() ? '' : ', or Enter,'} to start.`,
    );
  if (record.result) return describeEnd(snapshot, record.result);
  if (isBoardHidden) return afterMove(snapshot, 'The dots are hidden. Press Done at the end.');
  if (record.moves.length > 0) return afterMove(snapshot, dotsInPlace(snapshot));
  if (rival && record.hinted) return `You have seen this scramble, so you cannot win. ${READY[race.event]}`;
  if (rival) return `Race your friend. ${READY[race.event]}`;
  return (results.latest?.solve.dnf && !isPractice ? 'The last solve is a DNF. ' : '') + READY[race.event];
}

function describeEnd(snapshot: RaceSnapshot, { isSolved, moves, ms }: GameResult): ComponentChildren {
  const { rival, solve } = snapshot.details;
  const outcome = rival && solve ? ` ${outcomeOf(solve.solve, rival.solve).words}.` : '';
  const average = averageOfFive(snapshot);
  if (!isSolved)
    return (
      <>
        {`DNF: ${dotsInPlace(snapshot)}${outcome}`} {average}
      </>
    );
  const made = plural(moves, 'move');
  const isTimed = EVENTS[snapshot.details.race.event].rankedBy === 'time';
  const score = isTimed ? duration(ms) : made;
  const other = isTimed ? made : duration(ms);
  // The line has room for one remark, and after five solves par needs no explaining.
  const parNote = snapshot.record.par !== null && "Par is the computer's score.";
  const more = [[other, ...paceOf(snapshot)].join(', '), bestsOf(snapshot)].filter(Boolean);
  return (
    <>
      Goal achieved in {score}.<ForScreenReader>{`${outcome} ${more.join('. ')}.`}</ForScreenReader>{' '}
      {average ?? parNote}
    </>
  );
}

/** After a solve, a phone has the splits where the table of averages was. So the status line gives this one. */
function averageOfFive({ details: { race, results, isPractice } }: RaceSnapshot): VNode | undefined {
  const average = results.averages.find(({ size }) => size === 5);
  if (isPractice || average?.now === undefined) return undefined;
  const score = writeScore(average.now, EVENTS[race.event].rankedBy, average.size);
  return <span class="race-average">{`${averageName(average.size)}: ${score}.`}</span>;
}
