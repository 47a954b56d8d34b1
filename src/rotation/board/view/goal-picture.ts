import type { Dots } from '../../../drawing/dots.ts';
import { rowAndColumn } from '../../../model/grid.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import type { Box } from '../../../shell/canvas/box.ts';
import { drawWell, type ShapePen } from '../../../shell/canvas/shapes.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import type { Writing } from '../../../shell/canvas/writing.ts';
import { DOT_RADIUS, writingOn } from './dot-shape.ts';

// How the goal looks: in a still, on the canvas and in its frame.

export interface Goal {
  readonly goal: Pattern;
  readonly dots: Dots;
}

/** What is written on a dot, if anything, and the dot's centre. */
type PlacedWriting = [writing: Writing | undefined, x: number, y: number];

/** Draws the goal in its well, and returns what is still to be written on it. Its cells are `element`'s first child. */
export function drawGoal(
  pen: ShapePen,
  shown: Goal,
  element: HTMLElement,
  bounds: Box,
  style: CanvasStyle,
): PlacedWriting[] {
  // After a win the style sheet clips the goal's room away, and keeps it for screen readers alone.
  if (getComputedStyle(element.closest('.goal-room') ?? element).clipPath !== 'none') return [];
  const { rows, columns } = shown.goal;
  const cell = element.children[0].getBoundingClientRect().width / columns;
  const left = (bounds.width - cell * columns) / 2;
  const top = (bounds.height - cell * rows) / 2;
  const radius = cell * (cell < 14 ? 0.48 : DOT_RADIUS);
  drawWell(pen, style, bounds, Math.min(style.rem * 0.55, radius + left));
  return drawGoalDots(pen, shown, { left, top, cell, radius }, style.ratio);
}

/** Draws the goal's dots alone, and returns what is still to be written on them. */
export function drawGoalDots(
  pen: ShapePen,
  { goal, dots }: Goal,
  { left, top, cell, radius }: Record<'left' | 'top' | 'cell' | 'radius', number>,
  ratio: number,
): PlacedWriting[] {
  const gap = cell - 2 * radius;
  goal.draw(pen, 2 * radius, gap, left + gap / 2, top + gap / 2, dots);
  return goal.cells.map((label, index) => {
    const dot = dots.get(label);
    const [row, column] = rowAndColumn(goal, index);
    return [dot && writingOn(dot, radius, ratio), left + (column + 0.5) * cell, top + (row + 0.5) * cell];
  });
}
