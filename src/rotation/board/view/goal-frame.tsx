import './goal-frame.css';
import { inSvg, type SvgPen } from '../../../shell/canvas/svg-pen.tsx';
import { Drawing } from '../../../shell/frames/controls.tsx';
import { Frame } from '../../../shell/frames/frame.tsx';
import type { Page } from '../../../shell/frames/page.ts';
import { drawGoalDots, type Goal } from './goal-picture.ts';

const CELL = 100;
const LAYOUT = { left: 0, top: 0, cell: CELL, radius: 45 };

/** The goal, as large as the screen allows. Another press puts it away. */
export function showGoal(page: Page, shown: Goal): void {
  const { goal } = shown;
  const draw = (pen: SvgPen): void => {
    for (const writing of drawGoalDots(pen, shown, LAYOUT, 1)) pen.write(...writing);
  };
  const picture = (
    <button type="button" aria-label="Back to the board" onClick={() => frame.close()}>
      <Drawing width={goal.columns * CELL} height={goal.rows * CELL} class="large-goal">
        {inSvg(draw)}
      </Drawing>
    </button>
  );
  const frame = new Frame(page, 'The goal', () => picture, 'goal-frame').show();
}
