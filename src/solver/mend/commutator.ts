import { wrap } from '../../model/grid.ts';
import { type Torus, undoing } from '../torus.ts';

/**
 * Passes the dots of three cells that form an L round, a to b to c: slide one end to the corner, then the
 * other end, then take back the first slide, and then the second.
 */
export function commutator(torus: Torus, a: number, b: number, c: number): number[] {
  const first = slide(torus, a, b);
  const second = slide(torus, c, b);
  if (!first || !second) return commutator(torus, b, c, a);
  return [...first, ...second, ...undoing(first), ...undoing(second)];
}

/** The moves that take a dot along one line to a cell, if the two share a line. */
function slide(torus: Torus, from: number, to: number): number[] | undefined {
  const move = [torus.rowMove(from), torus.columnMove(from)].find((each) => torus.rings[each].includes(to));
  if (move === undefined) return undefined;
  const ring = torus.rings[move];
  const forward = wrap(ring.indexOf(to) - ring.indexOf(from), ring.length);
  const backward = ring.length - forward;
  return new Array(Math.min(forward, backward)).fill(forward <= backward ? move : move ^ 1);
}
