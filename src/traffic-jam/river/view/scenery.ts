import type { Graphics } from 'pixi.js';
import { BLACK, mix } from '../../../drawing/colour.ts';
import { seededRandom } from '../../../model/random.ts';
import { times } from '../../../platform/dom.ts';
import { around, inset, isEmpty, overlap } from '../../../shell/canvas/box.ts';
import { roundStroke } from '../../../shell/canvas/shapes.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import type { RiverLayout, RockPlace } from './layout.ts';

const SAND = 0xe8d49a;
const GRASS = 0x86b55c;

/** All that never moves: waves, banks, and the trail from lane to lane. */
export function drawScenery(graphics: Graphics, layout: RiverLayout, style: CanvasStyle): void {
  drawWaves(graphics, layout, style);
  if (layout.bank === 0) return;
  drawBank(graphics, layout, style, (inland) => inland, 1);
  drawBank(graphics, layout, style, (inland) => layout.length - inland, 2);
  layout.rocks.forEach((rock, index) => {
    const next = layout.rocks.at(index + 1);
    if (next && next.lane > rock.lane) drawTrail(graphics, layout, style, rock, next);
  });
}

/** `alongAt` turns a distance from this bank's end of the picture into a place along the crossing. */
function drawBank(
  graphics: Graphics,
  { bank, breadth, pointAt }: RiverLayout,
  { theme, rem }: CanvasStyle,
  alongAt: (distance: number) => number,
  seed: number,
): void {
  const sway = Math.min(bank * 0.16, rem * 0.5);
  const shore = (reach: number, phase: number): number[] => {
    const edge = times(61, (step) => {
      const across = (breadth * step) / 60;
      const wave = Math.sin(across / rem / 2.6 + phase) + 0.5 * Math.sin(across / rem / 1.1 + 2 * phase);
      return pointAt(alongAt(reach + (sway * wave) / 1.5), across);
    });
    return [pointAt(alongAt(0), 0), ...edge, pointAt(alongAt(0), breadth)].flat();
  };
  // The face's colour keeps the banks quiet by day, and dims them in the dark theme.
  const grass = mix(GRASS, theme.face, 0.45);
  const grassReach = bank - sway * 2.6;
  graphics.poly(shore(bank, seed)).fill(theme.ripple);
  graphics.poly(shore(bank - sway, seed + 0.3)).fill(mix(SAND, theme.face, 0.5));
  graphics.poly(shore(grassReach, seed + 0.7)).fill(grass);

  const random = seededRandom(seed);
  const blade = rem * 0.3;
  const room = grassReach - sway - 2 * blade;
  for (let across = rem; room > 0 && across < breadth - rem; across += (rem * rem * 24) / (room + 6 * rem)) {
    const [x, y] = pointAt(alongAt(blade + room * random()), across);
    const tuft = [x - blade, y - blade, x - blade / 3, y, x, y - blade * 1.4, x + blade / 3, y];
    graphics
      .poly([...tuft, x + blade, y - blade], false)
      .stroke(roundStroke(rem * 0.1, mix(grass, BLACK, 0.16)));
  }
}

/** Small waves on the open water, clear of the rocks. */
function drawWaves(graphics: Graphics, layout: RiverLayout, { theme, rem }: CanvasStyle): void {
  const { length, breadth, bank, rocks, pointAt } = layout;
  const random = seededRandom(1);
  const size = rem * 0.9;
  const crossing = inset(around(rocks.map((rock) => rock.box)), -size * 0.6);
  for (let across = size * 2; across < breadth - size * 1.5; across += size * 2.8) {
    for (let along = bank + size * 2; along < length - bank - size * 10; along += size * 10) {
      const [x, y] = pointAt(along + size * 8 * random(), across);
      if (!isEmpty(overlap(crossing, { x: x - size, y, width: 2 * size, height: 1 }))) continue;
      const wave = times(17, (step) => [
        x + size * (step / 8 - 1),
        y + Math.sin((step * Math.PI) / 4) * size * 0.12,
      ]);
      graphics.poly(wave.flat(), false).stroke(roundStroke(size * 0.14, theme.ripple));
    }
  }
}

/** From the end of one lane back to the start of the next. */
function drawTrail(
  graphics: Graphics,
  layout: RiverLayout,
  { theme }: CanvasStyle,
  from: RockPlace,
  to: RockPlace,
): void {
  const { isUpright, rockSize, length, bank, pointAt } = layout;
  const axis = isUpright ? 0 : 1;
  const start = from.centre[axis];
  const end = to.centre[axis];
  const { x, y, width, height } = around([from.box, to.box]);
  const between = isUpright ? x + width / 2 : y + height / 2;
  const near = bank - rockSize * 0.05;
  const far = length - bank + rockSize * 0.05;
  const turn = rockSize * 0.9;
  graphics
    .moveTo(...from.centre)
    .bezierCurveTo(...pointAt(far, start), ...pointAt(far, between), ...pointAt(far - turn, between))
    .lineTo(...pointAt(near + turn, between))
    .bezierCurveTo(...pointAt(near, between), ...pointAt(near, end), ...to.centre)
    .stroke({ width: Math.max(2, rockSize * 0.05), color: mix(theme.ripple, theme.rightward, 0.25) });
}
