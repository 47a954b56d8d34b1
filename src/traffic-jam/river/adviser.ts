import type { Adviser } from '../../core/hints.ts';
import type { Clock } from '../../core/services.ts';
import type { Session } from '../../core/session.ts';
import { inSlices } from '../../core/slices.ts';
import type { Junction } from '../../model/traffic-jam/junction.ts';
import type { JamSolver } from '../../model/traffic-jam/solver.ts';

/** Exact hints for a river or a junction: how far to undo if the game cannot be won, and otherwise the next move. */
export function jamAdviser(
  session: Session<Junction, number>,
  solver: JamSolver,
  clock: Clock,
): Adviser<number> {
  // Once all that the start leads to is known, any advice is only looked up.
  const search = solver.explore(session.rules.start);
  let searching: Promise<unknown> | undefined;
  return {
    async think() {
      searching ??= inSlices(search, clock);
      await searching;
    },
    close: () => void search.return(Infinity),
    advice() {
      const { rules, played } = session;
      for (let count = 0; count <= played.length; count++) {
        const way = solver.wayFrom(rules.start.after(played.slice(0, played.length - count)));
        if (!way) continue;
        const remaining = way.length;
        return count > 0
          ? { kind: 'undo', count, remaining }
          : { kind: 'move', move: way[0], remaining, isProven: true };
      }
      return undefined;
    },
  };
}
