import type { Move } from '../../../model/rotation/move.ts';
import type { Lookahead } from './lookahead.ts';

/** A board that has yet to be looked at: the one that `move` makes of `from`. Most are never built. */
interface Lead {
  readonly from: string;
  readonly move: Move;
  readonly depth: number;
}

/**
 * Estimates the search that a riddle needs, as the number of boards that a best-first search looks at. It always
 * goes on from the board with the most dots in place, and passes over any that has more wrong dots than the moves
 * that are left could reach. The board must be square. It stops counting at `most`.
 */
export function effortOf(lookahead: Lookahead, start: string, length: number, most: number): number {
  const leadsByWrongDots = Array.from({ length: start.length + 1 }, (): Lead[] => []);
  const depths = new Map<string, number>();
  const side = Math.sqrt(start.length);
  let count = 0;
  /** No lead has fewer wrong dots than this. */
  let fewest = start.length;
  const lookAt = (board: string, depth: number): void => {
    if (depth >= (depths.get(board) ?? Infinity)) return;
    depths.set(board, depth);
    count++;
    const mendable = side * (length - depth - 1);
    lookahead.countWrongAfterEach(board).forEach((wrongDots, index) => {
      if (wrongDots > mendable) return;
      leadsByWrongDots[wrongDots].push({ from: board, move: lookahead.moves[index], depth: depth + 1 });
      fewest = Math.min(fewest, wrongDots);
    });
  };
  lookAt(start, 0);
  while (count < most && fewest > 0 && fewest <= start.length) {
    const lead = leadsByWrongDots[fewest].pop();
    if (lead) lookAt(lookahead.after(lead.from, lead.move), lead.depth);
    else fewest++;
  }
  return count;
}
