import type { Move } from '../../../model/rotation/move.ts';
import type { Lookahead } from './lookahead.ts';

/** A board that has yet to be looked at: the one that `move` makes of `from`. Most are never built. */
interface Candidate {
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
  const candidatesByWrongDots = Array.from({ length: start.length + 1 }, (): Candidate[] => []);
  const depths = new Map<string, number>();
  const side = Math.sqrt(start.length);
  let count = 0;
  /** No candidate has fewer wrong dots than this. */
  let fewest = start.length;
  const lookAt = (board: string, depth: number): void => {
    if (depth >= (depths.get(board) ?? Infinity)) return;
    depths.set(board, depth);
    count++;
    const mostMendable = side * (length - depth - 1);
    lookahead.countWrongAfterEach(board).forEach((wrongDots, index) => {
      if (wrongDots > mostMendable) return;
      candidatesByWrongDots[wrongDots].push({ from: board, move: lookahead.moves[index], depth: depth + 1 });
      fewest = Math.min(fewest, wrongDots);
    });
  };
  lookAt(start, 0);
  while (count < most && fewest > 0 && fewest <= start.length) {
    const next = candidatesByWrongDots[fewest].pop();
    if (next) lookAt(lookahead.after(next.from, next.move), next.depth);
    else fewest++;
  }
  return count;
}
