import type { ComponentChildren } from 'preact';
import type { GameResult } from '../../../core/record.ts';
import { averageName, writeTime } from '../../../model/statistics.ts';
import { plural } from '../../../model/words.ts';
import { Unseen } from '../../../shell/widgets/elements.tsx';
import { afterMove, dotsInPlace } from '../../board/view/board-applet.tsx';
import { EVENTS, type RaceEvent } from '../race.ts';
import type { RaceSnapshot } from '../referee.ts';
import { movesPerSecond, type Solve } from '../solve.ts';

const READY: Readonly<Record<RaceEvent, string>> = {
  normal: 'The clock starts with your first move.',
  fewest: 'Find a short solution, then press Done.',
  blind: 'Memorise the board. Your first move hides it.',
  'no-regrip': 'Move the ringed dot to start the clock.',
};

/** "14.82 s", "1:09.07". */
export function duration(ms: number): string {
  return `${writeTime(ms)}${ms < 60_000 ? ' s' : ''}`;
}

/** "Blind in 1:09.07". */
export function describeSolve({ race, ms }: Solve): string {
  return `${EVENTS[race.event].title} in ${duration(ms)}`;
}

/** "14 Mar 2026", kept on one line. */
export function dayOf({ date }: Solve): string {
  return new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium' }).replaceAll(' ', '\u00a0');
}

/** The moves a second of a solve that has ended, after the time spent memorising it. */
export function paceOf({ record: { result, stamps }, details }: RaceSnapshot): string[] {
  if (!result) return [];
  const isBlind = details.race.event === 'blind';
  const memoMs = isBlind ? (stamps?.at(0) ?? result.ms) : 0;
  const pace = movesPerSecond({ ...result, memoMs });
  return [
    ...(pace ? [`${pace.toFixed(1)} a second`] : []),
    ...(isBlind ? [`memorised in ${duration(memoMs)}`] : []),
  ];
}

/** "Best single and average of 5", if the solve on the board has just set those bests. */
export function bestsOf({ isOver, details: { results, isPractice, replayed } }: RaceSnapshot): string {
  const sizes =
    isOver && !isPractice && !replayed ? (results.latest?.bests ?? []).map(({ size }) => size) : [];
  const names = sizes.map((size, index) =>
    sizes[index - 1] > 1 ? `${size}` : averageName(size).toLowerCase(),
  );
  return names.length > 0 ? `Best ${new Intl.ListFormat('en-GB').format(names)}` : '';
}

export function describeRace(snapshot: RaceSnapshot): ComponentChildren {
  const { record, details, isBoardHidden } = snapshot;
  if (record.deal === 'free') return afterMove(snapshot, 'Press Scramble, or Enter, to start.');
  if (record.result) return describeEnd(snapshot, record.result);
  if (isBoardHidden) return afterMove(snapshot, 'The dots are hidden. Press Done at the end.');
  if (record.moves.length > 0) return afterMove(snapshot, dotsInPlace(snapshot));
  const before = details.results.latest?.solve.dnf ? 'The last solve is a DNF. ' : '';
  return before + READY[details.race.event];
}

function describeEnd(snapshot: RaceSnapshot, { isSolved, moves, ms }: GameResult): ComponentChildren {
  if (!isSolved) return `DNF: ${dotsInPlace(snapshot)}`;
  const made = plural(moves, 'move');
  const [score, other] =
    snapshot.details.race.event === 'fewest' ? [made, duration(ms)] : [duration(ms), made];
  const more = [[other, ...paceOf(snapshot)].join(', '), bestsOf(snapshot)].filter(Boolean);
  return (
    <>
      Goal achieved in {score}.<Unseen> {more.join('. ')}.</Unseen>
    </>
  );
}
