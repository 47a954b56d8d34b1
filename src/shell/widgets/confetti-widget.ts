import { Graphics, GraphicsContext } from 'pixi.js';
import { WHITE } from '../../drawing/colour.ts';
import { seededRandom } from '../../model/random.ts';
import { times } from '../../platform/dom.ts';
import { centreOf } from '../canvas/box.ts';
import type { Stage } from '../canvas/stage.ts';
import type { CanvasStyle } from '../canvas/style.ts';
import { easeOut, Tween } from '../canvas/tween.ts';
import { type Tick, Widget } from '../canvas/widget.ts';

const PIECES = 90;
const FLIGHT_MS = 1700;

export class ConfettiWidget extends Widget {
  readonly #flight = new Tween(FLIGHT_MS);
  readonly #diamond = new GraphicsContext().poly([1, 0, 0, 0.5, -1, 0, 0, -0.5]).fill(WHITE);
  readonly #pieces = times(PIECES, () => this.container.addChild(new Graphics(this.#diamond)));

  constructor(stage: Stage, element: HTMLElement) {
    super(stage, element);
    this.container.zIndex = 1;
  }

  protected draw({ theme }: CanvasStyle): void {
    const colours = [theme.gold, WHITE, theme.rightward, theme.gold, theme.danger, theme.success];
    for (const [index, piece] of this.#pieces.entries()) piece.tint = colours[index % colours.length];
  }

  protected override animate({ now, style }: Tick): void {
    const progress = this.#flight.progress(now);
    const reach = easeOut(progress);
    const { width, height } = this.box;
    const [centreX, centreY] = centreOf(this.bounds);
    // With the same seed in every frame, each piece keeps to its own path.
    const random = seededRandom(1);
    for (const [index, piece] of this.#pieces.entries()) {
      piece.visible = progress < 1;
      piece.x = centreX + (random() - 0.5) * width * reach;
      piece.y = centreY + ((random() - 0.65) * reach + 0.2 * progress ** 2) * height;
      piece.rotation = index + progress * 14 * (random() - 0.5);
      piece.scale.set(style.rem * 0.55 * Math.min(1, 8 * progress, 4 * (1 - progress)));
    }
    if (progress < 1) this.repaint();
  }
}
