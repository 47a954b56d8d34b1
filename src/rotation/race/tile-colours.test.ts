import { expect, test } from 'vitest';
import { tileColours } from './tile-colours.ts';

function linear(colour) {
  return [16, 8, 0]
    .map((shift) => ((colour >> shift) & 255) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
}

const weighted = (colour, weights) =>
  linear(colour).reduce((sum, value, index) => sum + value * weights[index], 0);
const luminance = (colour) => weighted(colour, [0.2126, 0.7152, 0.0722]);

/** CIELAB, which is not the space that the tiles were made in. A difference of 2.3 can just be seen. */
function lab(colour) {
  const [x, y, z] = [
    weighted(colour, [0.4339, 0.3762, 0.1899]),
    luminance(colour),
    weighted(colour, [0.0177, 0.1095, 0.8728]),
  ].map(Math.cbrt);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

test.each([
  [2, 2, 7],
  [5, 5, 7],
  [10, 10, 5],
  [20, 20, 2.3],
  [2, 20, 2.3],
  [20, 2, 4],
])('on %i rows of %i, any two tiles differ by %d, and every number can be read', (rows, columns, least) => {
  const tiles = Array.from({ length: rows * columns }, (_, home) => tileColours({ rows, columns }, home));
  const labs = tiles.map(({ colour }) => lab(colour));
  const gaps = labs.flatMap((one, index) =>
    labs.slice(0, index).map((other) => Math.hypot(...one.map((value, axis) => value - other[axis]))),
  );
  expect(gaps.reduce((a, b) => Math.min(a, b))).toBeGreaterThan(least);
  for (const { colour, ink } of tiles) {
    const [dark, light] = [luminance(colour), luminance(ink)].sort();
    expect((light + 0.05) / (dark + 0.05)).toBeGreaterThan(4.5);
  }
});
