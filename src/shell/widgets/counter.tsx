import type { VNode } from 'preact';
import { fontSizeOf } from '../../platform/dom.ts';
import { Label } from '../canvas/label.ts';
import type { CanvasStyle } from '../canvas/style.ts';
import { Widget } from '../canvas/widget.ts';
import { useWidget } from './use-widget.ts';

/** The move counter. Its element's text is transparent, and the same words are on the canvas. */
export function Counter({ moves }: { readonly moves: number }): VNode {
  return <div class="counter" ref={useWidget<HTMLDivElement>(CounterWidget)}>{`Moves: ${moves}`}</div>;
}

class CounterWidget extends Widget {
  readonly #label = this.container.addChild(new Label('left'));

  protected draw(style: CanvasStyle): void {
    this.#label.write(this.element.textContent, fontSizeOf(this.element), style.theme.text, style);
    this.#label.y = this.box.height / 2;
  }
}
