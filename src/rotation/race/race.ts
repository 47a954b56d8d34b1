import type { Shape } from '../../model/grid.ts';
import { InputError, quote, readWholeNumber } from '../../model/input-error.ts';
import { LONGEST_SIDE, SHORTEST_SIDE } from '../../model/rotation/pattern.ts';
import type { Measure } from '../../model/statistics.ts';

/** The events, by their names in links. */
export type RaceEvent = 'normal' | 'fewest' | 'blind' | 'no-regrip';

interface EventFacts {
  readonly title: string;
  readonly rankedBy: Measure;
  /** What Loopover writes after the size. */
  readonly suffix: string;
}

export const EVENTS: Readonly<Record<RaceEvent, EventFacts>> = {
  normal: { title: 'Normal', rankedBy: 'time', suffix: '' },
  fewest: { title: 'Fewest moves', rankedBy: 'moves', suffix: '-fmc' },
  blind: { title: 'Blind', rankedBy: 'time', suffix: '-bld' },
  'no-regrip': { title: 'No regrip', rankedBy: 'time', suffix: '-nrg' },
};

export const EVENT_NAMES = Object.keys(EVENTS) as readonly RaceEvent[];

/** The sides of the square boards that have buttons of their own. */
export const QUICK_SIDES: readonly number[] = [3, 4, 5, 6, 7, 8, 9, 10];

/** A size and an event. Each race has its own results. */
export interface Race extends Shape {
  readonly event: RaceEvent;
}

/** Reads the `race` and `event` fields of a link. Throws an error that names what is wrong. */
export function readRace(size: string, eventName = ''): Race {
  const sides = size.split(/[x×]/i);
  if (sides.length !== 2) {
    throw new InputError(`The size of a race is its width and height, such as 5x5, not ${quote(size)}.`);
  }
  const event = EVENT_NAMES.find((name) => name === (eventName.trim().toLowerCase() || 'normal'));
  if (!event) {
    throw new InputError(`There is no event ${quote(eventName)}. The events are ${EVENT_NAMES.join(', ')}.`);
  }
  return {
    columns: readWholeNumber(sides[0], 'The width', SHORTEST_SIDE, LONGEST_SIDE),
    rows: readWholeNumber(sides[1], 'The height', SHORTEST_SIDE, LONGEST_SIDE),
    event,
  };
}

/** The race as Loopover names it, such as `5x4-bld`. Its solves are saved under this name too. */
export function raceId({ columns, rows, event }: Race): string {
  return `${columns}x${rows}${EVENTS[event].suffix}`;
}

/** Undefined for a size or an event that we lack, such as Loopover's `30x30` and `3x3-fmc-nrg`. */
export function raceOfId(id: string): Race | undefined {
  const [, width, height, suffix] = /^(\d+)x(\d+)(.*)$/.exec(id) ?? [];
  const columns = Number(width);
  const rows = Number(height);
  const event = EVENT_NAMES.find((name) => EVENTS[name].suffix === suffix);
  const fits = Math.min(columns, rows) >= SHORTEST_SIDE && Math.max(columns, rows) <= LONGEST_SIDE;
  return event && fits ? { columns, rows, event } : undefined;
}

export function raceAddress({ columns, rows, event }: Race): string {
  return `race=${columns}x${rows}${event === 'normal' ? '' : `&event=${event}`}`;
}

/** Where a scramble is tried again, so that the race's own solve can wait. */
export function practiceAddress(race: Race): string {
  return `${raceAddress(race)}&practice`;
}

/** "5 × 4". */
export function sizeName({ columns, rows }: Shape): string {
  return `${columns} × ${rows}`;
}

/** "5 × 4, Blind". */
export function raceName(race: Race): string {
  return `${sizeName(race)}, ${EVENTS[race.event].title}`;
}
