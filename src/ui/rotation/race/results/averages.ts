import { EVENTS } from '../../../../play/rotation/race/race.ts';
import type { RaceResults } from '../../../../play/rotation/race/results.ts';
import { type Average, averageName, writeScore } from '../../../../play/rotation/results/statistics.ts';
import { unseen } from '../../../dom.ts';
import { table } from '../../../frames/controls.ts';

/** The averages that the page shows only where it has room, and solves enough for them. */
export function isLong(size: number): boolean {
  return size > 12;
}

export function averagesTable(
  name: string,
  { race }: RaceResults,
  averages: readonly Average[],
): HTMLElement {
  const { rankedBy } = EVENTS[race.event];
  const rows = averages.map(({ size, now, best }) => [
    averageName(size),
    ...[now, best].map((score) => writeScore(score, rankedBy, size)),
  ]);
  const made = table(name, ['', 'now', 'best'], rows, true);
  made.querySelector('th')?.append(unseen('Result'));
  averages.forEach(({ size }, index) => {
    made.querySelectorAll('tbody > tr')[index].classList.toggle('long', isLong(size));
  });
  return made;
}
