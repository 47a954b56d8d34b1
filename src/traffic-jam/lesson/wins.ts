import type { Referee } from '../../core/level.ts';
import type { Services } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import { lineUp, type TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import { hopsOf, tally } from '../river/rules.ts';
import { addRow } from './table.ts';

/** Adds a row to the lesson's table for each win from the line-up. */
export function tableWins(
  session: Session<TrafficJam, number>,
  services: Services,
): Pick<Referee<number>, 'changed' | 'ended'> {
  const { start } = session.rules;
  if (start.toString() !== lineUp(start)) return {};

  // To the session, a win that repeats the recorded one is only Redo, so moves by hand are counted here.
  // Those from before a reload are taken to be such moves.
  let movesByHand = session.moveCount;
  const addWin = (): void => {
    const { played: moves, record } = session;
    const { left, right } = start;
    addRow(services, { left, right, ...tally(hopsOf(start, moves)), hinted: record.hinted, moves });
    movesByHand = 0;
  };
  return {
    ended: addWin,
    changed(lastMove) {
      if (session.moveCount === 0) movesByHand = 0;
      if (!lastMove?.isByHand || session.moveCount !== movesByHand + 1) return;
      movesByHand++;
      if (session.isOver) addWin();
    },
  };
}
