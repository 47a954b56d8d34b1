import { seededRandom } from '../../../model/random.ts';
import { type Box, centreOf } from '../../../shell/canvas/box.ts';
import type { Brush } from '../../../shell/canvas/brush.ts';
import { easeOut } from '../../../shell/canvas/widget.ts';
import { GOLD } from './rock-paint.ts';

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
