import fc from 'fast-check';
import type { Shape } from '../model/grid.ts';
import { pick, seededRandom } from '../model/random.ts';
import type { PuzzleBoards } from '../model/rotation/board-text.ts';
import { allMoves, type Move } from '../model/rotation/move.ts';
import { type Pattern, patternOf } from '../model/rotation/pattern.ts';

export function randomMoves(shape: Shape, count: number, seed: number): Move[] {
  const random = seededRandom(seed);
  const moves = allMoves(shape);
  return Array.from({ length: count }, () => pick(moves, random));
}

export function shapes(longestSide: number): fc.Arbitrary<Shape> {
  const side = fc.integer({ min: 2, max: longestSide });
  return fc.record({ rows: side, columns: side }, { noNullPrototype: true });
}

/** Distinct dots, one pair of twins, a few odd dots on a blank board, or a few colours. */
export function goals(shape: Shape): fc.Arbitrary<Pattern> {
  const size = shape.rows * shape.columns;
  const cells = Array.from({ length: size }, (_, cell) => cell);
  const cell = fc.nat(size - 1);
  const colourings = fc.oneof(
    fc.constant(cells),
    fc.tuple(cell, cell).map(([from, to]) => cells.with(to, from)),
    fc.array(cell, { minLength: 1, maxLength: 3 }).map((odd) => cells.map((each) => odd.indexOf(each) + 1)),
    fc
      .integer({ min: 1, max: 7 })
      .chain((most) => fc.array(fc.nat(most), { minLength: size, maxLength: size })),
  );
  return colourings.map((colours) => patternOf(shape, colours.map(String)));
}

/** Puzzles that were scrambled by `depth` random moves, or one more. */
export function puzzles(shape: fc.Arbitrary<Shape>, depth: number): fc.Arbitrary<PuzzleBoards> {
  return fc.tuple(shape.chain(goals), fc.nat()).map(([goal, seed]) => ({
    start: goal.after(randomMoves(goal, depth + (seed % 2), seed)),
    goal,
  }));
}

/** Every position that can reach the goal, by its distance: plain breadth-first search by the rules. */
export function positionsByDistance(goal: Pattern): Pattern[][] {
  const seen = new Set([goal.cells.join()]);
  const moves = allMoves(goal);
  const layers: Pattern[][] = [];
  let layer = [goal];
  while (layer.length > 0) {
    layers.push(layer);
    const next: Pattern[] = [];
    for (const board of layer.flatMap((each) => moves.map((move) => each.after([move])))) {
      if (!seen.has(board.cells.join())) next.push(board);
      seen.add(board.cells.join());
    }
    layer = next;
  }
  return layers;
}
