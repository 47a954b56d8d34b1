import { BLACK, mix } from '../../../drawing/colour.ts';
import { seededRandom } from '../../../model/random.ts';
import { times } from '../../../platform/dom.ts';
import { type Box, centreOf, inset } from '../../../shell/canvas/box.ts';
import type { Brush } from '../../../shell/canvas/brush.ts';
import { easeOut } from '../../../shell/canvas/widget.ts';
import type { RiverLayout, Spot } from './layout.ts';

const GOLD = 0xffc93c;

/** In rock sizes, pointing along the crossing. */
const ARROW: readonly Spot[] = [
  [-0.25, -0.095],
  [0.02, -0.095],
  [0.02, -0.22],
  [0.27, 0],
  [0.02, 0.22],
  [0.02, 0.095],
  [-0.25, 0.095],
];

/** `lift` runs from 0 on a rock to 1 at the top of a jump. */
export function paintPerson(
  { pen, theme }: Brush,
  { rockSize, isUpright }: RiverLayout,
  [x, y]: Spot,
  facesRight: boolean,
  lift: number,
): void {
  const size = rockSize * (1 + 0.35 * lift);
  const outline = (rise: number): number[] =>
    ARROW.flatMap(([forward, side]) => {
      const [along, across] = [forward * size * (facesRight ? 1 : -1), side * size];
      return isUpright ? [x + across + rise, y + along] : [x + along, y + across - rise];
    });
  const color = facesRight ? theme.rightward : theme.leftward;
  if (lift > 0) pen.poly(outline(0)).fill({ color: BLACK, alpha: 0.15 });
  pen
    .poly(outline(lift * rockSize * 0.5))
    .fill(color)
    .stroke({ width: size * 0.06, color, join: 'round' });
}

/** `gilding` runs from 0 to 1 as a win is celebrated. */
export function paintRock(
  brush: Brush,
  { rocks, rockSize, rockBreadth }: RiverLayout,
  rock: number,
  gilding: number,
): void {
  const { pen, theme, rem } = brush;
  const { centre, number } = rocks[rock - 1];
  const outline = (radius: number, drop: number): number[] =>
    times(36, (step) => {
      const angle = (step * Math.PI) / 18;
      const lump = 1 + 0.03 * Math.sin(3 * angle + 2) + 0.018 * Math.sin(5 * angle);
      const reach = rockSize * radius * lump;
      return [
        centre[0] + (reach + (rockBreadth - rockSize) / 2) * Math.cos(angle),
        centre[1] + reach * 0.94 * Math.sin(angle) + rockSize * drop,
      ];
    }).flat();
  const stone = mix(mix(theme.rock, theme.well, 0.55), mix(GOLD, theme.well, 0.68), gilding);
  pen.poly(outline(0.48, 0.025)).fill(mix(theme.ripple, GOLD, gilding));
  pen.poly(outline(0.425, 0.035)).fill(mix(mix(stone, BLACK, 0.32), GOLD, gilding * 0.6));
  pen.poly(outline(0.415, -0.01)).fill(stone);
  const textSize = Math.max(12, rockSize * 0.24, Math.min(rockSize * 0.34, rem * 1.3));
  brush.text(String(rock), ...number, textSize, theme.text);
}

/** A panel behind a rock and its number, to single them out. */
export function paintSpotlight(
  { pen, theme, line }: Brush,
  { rocks, rockSize }: RiverLayout,
  rock: number,
  { strength, hasOutline }: { strength: number; hasOutline: boolean },
): void {
  const { x, y, width, height } = inset(rocks[rock - 1].box, line / 2);
  pen.roundRect(x, y, width, height, rockSize * 0.16).fill(mix(theme.water, theme.well, strength));
  if (hasOutline)
    pen.stroke({ width: Math.max(1.5, rockSize * 0.02 * (1 + 2 * strength)), color: theme.accent });
}

export const CELEBRATION_MS = 1700;
const PIECES = 90;

/** A cheer spreads from the empty rock to both banks. Gives one rock's part in it, from 0 to 1. */
export function cheerAt(progress: number, distance: number, farthest: number): number {
  return Math.max(0, Math.min(1, 4 * progress - 0.5 - (2 * distance) / farthest));
}

/** It bursts from the middle of the river, and is gone by the end. */
export function paintConfetti({ pen, theme, rem }: Brush, river: Box, progress: number): void {
  if (progress >= 1) return;
  const random = seededRandom(1);
  const colours = [GOLD, theme.rightward, theme.leftward, theme.success];
  const [centreX, centreY] = centreOf(river);
  const flight = easeOut(progress);
  const size = rem * 0.45 * Math.min(1, 8 * progress, 4 * (1 - progress));
  for (let piece = 0; piece < PIECES; piece++) {
    const x = centreX + (random() - 0.5) * river.width * flight;
    const y = centreY + ((random() - 0.65) * flight + 0.2 * progress ** 2) * river.height;
    const angle = piece + progress * 14 * (random() - 0.5);
    const [dx, dy] = [size * Math.cos(angle), size * Math.sin(angle)];
    pen
      .poly([x + dx, y + dy, x - dy / 2, y + dx / 2, x - dx, y - dy, x + dy / 2, y - dx / 2])
      .fill(colours[piece % colours.length]);
  }
}
