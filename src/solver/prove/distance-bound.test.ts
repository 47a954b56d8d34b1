import { expect, test } from 'vitest';
import { readBoard } from '../../model/rotation/board-text.ts';
import { type Move, moveOf } from '../../model/rotation/move.ts';
import { numberedPattern } from '../../model/rotation/pattern.ts';
import { taskOf } from '../base/task.ts';
import { positionsByDistance } from '../puzzles.support.ts';
import { solve } from '../solve.ts';
import { distanceBound } from './prover.ts';

test.each(['123/456', 'AABB/CCDA', 'AA/AA/BB/BC/CC'])(
  'the bound never exceeds the distance to %s',
  (text) => {
    const goal = readBoard(text);
    positionsByDistance(goal).forEach((layer, distance) => {
      expect(Math.max(...layer.map((start) => distanceBound(taskOf(start, goal))))).toBeLessThanOrEqual(
        distance,
      );
    });
  },
);

test.each([
  [10, 1, 0, 10],
  [6, 3, 3, 36],
])(
  '%i rows shifted by %i, then all columns by %i, are proven to need %i moves',
  (side, across, down, least) => {
    const goal = numberedPattern({ rows: side, columns: side });
    const shifts = (axis: 'row' | 'column', steps: number): Move[] =>
      Array.from({ length: side * steps }, (_, index) => moveOf(axis, index % side, 1));
    const start = goal.after([...shifts('row', across), ...shifts('column', down)]);
    const { moves, optimal } = solve(start, goal, { work: 20_000_000 });
    expect([moves.length, optimal]).toEqual([least, true]);
  },
);
