import { expect, test } from 'vitest';
import { Gesture } from './gesture.ts';

/** The moves left by a drag through x, y points on a 5x5 board, in `samples` events from each to the next. */
function drag(points, samples, goesOn = true) {
  const moves = [];
  const target = {
    play: (move) => moves.push(move) && goesOn,
    retract: () => moves.pop(),
    hold() {},
    release() {},
  };
  const gesture = new Gesture(
    { rows: 5, columns: 5 },
    { row: points[0][0], column: points[0][1] },
    target,
    0.1,
  );
  points.slice(1).forEach(([x, y], leg) => {
    const [fromX, fromY] = points[leg];
    for (let sample = 1; sample <= samples; sample++) {
      gesture.moveTo({
        row: fromX + ((x - fromX) * sample) / samples,
        column: fromY + ((y - fromY) * sample) / samples,
      });
    }
  });
  gesture.end();
  return moves.join(' ');
}

test.each([
  [
    'short of half a cell',
    '',
    [
      [0.5, 1.5],
      [0.9, 1.5],
    ],
  ],
  [
    'each cell is a move',
    'R1 R1 R1',
    [
      [0.5, 1.5],
      [3.2, 1.5],
    ],
  ],
  [
    'up a column',
    'U2',
    [
      [2.5, 3.5],
      [2.5, 2.6],
    ],
  ],
  [
    'back within the gesture',
    'R1',
    [
      [0.5, 1.5],
      [3.5, 1.5],
      [1.5, 1.5],
    ],
  ],
  [
    'back past the start',
    'L1',
    [
      [1.5, 1.5],
      [3.5, 1.5],
      [0.5, 1.5],
    ],
  ],
  [
    'round a corner',
    'R0 R0 D2 L1',
    [
      [0.5, 0.5],
      [2.5, 0.5],
      [2.5, 1.5],
      [1.5, 1.5],
    ],
  ],
  [
    'round a corner and back',
    '',
    [
      [0.5, 0.5],
      [1.5, 0.5],
      [1.5, 1.5],
      [1.5, 0.5],
      [0.5, 0.5],
    ],
  ],
  [
    'slanting, which is no corner',
    'R0 R0 R0 R0',
    [
      [0.5, 0.5],
      [4.5, 2.5],
    ],
  ],
  [
    'off the board, where there is no column to turn into',
    'L0 L0',
    [
      [0.5, 0.5],
      [-1.5, 0.5],
      [-1.5, 2.5],
    ],
  ],
])('a drag: %s', (_, moves, points) => {
  for (const samples of [1, 3, 25]) expect(drag(points, samples)).toBe(moves);
});

test.each([0.5, 1, 2])('round a corner of radius %d, the dot ends under the finger', (radius) => {
  const bend = Array.from({ length: 17 }, (_, step) => [
    3.5 - radius + radius * Math.sin((step * Math.PI) / 32),
    0.5 + radius - radius * Math.cos((step * Math.PI) / 32),
  ]);
  for (const samples of [1, 8])
    expect(drag([[0.5, 0.5], ...bend, [3.5, 3.5]], samples)).toBe('R0 R0 R0 D3 D3 D3');
});

test('a drag stops at a win', () =>
  expect(
    drag(
      [
        [0.5, 0.5],
        [4.5, 0.5],
      ],
      4,
      false,
    ),
  ).toBe('R0'));

test('a wobble at half way is one move, where pulling back would count as another', () => {
  const moves = [];
  const count = (move) => moves.push(move) > 0;
  const target = { play: count, retract: count, hold() {}, release() {} };
  const gesture = new Gesture({ rows: 5, columns: 5 }, { row: 0.5, column: 0.5 }, target, 0.1);
  for (const row of [0.8, 1.02, 0.98, 1.02, 0.97, 1.03, 1.5]) gesture.moveTo({ row, column: 0.5 });
  expect(moves).toEqual(['R0']);
  gesture.moveTo({ row: 0.8, column: 0.5 });
  expect(moves).toEqual(['R0', 'L0']);
});
