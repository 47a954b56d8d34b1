import { expect, test } from 'vitest';
import { PALETTE } from '../../drawing/dots.ts';
import { dotsOf } from '../../model/rotation/label.ts';
import { numberedPattern } from '../../model/rotation/pattern.ts';
import { DARK, LIGHT } from './theme.ts';

/** As WCAG 2 defines it. */
function contrast(...colours) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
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
  onAccent: ['accent'],
  danger: ['well'],
  rightward: ['well', 'water'],
  leftward: ['well', 'water'],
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
