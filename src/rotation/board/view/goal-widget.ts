import { Graphics } from 'pixi.js';
import { Label } from '../../../shell/canvas/label.ts';
import { Pool } from '../../../shell/canvas/pool.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import { Widget } from '../../../shell/canvas/widget.ts';
import { drawGoal, type Goal } from './goal-picture.ts';

export class GoalWidget extends Widget {
  readonly #picture = this.container.addChild(new Graphics());
  readonly #labels = this.container.addChild(new Pool(() => new Label()));
  #shown?: Goal;

  show(shown: Goal): void {
    this.#shown = shown;
    this.redraw();
  }

  protected draw(style: CanvasStyle): void {
    if (!this.#shown) return;
    const writings = drawGoal(this.#picture.clear(), this.#shown, this.element, this.bounds, style);
    for (const [index, label] of this.#labels.take(writings.length).entries()) {
      const [writing, x, y] = writings[index];
      label.write(writing, style);
      label.position.set(x, y);
    }
  }
}
