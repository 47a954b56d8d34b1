import { expect, test } from 'vitest';
import { inset, isEmpty, overlap } from '../../../shell/canvas/box.ts';
import { layOutRiver } from './layout.ts';

test.each([
  [174, 514],
  [378, 650],
  [308, 110],
  [556, 160],
  [744, 700],
  [1266, 150],
  [1888, 860],
])('%i by %i: any number of rocks lie apart and between the banks', (width, height) => {
  for (let count = 3; count <= 41; count++) {
    const { rocks, bank, isUpright } = layOutRiver(count, { x: 0, y: 0, width, height });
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
