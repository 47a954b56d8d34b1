import { fontSizeOf } from '../../platform/dom.ts';
import { Label } from '../canvas/label.ts';
import type { CanvasStyle } from '../canvas/style.ts';
import { Widget } from '../canvas/widget.ts';

/** Writes its element's words on the canvas. */
export class CounterWidget extends Widget {
  readonly #label = this.container.addChild(new Label('left'));

  protected draw(style: CanvasStyle): void {
    const { element } = this;
    this.#label.write(
      { text: element.textContent, size: fontSizeOf(element), colour: style.theme.text },
      style,
    );
    this.#label.y = this.box.height / 2;
  }
}
