import type { Torus } from './torus.ts';

/** Moves with the same effect, without those that cancel or go the long way round. */
export function tidy(torus: Torus, moves: readonly number[]): number[] {
  const kept: number[] = [];
  for (const move of moves) {
    // Parallel moves commute, so all those at the end are as good as next to this one.
    let first = kept.length;
    let steps = 1;
    while (first > 0 && torus.areParallel(kept[first - 1], move)) {
      first--;
      if (kept[first] === move) steps++;
    }
    const opposite = kept.indexOf(move ^ 1, first);
    const stepsBack = torus.rings[move].length - steps;
    if (opposite >= 0) kept.splice(opposite, 1);
    else if (steps <= stepsBack) kept.push(move);
    else {
      const otherLines = kept.splice(first).filter((other) => other !== move);
      kept.push(...otherLines, ...new Array(stepsBack).fill(move ^ 1));
    }
  }
  return kept;
}
