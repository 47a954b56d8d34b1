import { BLACK, WHITE } from '../../drawing/colour.ts';
import type { Dot } from '../../drawing/dots.ts';
import type { Shape } from '../../model/grid.ts';

const FIRST_HUE = 25;
const HUE_RANGE = 340;
/** The last column is lightest, and each one before it is a step darker, as far as the range allows. */
const LIGHTEST = 0.89;
const LIGHTNESS_STEP = 0.062;
const LIGHTNESS_RANGE = 0.42;
const MOST_CHROMA = 0.19;
/** Below this luminance, white numbers stand out better than black ones. */
const DARK = 0.179;

/**
 * A tile's hue tells its home row, and its lightness its home column. The steps are made in OKLCH, where
 * equal steps look equal, so one column is as light in the blue row as in the yellow one.
 */
export function tileColours({ rows, columns }: Shape, home: number): Pick<Dot, 'colour' | 'ink'> {
  const hue = FIRST_HUE + (HUE_RANGE * Math.floor(home / columns)) / rows;
  const step = Math.min(LIGHTNESS_STEP, LIGHTNESS_RANGE / (columns - 1));
  const lightness = LIGHTEST - step * (columns - 1 - (home % columns));
  const [red, green, blue] = mostVivid(lightness, hue);
  return {
    colour: [red, green, blue].reduce(
      (colour, value) => (colour << 8) | Math.round(255 * withGamma(value)),
      0,
    ),
    ink: 0.2126 * red + 0.7152 * green + 0.0722 * blue < DARK ? WHITE : BLACK,
  };
}

/** The most colourful that a screen can show at a lightness and a hue, as amounts of red, green and blue light. */
function mostVivid(lightness: number, hue: number): number[] {
  for (let chroma = MOST_CHROMA; ; chroma -= 0.005) {
    const light = linearRgb(lightness, chroma, (hue * Math.PI) / 180);
    if (light.every((value) => value >= 0 && value <= 1)) return light;
  }
}

/** The matrices are those of Björn Ottosson's Oklab, as CSS Color 4 gives them. */
function linearRgb(lightness: number, chroma: number, angle: number): number[] {
  const a = chroma * Math.cos(angle);
  const b = chroma * Math.sin(angle);
  const long = (lightness + 0.39634 * a + 0.2158 * b) ** 3;
  const medium = (lightness - 0.10556 * a - 0.06385 * b) ** 3;
  const short = (lightness - 0.08948 * a - 1.29149 * b) ** 3;
  return [
    4.07674 * long - 3.30771 * medium + 0.23097 * short,
    -1.26844 * long + 2.60976 * medium - 0.34132 * short,
    -0.0042 * long - 0.70342 * medium + 1.70762 * short,
  ];
}

function withGamma(value: number): number {
  return value <= 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055;
}
