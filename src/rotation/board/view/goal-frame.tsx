import './goal-frame.css';
import { cssColour } from '../../../drawing/colour.ts';
import type { Dots } from '../../../drawing/dots.ts';
import { rowAndColumn } from '../../../model/grid.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { Drawing } from '../../../shell/frames/controls.tsx';
import { Frame } from '../../../shell/frames/frame.tsx';
import type { Page } from '../../../shell/frames/page.ts';
import { writingOn } from './dot-view.ts';
import { inSvg } from './frame-parts.tsx';

const CELL = 100;
const DIAMETER = 90;

/** The goal, as large as the screen allows. Another press puts it away. */
export function showGoal(page: Page, { goal, dots }: { goal: Pattern; dots: Dots }): void {
  const gap = CELL - DIAMETER;
  const writings = goal.cells.map((label, index) => {
    const dot = dots.get(label);
    const [row, column] = rowAndColumn(goal, index);
    const writing = dot && writingOn(dot, DIAMETER / 2);
    return (
      writing && (
        <text
          key={index}
          x={(column + 0.5) * CELL}
          y={(row + 0.5) * CELL + writing.size * 0.35}
          style={{ fontSize: `${writing.size}px`, fill: cssColour(dot.ink) }}
        >
          {writing.text}
        </text>
      )
    );
  });
  const picture = (
    <button type="button" aria-label="Back to the board" onClick={() => frame.close()}>
      <Drawing width={goal.columns * CELL} height={goal.rows * CELL} class="large-goal">
        {inSvg((pen) => goal.draw(pen, DIAMETER, gap, gap / 2, gap / 2, dots))}
        {writings}
      </Drawing>
    </button>
  );
  const frame = new Frame(page, 'The goal', () => picture, 'goal-frame').show();
}
