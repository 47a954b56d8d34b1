import { pick, seededRandom } from '../src/model/random.ts';
import type { PuzzleBoards } from '../src/model/rotation/board-text.ts';
import { numberedPattern, type Pattern, patternOf } from '../src/model/rotation/pattern.ts';
import { type Family, randomPuzzles } from './solver-boards.ts';

const square = (side: number): Pattern => numberedPattern({ rows: side, columns: side });

/** Nearly solved boards, on which players get stuck and ask for a hint. */
export function endgameFamilies(count: number): Family[] {
  return [
    ...[5, 6, 8, 10, 20].map((side) => ({
      name: `${side}x${side} last row`,
      puzzles: randomPuzzles(square(side), count, side),
    })),
    { name: '10x10 last two', puzzles: randomPuzzles(square(10), count, 20) },
    ...[6, 8, 10, 20].map((side) => ({
      name: `${side}x${side} one swap`,
      puzzles: swaps(square(side), count),
    })),
  ];
}

/** Two neighbours are swapped, in a row and in a column by turns. */
function swaps(goal: Pattern, count: number): PuzzleBoards[] {
  const { cells, columns } = goal;
  const random = seededRandom(cells.length);
  const inner = [...cells.keys()].filter((cell) => cell >= columns && cell % columns > 0);
  return Array.from({ length: count }, (_, index) => {
    const cell = pick(inner, random);
    const neighbour = cell - (index % 2 === 0 ? 1 : columns);
    return { start: patternOf(goal, cells.with(cell, cells[neighbour]).with(neighbour, cells[cell])), goal };
  });
}
