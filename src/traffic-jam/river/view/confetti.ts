import { Container, Graphics, GraphicsContext } from 'pixi.js';
import { WHITE } from '../../../drawing/colour.ts';
import { seededRandom } from '../../../model/random.ts';
import { times } from '../../../platform/dom.ts';
import { type Box, centreOf } from '../../../shell/canvas/box.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import { easeOut } from '../../../shell/canvas/tween.ts';

export const GOLD = 0xffc93c;
const PIECES = 90;

/** It bursts from the middle of the river, and is gone by the end. */
export class Confetti extends Container {
  constructor() {
    const diamond = new GraphicsContext().poly([1, 0, 0, 0.5, -1, 0, 0, -0.5]).fill(WHITE);
    super({ children: times(PIECES, () => new Graphics(diamond)) });
  }

  /** `progress` runs from 0 to 1. */
  animate(progress: number, river: Box, { theme, rem }: CanvasStyle): void {
    this.visible = progress < 1;
    if (!this.visible) return;
    // With the same seed in every frame, each piece keeps to its own path.
    const random = seededRandom(1);
    const colours = [GOLD, theme.rightward, theme.leftward, theme.success];
    const [centreX, centreY] = centreOf(river);
    const flight = easeOut(progress);
    for (const [index, piece] of this.children.entries()) {
      piece.x = centreX + (random() - 0.5) * river.width * flight;
      piece.y = centreY + ((random() - 0.65) * flight + 0.2 * progress ** 2) * river.height;
      piece.rotation = index + progress * 14 * (random() - 0.5);
      piece.scale.set(rem * 0.45 * Math.min(1, 8 * progress, 4 * (1 - progress)));
      piece.tint = colours[index % colours.length];
    }
  }
}
