import { type Average, averageName, writeScore } from '../../../model/statistics.ts';
import { unseen } from '../../../platform/dom.ts';
import { table } from '../../../shell/frames/controls.ts';
import { EVENTS } from '../race.ts';
import type { RaceResults } from '../results.ts';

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
