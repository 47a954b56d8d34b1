import { expect, test } from 'vitest';
import { inset, isEmpty, overlap } from '../../../shell/canvas/box.ts';
import { layOutRiver } from './layout.ts';

test.each([
  ['upright', 174, 514],
  ['upright', 378, 650],
  ['strip', 308, 110],
  ['level', 556, 160],
  ['upright', 744, 700],
  ['strip', 1266, 150],
  ['level', 1888, 860],
])('%s, %i by %i: any number of rocks lie apart and between the banks', (shape, width, height) => {
  for (let count = 3; count <= 41; count++) {
    const { rocks, bank, isUpright } = layOutRiver(count, { x: 0, y: 0, width, height }, shape);
    const [bankX, bankY] = isUpright ? [0, bank] : [bank, 0];
    const boxes = rocks.map(({ box }) => inset(box, 0.01));
    const isAground = (box) =>
      box.x < bankX ||
      box.y < bankY ||
      box.x + box.width > width - bankX ||
      box.y + box.height > height - bankY;
    const isCovered = (box) => boxes.some((other) => other !== box && !isEmpty(overlap(box, other)));
    expect(bank).toBeGreaterThan(0);
    expect(
      boxes.filter((box) => isAground(box) || isCovered(box)),
      `${count} rocks`,
    ).toEqual([]);
  }
});
