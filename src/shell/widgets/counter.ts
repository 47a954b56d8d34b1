import { block } from '../../platform/dom.ts';
import type { Brush } from '../canvas/brush.ts';
import type { Stage } from '../canvas/stage.ts';
import { Widget } from '../canvas/widget.ts';

/** The move counter. It is drawn on the canvas, and its real text lies transparent over it. */
export class Counter extends Widget {
  constructor(stage: Stage) {
    super(stage, block('counter'));
  }

  show(moves: number): void {
    const text = `Moves: ${moves}`;
    if (text === this.element.textContent) return;
    this.element.textContent = text;
    this.repaint();
  }

  paint(brush: Brush): void {
    const { x, y, height } = this.box;
    const size = Number.parseFloat(getComputedStyle(this.element).fontSize);
    brush.text(this.element.textContent, x, y + height / 2, size, brush.theme.text, 'left');
  }
}
