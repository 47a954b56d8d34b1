import type { Dots } from '../../../drawing/dots.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { block } from '../../../platform/dom.ts';
import type { Brush } from '../../../shell/canvas/brush.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import { Widget } from '../../../shell/canvas/widget.ts';
import { DOT_RADIUS, paintLabel } from './dot-paint.ts';
import { DotTable } from './dot-table.ts';

/** The pattern to restore, in a well of its own. */
export class GoalView extends Widget {
  readonly #table = new DotTable('Goal', 'table');
  /** The space that the goal may use. */
  readonly room: HTMLElement;
  #shown?: { goal: Pattern; dots: Dots };

  constructor(stage: Stage) {
    super(stage, block('goal'));
    this.room = stage.roomFor(this.element, 'goal-room');
    this.element.append(this.#table.element);
  }

  show(goal: Pattern, dots: Dots): void {
    if (dots === this.#shown?.dots) return;
    this.#shown = { goal, dots };
    this.room.style.setProperty('--rows', String(goal.rows));
    this.room.style.setProperty('--columns', String(goal.columns));
    this.#table.show(goal, dots);
    this.repaint();
  }

  paint(brush: Brush): void {
    if (!this.#shown || getComputedStyle(this.room).clipPath !== 'none') return;
    const { goal, dots } = this.#shown;
    const cell = this.#table.element.getBoundingClientRect().width / goal.columns;
    const left = this.box.x + (this.box.width - cell * goal.columns) / 2;
    const top = this.box.y + (this.box.height - cell * goal.rows) / 2;
    const radius = cell * (cell < 14 ? 0.48 : DOT_RADIUS);
    const gap = cell - 2 * radius;
    brush.well(this.box);
    goal.draw(brush.pen, 2 * radius, gap, left + gap / 2, top + gap / 2, dots);
    goal.cells.forEach((label, index) => {
      const dot = dots.get(label);
      const [column, row] = [index % goal.columns, Math.floor(index / goal.columns)];
      if (dot) paintLabel(brush, dot, left + (column + 0.5) * cell, top + (row + 0.5) * cell, radius);
    });
  }
}
