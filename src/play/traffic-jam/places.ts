import { scrambleTrafficJam, solveTrafficJam } from '../../model/traffic-jam/crossing.ts';
import { crossed, lineUp, type TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import type { Advice } from '../guide.ts';
import { ORDINARY } from '../mode.ts';
import type { Place } from '../puzzle.ts';
import { newRecord } from '../record.ts';
import type { Services } from '../services.ts';
import type { Session } from '../session.ts';
import { type Crossing, writeCrossing } from './addresses.ts';
import { LessonTable } from './lesson.ts';
import { TRAFFIC_JAM_GAMES } from './rules.ts';

export interface TrafficJamDetails extends Crossing {
  readonly scene: 'play';
}

/** Each pair of groups keeps its own game, and so does each linked position. */
export function trafficJamPlace(
  crossing: Crossing,
  services: Services,
): Place<TrafficJam, number, TrafficJamDetails> {
  const { groups, aids, start } = crossing;
  return {
    address: writeCrossing(crossing),
    title: `Traffic Jam, ${groups.left} and ${groups.right}`,
    mode: { ...ORDINARY, hasHints: aids, par: 'none' },
    isLink: start !== undefined,
    showsAddress: true,
    // Switching the aids on or off keeps the game.
    slot: { kind: TRAFFIC_JAM_GAMES.open, id: writeCrossing({ ...crossing, aids: false }) },
    fresh: newRecord(crossed(groups), start ?? lineUp(groups), 'given'),
    scramble: () =>
      newRecord(crossed(groups), scrambleTrafficJam(groups, services.random).toString(), 'full'),
    linkTo: (record) => writeCrossing({ ...crossing, start: record.start }),
    hooks: (session) => ({
      adviser: { advice: () => adviceFor(session) },
      ended() {
        const { record, rules, played } = session;
        if (record.start !== lineUp(groups)) return;
        new LessonTable(services.saves).addWin(rules.start, played, { ...record, at: services.clock.date() });
      },
      details: () => ({ scene: 'play', ...crossing }),
    }),
  };
}

function adviceFor({ rules, played }: Session<TrafficJam, number>): Advice<number> | undefined {
  for (let count = 0; count <= played.length; count++) {
    const way = solveTrafficJam(rules.start.after(played.slice(0, played.length - count)));
    if (!way) continue;
    const remaining = way.length;
    return count > 0
      ? { kind: 'undo', count, remaining }
      : { kind: 'move', move: way[0], remaining, isProven: true };
  }
  return undefined;
}
