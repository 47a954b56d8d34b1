import type { Services } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import { lineUp, type TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import { hopsOf, tally } from '../river/rules.ts';
import { changeNotes, groupsKey, type TableId, timeAfter } from './saved.ts';
import { rowOf } from './table.ts';

/**
 * Notes a win from the line-up. It replaces the last win with the same groups, but a hinted win never replaces an
 * unaided one. Noting the same win twice changes nothing.
 */
export function noteWin(
  { rules, record, played: moves }: Session<TrafficJam, number>,
  { saves, clock }: Services,
  id: TableId,
): void {
  const { start } = rules;
  if (!record.result || start.toString() !== lineUp(start)) return;
  const win = {
    left: start.left,
    right: start.right,
    ...tally(hopsOf(start, moves)),
    hinted: record.result.hinted,
    moves,
  };
  changeNotes(saves, id, (notes) => {
    const { rows } = notes;
    const last = rowOf(notes, groupsKey(start)).win;
    if (win.hinted && last?.hinted === false) return {};
    const others = rows.filter((result) => result !== last);
    return {
      rows: [
        ...others,
        { at: last?.at ?? timeAfter(rows, clock.date()), prediction: last?.prediction ?? null, ...win },
      ],
    };
  });
}
