import { Graphics } from 'pixi.js';
import { type Dot, drawDot } from '../../../drawing/dots.ts';
import { rowAndColumn } from '../../../model/grid.ts';
import { Pool } from '../../../shell/canvas/pool.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import type { BoardState } from './board-state.ts';

/** As shares of a cell's width. With its outline a small dot stays inside its cell, and so is repainted with it. */
const RADIUS = 0.145;
const OUTLINE = 0.035;
const CENTRE = 1 - RADIUS - OUTLINE;

/** A small dot in the corner of each cell that is wrong, in the colour that belongs there. It does not slide. */
export class WantedDots extends Pool<WantedDot> {
  constructor() {
    super(() => new WantedDot());
  }

  show({ board, goal, dots, showsWanted, isHidden }: BoardState, cellSize: number, style: CanvasStyle): void {
    const views = this.take(showsWanted && !isHidden ? goal.cells.length : 0);
    for (const [cell, view] of views.entries()) {
      const dot = dots.get(goal.cells[cell]);
      view.visible = board.cells[cell] !== goal.cells[cell];
      if (dot && view.visible) view.show(dot, cellSize, style);
      const [row, column] = rowAndColumn(goal, cell);
      view.position.set((column + CENTRE) * cellSize, (row + CENTRE) * cellSize);
    }
  }
}

class WantedDot extends Graphics {
  outerRadius = 0;
  #shown: unknown[] = [];

  /** Redraws it only if it is to look different. */
  show(dot: Dot, cellSize: number, style: CanvasStyle): void {
    const wanted = [dot, cellSize, style];
    if (wanted.every((part, index) => part === this.#shown[index])) return;
    this.#shown = wanted;
    this.outerRadius = (RADIUS + OUTLINE) * cellSize;
    this.clear().circle(0, 0, this.outerRadius).fill(style.theme.well);
    drawDot(this, dot, 0, 0, RADIUS * cellSize);
  }
}
