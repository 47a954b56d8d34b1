/** Colours are 0xRRGGBB. */
export const BLACK = 0x000000;
export const WHITE = 0xffffff;

function channels(colour: number): number[] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

function fromChannels(values: number[]): number {
  return values.reduce((colour, value) => (colour << 8) | Math.round(value), 0);
}

/** The colour that lies `share` of the way from one to the other. */
export function mix(from: number, to: number, share: number): number {
  const target = channels(to);
  return fromChannels(channels(from).map((value, index) => value + (target[index] - value) * share));
}

/** Hue in degrees; saturation and lightness from 0 to 1. */
export function hsl(hue: number, saturation: number, lightness: number): number {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  return fromChannels(
    [0, 8, 4].map((offset) => {
      const sector = (offset + hue / 30) % 12;
      return 255 * (lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
    }),
  );
}

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
