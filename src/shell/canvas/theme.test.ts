import { expect, test } from 'vitest';
import { PALETTE } from '../../drawing/dots.ts';
import { dotsOf } from '../../model/rotation/label.ts';
import { numberedPattern } from '../../model/rotation/pattern.ts';
import { DARK, LIGHT } from './theme.ts';

const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);

/** As WCAG 2 defines it. */
function contrast(...colours) {
  const luminance = (colour) =>
    [0.0722, 0.7152, 0.2126].reduce(
      (sum, weight, byte) => sum + weight * linear(((colour >> (8 * byte)) & 255) / 255),
      0.05,
    );
  return Math.max(...colours.map(luminance)) / Math.min(...colours.map(luminance));
}

const TEXT_ON = {
  text: ['face', 'raised', 'well', 'water'],
  quiet: ['face', 'well'],
  accent: ['face'],
  onAccent: ['accent'],
  danger: ['face', 'well'],
  rightward: ['well', 'water'],
  leftward: ['well', 'water'],
  downward: ['well', 'water'],
  upward: ['well', 'water'],
};

test.each([LIGHT, DARK])('text meets WCAG AA on every ground that it stands on (%#)', (theme) => {
  for (const [ink, grounds] of Object.entries(TEXT_ON)) {
    for (const ground of grounds)
      expect(contrast(theme[ink], theme[ground]), `${ink} on ${ground}`).toBeGreaterThanOrEqual(4.5);
  }
});

test('numbers meet AA on every hue, and marks stand out from their dots', () => {
  for (let side = 2; side <= 20; side++) {
    const dots = [...dotsOf(numberedPattern({ rows: side, columns: side })).values()];
    expect(Math.min(...dots.map((dot) => contrast(dot.ink, dot.colour)))).toBeGreaterThanOrEqual(4.5);
  }
  for (const dot of Object.values(PALETTE))
    expect(contrast(dot.ink, dot.colour), dot.name).toBeGreaterThanOrEqual(3);
});

/** What becomes of linear red, green and blue light, by the model of Machado, Oliveira and Fernandes (2009). */
const SIGHTS = {
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};
/** To CIE XYZ, as shares of white. */
const TO_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728];

function seenInLab(colour, sight) {
  const times = (matrix, [a, b, c]) =>
    [0, 3, 6].map((row) => Math.max(0, matrix[row] * a + matrix[row + 1] * b + matrix[row + 2] * c));
  const light = [16, 8, 0].map((shift) => linear(((colour >> shift) & 255) / 255));
  const [x, y, z] = times(TO_XYZ, times(sight, light)).map(Math.cbrt);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

test.each(Object.keys(SIGHTS))('with %s, red is far from green, orange and pink', (name) => {
  const red = seenInLab(PALETTE.R.colour, SIGHTS[name]);
  for (const letter of 'GOP') {
    const other = seenInLab(PALETTE[letter].colour, SIGHTS[name]);
    expect(Math.hypot(...red.map((value, axis) => value - other[axis])), letter).toBeGreaterThan(25);
  }
});
