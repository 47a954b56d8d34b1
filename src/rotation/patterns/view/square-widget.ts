import { Graphics } from 'pixi.js';
import { isBlack } from '../../../common/award.ts';
import { mix, WHITE } from '../../../drawing/colour.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import { Tween } from '../../../shell/canvas/tween.ts';
import { type Tick, Widget } from '../../../shell/canvas/widget.ts';
import { backgroundOf, drawBackground, drawPicture, type SquareState } from './square-picture.ts';

const BLACKEN_MS = 900;

export class SquareWidget extends Widget {
  /** It is white, and gets its colour as a tint. */
  readonly #background = this.container.addChild(new Graphics());
  readonly #picture = this.container.addChild(new Graphics());
  #state?: SquareState;
  /** When a win turns the square black, it flashes gold first, to catch the eye. */
  #blackening?: Tween;

  show(state: SquareState): void {
    if (this.#state && !isBlack(this.#state.award) && isBlack(state.award))
      this.#blackening = new Tween(BLACKEN_MS);
    this.#state = state;
  }

  protected draw(style: CanvasStyle): void {
    if (!this.#state) return;
    drawBackground(this.#background.clear(), this.bounds, WHITE, style);
    drawPicture(this.#picture.clear(), this.#state, this.bounds, style);
  }

  protected override animate({ now, style }: Tick): void {
    if (!this.#state) return;
    const shine = this.#state.shine?.progress(now) ?? 1;
    const blackening = this.#blackening?.progress(now) ?? 1;
    const phase = 2.5 * shine - 1.5 * this.#state.along;
    const wave = phase > 0 && phase < 1 ? Math.sin(Math.PI * phase) : 0;
    const glow = Math.max(wave, 1 - blackening ** 3);
    this.#background.tint = mix(backgroundOf(this.#state, style), style.theme.gold, glow);
    if (shine < 1 || blackening < 1) this.repaint();
  }
}
