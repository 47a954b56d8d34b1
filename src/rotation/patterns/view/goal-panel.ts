import { block } from '../../../platform/dom.ts';
import type { Brush } from '../../../shell/canvas/brush.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import { Widget } from '../../../shell/canvas/widget.ts';

/** The panel with the goal and the counter, which becomes a card on a win. */
export class GoalPanel extends Widget {
  #isCard = false;

  constructor(stage: Stage) {
    // The counter is on the canvas, so the card must be too, and be painted before it.
    super(stage, block('summary'), 'behind');
  }

  show(isCard: boolean): void {
    if (isCard !== this.#isCard) this.repaint();
    this.#isCard = isCard;
  }

  paint(brush: Brush): void {
    if (this.#isCard) brush.well(this.box);
  }
}
