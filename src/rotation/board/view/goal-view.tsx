import './goal.css';
import { render } from 'preact';
import type { Dots } from '../../../drawing/dots.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { block, element } from '../../../platform/dom.ts';
import { LazyWidget, type WidgetSource } from '../../../shell/canvas/lazy-widget.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import type { Page } from '../../../shell/frames/page.ts';
import { DotTable } from './dot-table.ts';
import { drawGoal, type Goal } from './goal-picture.ts';

const GOAL: WidgetSource<Goal> = {
  load: async () => (await import('./goal-widget.ts')).GoalWidget,
  drawStill(shown, { pen, element, bounds, style }) {
    for (const writing of drawGoal(pen, shown, element, bounds, style)) pen.write(...writing);
  },
};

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
export class GoalView {
  /** The space that the goal may use. */
  readonly room: HTMLElement;
  readonly #table = new DotTable('Goal', 'table');
  readonly #picture: LazyWidget<Goal>;
  #shown?: Goal;

  constructor(stage: Stage, page: Page) {
    const enlarge = (): void =>
      page.whenLoaded(
        import('./goal-frame.tsx'),
        ({ showGoal }) => this.#shown && showGoal(page, this.#shown),
      );
    const button = element('button', { ariaLabel: 'Enlarge the goal', onclick: enlarge });
    render(LABEL, button);
    this.#picture = new LazyWidget(stage, block('goal', this.#table.element, button), GOAL);
    this.room = stage.roomFor(this.#picture.element, 'goal-room');
  }

  show(goal: Pattern, dots: Dots): void {
    if (dots === this.#shown?.dots) return;
    this.#shown = { goal, dots };
    this.room.style.setProperty('--rows', String(goal.rows));
    this.room.style.setProperty('--columns', String(goal.columns));
    this.#table.show(goal, dots);
    this.#picture.show(this.#shown);
  }
}
