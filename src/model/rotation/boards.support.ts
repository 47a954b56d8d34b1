import fc from 'fast-check';
import { allMoves } from './move.ts';
import { patternOf } from './pattern.ts';

const side = fc.oneof(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 2, max: 20 }));

/** Any board with at least two kinds of dot: coloured, lettered or numbered. */
export const anyBoard = fc.record({ rows: side, columns: side }).chain((shape) => {
  const length = shape.rows * shape.columns;
  const numbers = Array.from({ length }, (_, index) => String(index + 1));
  const labels = fc.constantFrom(...'BOGPRSYVX0', '12', 'AB');
  return fc
    .oneof(
      fc.array(labels, { minLength: length, maxLength: length }),
      fc.shuffledSubarray(numbers, { minLength: length }),
    )
    .filter((cells) => new Set(cells).size > 1)
    .map((cells) => patternOf(shape, cells));
});

export const anyBoardWithMoves = anyBoard.chain((board) =>
  fc.record({
    board: fc.constant(board),
    moves: fc.array(fc.constantFrom(...allMoves(board)), { maxLength: 40 }),
  }),
);

/** Text with a few characters cut out, put in or repeated, or its end cut off. */
export const mangled = (texts) =>
  fc
    .tuple(
      texts,
      fc.array(
        fc.tuple(
          fc.nat(),
          fc.constantFrom(0, 0, 1, 1, 3, 10_000),
          fc.oneof(
            fc.constantFrom('', ...'/,&=#%:x-09"[]{} \n', '99999999999999999999', 'null'),
            fc.string({ unit: 'binary', maxLength: 3 }),
          ),
        ),
        { minLength: 1, maxLength: 3 },
      ),
    )
    .map(([text, edits]) =>
      edits.reduce((now, [seed, cut, put]) => {
        const at = seed % (now.length + 1);
        return now.slice(0, at) + put + now.slice(at + cut);
      }, text),
    );

/** Every arrangement that rotations reach from a board, with its distance, by breadth-first search. */
export function distancesFrom(board) {
  const distances = new Map([[board.cells.join(), 0]]);
  const queue = [board];
  for (const here of queue) {
    for (const next of allMoves(board).map((move) => here.after([move]))) {
      if (distances.has(next.cells.join())) continue;
      distances.set(next.cells.join(), distances.get(here.cells.join()) + 1);
      queue.push(next);
    }
  }
  return distances;
}

/** One short line. Only a refusal that shows its assumed goal may be longer. */
export const SHORT_REASON = /^.{4,200}$|^(?=.*No goal was given).{4,300}$/;
