import { BLACK, mix, WHITE } from '../../drawing/colour.ts';
import { placeMark } from '../../drawing/marks.ts';
import { seededRandom } from '../../model/random.ts';
import { type Box, centreOf } from '../canvas/box.ts';
import type { Brush } from '../canvas/brush.ts';

/** Where a person's feet are, on top of the rock. */
export type Foothold = { readonly x: number; readonly y: number; readonly size: number };

export function footholdOf(box: Box): Foothold {
  const [x, y] = centreOf(box);
  return { x, y: y - box.width * 0.02, size: box.width };
}

const ARROW = [-0.36, -0.12, 0.02, -0.12, 0.02, -0.29, 0.37, 0, 0.02, 0.29, 0.02, 0.12, -0.36, 0.12];

/** `lift` is the height above the rock, in rock widths. */
export function paintPerson(
  { pen, theme }: Brush,
  { x, y, size }: Foothold,
  facesRight: boolean,
  lift = 0,
): void {
  const outline = ARROW.map((value, index) => (facesRight || index % 2 ? value : -value));
  const color = facesRight ? theme.rightward : theme.leftward;
  pen
    .poly(placeMark(outline, x, y - size * (0.34 + lift), size))
    .fill(color)
    .stroke({ width: size * 0.07, color, join: 'round' });
}

export function paintRock(brush: Brush, { x, y, size }: Foothold, number: number): void {
  const { pen, theme } = brush;
  pen.ellipse(x, y + size * 0.13, size * 0.48, size * 0.19).fill(theme.ripple);
  pen.ellipse(x, y + size * 0.08, size * 0.39, size * 0.17).fill(mix(theme.rock, BLACK, 0.22));
  pen.ellipse(x, y + size * 0.02, size * 0.38, size * 0.15).fill(theme.rock);
  pen.ellipse(x - size * 0.05, y, size * 0.26, size * 0.085).fill(mix(theme.rock, WHITE, 0.16));
  const textSize = Math.max(13, size * 0.24);
  brush.text(String(number), x, y + size * 0.34 + textSize * 0.55, textSize, theme.text);
}

/** A panel behind a rock and its person, to single them out. */
export function paintSpotlight(brush: Brush, box: Box, strength: number, hasOutline: boolean): void {
  const { pen, theme } = brush;
  const { x, y, size } = footholdOf(box);
  const top = Math.max(box.y + 1, y - size * 0.74);
  const bottom = Math.min(box.y + box.height - 1, y + size * 0.42 + Math.max(13, size * 0.24) * 1.15);
  pen
    .roundRect(x - size * 0.48, top, size * 0.96, bottom - top, size * 0.16)
    .fill(mix(theme.water, theme.well, strength));
  if (hasOutline) pen.stroke({ width: Math.max(1.5, size * 0.02 * (1 + 2 * strength)), color: theme.accent });
}

/** Small waves on the open water above and below the rocks. */
export function paintWaves(brush: Brush, water: Box, rocks: Box): void {
  const random = seededRandom(1);
  const size = brush.rem * 0.9;
  for (let y = water.y + size * 1.5; y < water.y + water.height - size; y += size * 2.6) {
    for (
      let x = water.x + size * (2 + 8 * random());
      x < water.x + water.width - size * 3;
      x += size * (8 + 9 * random())
    ) {
      if (y > rocks.y - size && y < rocks.y + rocks.height + size) continue;
      const points = Array.from({ length: 17 }, (_, step) => [
        x + (step * size) / 8,
        y + Math.sin((step * Math.PI) / 4) * size * 0.12,
      ]);
      brush.stroke(points.flat(), size * 0.14, brush.theme.ripple);
    }
  }
}

/** The trail from the end of one row back to the start of the next. */
export function paintBend({ pen, theme }: Brush, from: Box, to: Box): void {
  const [start, end] = [footholdOf(from), footholdOf(to)];
  const reach = start.size * 0.98;
  const [startY, endY] = [start.y + start.size * 0.1, end.y + end.size * 0.1];
  pen
    .moveTo(start.x, startY)
    .bezierCurveTo(start.x + reach, startY, start.x + reach, to.y, start.x + reach / 3, to.y)
    .lineTo(end.x - reach / 3, to.y)
    .bezierCurveTo(end.x - reach, to.y, end.x - reach, endY, end.x, endY)
    .stroke({ width: Math.max(2, start.size * 0.06), color: mix(theme.ripple, theme.rightward, 0.2) });
}
