import type { PuzzleBoards } from '../../model/rotation/board-text.ts';
import { dotsOf } from '../../model/rotation/label.ts';
import { axisOf, describeLine, inverse, lineOf, type Move } from '../../model/rotation/move.ts';
import { countInPlace, type Pattern } from '../../model/rotation/pattern.ts';
import { plural } from '../../model/words.ts';

/** A sentence for each move of a solution, which says what the move is good for. */
export function captionsOf(solution: readonly Move[], { start, goal }: PuzzleBoards): string[] {
  const returns = returnsIn(solution);
  return solution.map((move, index) => {
    const before = start.after(solution.slice(0, index));
    const after = before.after([move]);
    const gain = countInPlace(after, goal) - countInPlace(before, goal);
    const comesBack = [...returns.values()].includes(index);
    const effects = [
      comesBack && 'comes back',
      returns.has(index) && 'steps aside',
      after.equals(goal) && 'finishes the picture',
      deliveryOf(solution.slice(index), before, goal),
      gain > 0 && !after.equals(goal) && `puts ${plural(gain, 'more dot')} in place`,
    ].filter(Boolean);
    return effects.length > 0 ? `This ${effects.slice(0, 2).join(' and ')}.` : 'This gains nothing yet.';
  });
}

/** For each move that is taken back later, the index of the move that does so. */
function returnsIn(solution: readonly Move[]): Map<number, number> {
  const returns = new Map<number, number>();
  for (const [back, move] of solution.entries()) {
    const paired = [...returns].flat();
    const out = solution.findLastIndex(
      (earlier, index) => index < back && earlier === inverse(move) && !paired.includes(index),
    );
    if (out >= 0) returns.set(out, back);
  }
  return returns;
}

/** Says what the first move brings to the next line that crosses it, if that line then gets another colour from it. */
function deliveryOf([move, ...later]: readonly Move[], before: Pattern, goal: Pattern): string | undefined {
  const crossing = later.find((each) => axisOf(each) !== axisOf(move) || lineOf(each) === lineOf(move));
  if (!crossing || axisOf(crossing) === axisOf(move)) return undefined;
  const [row, column] = (axisOf(move) === 'row' ? [move, crossing] : [crossing, move]).map(lineOf);
  const label = before.after([move]).get(row, column);
  if (label === before.get(row, column)) return undefined;
  return `brings ${dotsOf(goal).get(label)?.name} into ${describeLine(crossing).toLowerCase()}`;
}
