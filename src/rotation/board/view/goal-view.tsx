import './goal.css';
import { Graphics } from 'pixi.js';
import { render } from 'preact';
import type { Dots } from '../../../drawing/dots.ts';
import { rowAndColumn } from '../../../model/grid.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { block, element } from '../../../platform/dom.ts';
import { Label } from '../../../shell/canvas/label.ts';
import { Pool } from '../../../shell/canvas/pool.ts';
import { drawWell } from '../../../shell/canvas/shapes.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import { Widget } from '../../../shell/canvas/widget.ts';
import type { Page } from '../../../shell/frames/page.ts';
import { DotTable } from './dot-table.ts';
import { DOT_RADIUS, writeOnDot } from './dot-view.ts';

/** The word, and a magnifying glass. */
const LABEL = (
  <>
    Goal
    <svg viewBox="0 0 12 12" aria-hidden="true">
      <circle cx={5} cy={5} r={3.8} />
      <path d="M8 8l3 3" />
    </svg>
  </>
);

/** The pattern to restore, in a well of its own. A press on it shows it larger. */
export class GoalView extends Widget {
  /** The space that the goal may use. */
  readonly room: HTMLElement;
  readonly #table = new DotTable('Goal', 'table');
  readonly #picture = this.container.addChild(new Graphics());
  readonly #labels = this.container.addChild(new Pool(() => new Label()));
  #shown?: { goal: Pattern; dots: Dots };

  constructor(stage: Stage, page: Page) {
    super(stage, block('goal'));
    this.room = stage.roomFor(this.element, 'goal-room');
    const enlarge = (): void =>
      page.whenLoaded(
        import('./goal-frame.tsx'),
        ({ showGoal }) => this.#shown && showGoal(page, this.#shown),
      );
    const button = element('button', { ariaLabel: 'Enlarge the goal', onclick: enlarge });
    render(LABEL, button);
    this.element.append(this.#table.element, button);
  }

  show(goal: Pattern, dots: Dots): void {
    if (dots === this.#shown?.dots) return;
    this.#shown = { goal, dots };
    this.room.style.setProperty('--rows', String(goal.rows));
    this.room.style.setProperty('--columns', String(goal.columns));
    this.#table.show(goal, dots);
    this.redraw();
  }

  protected draw(style: CanvasStyle): void {
    if (!this.#shown) return;
    // After a win the style sheet clips the goal away, and keeps it for screen readers alone.
    const isSeen = getComputedStyle(this.room).clipPath === 'none';
    this.#picture.visible = isSeen;
    this.#labels.visible = isSeen;
    const { goal, dots } = this.#shown;
    const cell = this.#table.element.getBoundingClientRect().width / goal.columns;
    const left = (this.box.width - cell * goal.columns) / 2;
    const top = (this.box.height - cell * goal.rows) / 2;
    const radius = cell * (cell < 14 ? 0.48 : DOT_RADIUS);
    const gap = cell - 2 * radius;
    drawWell(this.#picture.clear(), style, this.bounds, Math.min(style.rem * 0.55, radius + left));
    goal.draw(this.#picture, 2 * radius, gap, left + gap / 2, top + gap / 2, dots);
    for (const [index, label] of this.#labels.take(goal.cells.length).entries()) {
      const dot = dots.get(goal.cells[index]);
      if (dot) writeOnDot(label, dot, radius, style);
      const [row, column] = rowAndColumn(goal, index);
      label.x = left + (column + 0.5) * cell;
      label.y = top + (row + 0.5) * cell;
    }
  }
}
