import fc from 'fast-check';
import { seededRandom } from '../../model/random.ts';
import { numberedPattern, patternOf } from '../../model/rotation/pattern.ts';
import { scramble } from '../../model/rotation/scramble.ts';

/** Counted apart from the method's own count, so that tests do not take its word. */
export function finishedDots(board, goal) {
  let count = 0;
  while (count < goal.cells.length && board.cells[count] === goal.cells[count]) count++;
  return count;
}

export const dealt = (goal, seed) => goal.after(scramble(goal, 'full', seededRandom(seed)));

export function withCellsSwapped(board, one, other) {
  return patternOf(board, board.cells.with(one, board.cells[other]).with(other, board.cells[one]));
}

export function withTwins(shape, one, other) {
  const { cells } = numberedPattern(shape);
  return patternOf(shape, cells.with(other, cells[one]));
}

/** A scrambled puzzle: numbered, numbered but for one pair of twins, or in two to eight colours. */
export function anyPuzzle(side) {
  const goalsOf = (shape) => {
    const length = shape.rows * shape.columns;
    const colourings = fc
      .integer({ min: 2, max: 8 })
      .chain((count) =>
        fc.array(fc.constantFrom(...'BOGPRSYV'.slice(0, count)), { minLength: length, maxLength: length }),
      );
    return fc.oneof(
      fc.constant(numberedPattern(shape)),
      fc.tuple(fc.nat(length - 1), fc.nat(length - 1)).map((pair) => withTwins(shape, ...pair)),
      colourings.filter((cells) => new Set(cells).size > 1).map((cells) => patternOf(shape, cells)),
    );
  };
  return fc
    .tuple(fc.record({ rows: side, columns: side }).chain(goalsOf), fc.integer())
    .map(([goal, seed]) => ({ start: dealt(goal, seed), goal }));
}
