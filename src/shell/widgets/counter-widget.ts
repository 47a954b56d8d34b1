import { Label } from '../canvas/label.ts';
import type { CanvasStyle } from '../canvas/style.ts';
import { Widget } from '../canvas/widget.ts';

/** Writes its element's words on the canvas. */
export class CounterWidget extends Widget {
  readonly #label = this.container.addChild(new Label());

  protected draw(style: CanvasStyle): void {
    this.#label.cover(this.element, this.origin, style.theme.text, style);
  }
}
