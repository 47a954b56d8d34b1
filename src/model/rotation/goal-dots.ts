import { colouredDots, type Dots, labelledDots, PALETTE } from '../../drawing/dots.ts';
import type { Grid } from '../grid.ts';
import { compareLabels, isNumber } from './label.ts';

/** The name and look of each label in a puzzle with this goal. */
export function dotsOf(goal: Grid<string>): Dots {
  const labels = [...new Set(goal.cells)].sort(compareLabels);
  const isNumbered = labels.length === goal.cells.length && labels.every(isNumber);
  const showsLabels = isNumbered || labels.length > Object.keys(PALETTE).length;
  return showsLabels ? labelledDots(goal.cells, goal.columns) : colouredDots(labels);
}
