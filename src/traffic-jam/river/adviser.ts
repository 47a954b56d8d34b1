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
  // This finds the distance of every position that the game can reach, so that `advice` only has to look them up.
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
        const position = rules.start.after(played.slice(0, played.length - count));
        const remaining = solver.distanceFrom(position);
        if (remaining === Infinity) continue;
        if (count > 0) return { kind: 'undo', count, remaining };
        const move = position
          .legalMoves()
          .find((rock) => solver.distanceFrom(position.after([rock])) < remaining);
        return move === undefined ? undefined : { kind: 'move', move, remaining, isProven: true };
      }
      return undefined;
    },
  };
}
