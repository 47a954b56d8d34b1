import { Graphics } from 'pixi.js';
import type { Dot } from '../../../drawing/dots.ts';
import { Pool } from '../../../shell/canvas/pool.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import type { BoardState } from './board-state.ts';
import { drawWantedDot, WANTED_REACH } from './dot-shape.ts';
import { wantedCentre, wantedIn } from './dots-picture.ts';

/** A small dot in the corner of each cell that is wrong, in the colour that belongs there. It does not slide. */
export class WantedDots extends Pool<WantedDot> {
  constructor() {
    super(() => new WantedDot());
  }

  show(state: BoardState, cellSize: number, style: CanvasStyle): void {
    for (const [cell, view] of this.take(state.showsWanted ? state.goal.cells.length : 0).entries()) {
      const dot = wantedIn(state, cell);
      view.visible = dot !== undefined;
      if (dot) view.show(dot, cellSize, style);
      view.position.set(...wantedCentre(state.goal, cell, cellSize));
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
    this.outerRadius = WANTED_REACH * cellSize;
    drawWantedDot(this.clear(), dot, cellSize, 0, 0, style);
  }
}
