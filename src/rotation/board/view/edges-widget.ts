import { Container, Graphics } from 'pixi.js';
import { WHITE } from '../../../drawing/colour.ts';
import { allMoves, type Move } from '../../../model/rotation/move.ts';
import { type Box, inset } from '../../../shell/canvas/box.ts';
import { Pool } from '../../../shell/canvas/pool.ts';
import { drawWell } from '../../../shell/canvas/shapes.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import { type Tick, Widget } from '../../../shell/canvas/widget.ts';
import type { BoardState } from './board-state.ts';
import { isSameShape } from './dot-table.ts';
import { arrowColours, drawChevron, hasArrow, layOutEdges } from './edges-picture.ts';

/** The well behind the dots, and the arrows around it. */
export class EdgesWidget extends Widget {
  readonly #well = this.container.addChild(new Graphics());
  readonly #arrowPool = this.container.addChild(new Pool(() => new Arrow()));
  #arrows = new Map<Move, Arrow>();
  #state?: BoardState;
  #arrowRadius = 0;

  constructor(stage: Stage, element: HTMLElement) {
    super(stage, element);
    // It lies under the dots, whichever of the two widgets arrives first.
    this.container.zIndex = -1;
  }

  show(state: BoardState): void {
    const before = this.#state;
    this.#state = state;
    if (!before || !isSameShape(before.board, state.board)) this.redraw();
    else if (state.isDisabled !== before.isDisabled || state.held !== before.held) this.repaint();
    else if (state.marked !== before.marked || state.hovered !== before.hovered)
      this.#repaintArrows(before.marked, before.hovered, state.marked, state.hovered);
  }

  protected draw(style: CanvasStyle): void {
    if (!this.#state) return;
    const { board } = this.#state;
    const { well, corner, radius, centreOf } = layOutEdges(this.element, this.bounds, board, style);
    const moves = allMoves(board);
    drawWell(this.#well.clear(), style, well, corner);
    this.#arrowRadius = radius;
    this.#arrows = new Map(this.#arrowPool.take(moves.length).map((arrow, index) => [moves[index], arrow]));
    for (const [move, arrow] of this.#arrows) {
      arrow.draw(move, radius);
      arrow.position.set(...centreOf(move));
    }
  }

  protected override animate({ style }: Tick): void {
    if (!this.#state) return;
    for (const [move, arrow] of this.#arrows) {
      arrow.visible = hasArrow(this.#state, move);
      arrow.colour(arrowColours(this.#state, move, style.theme));
    }
  }

  protected override cullChildren(area: Box): void {
    this.#arrowPool.cull(area, () => this.#arrowRadius);
  }

  #repaintArrows(...moves: (Move | undefined)[]): void {
    for (const move of moves) {
      const arrow = move && this.#arrows.get(move);
      // The extra pixel is for the disc's smoothed edge.
      if (arrow) this.repaint(inset({ x: arrow.x, y: arrow.y, width: 0, height: 0 }, -this.#arrowRadius - 1));
    }
  }
}

/** A chevron and its disc. They are white, and get their colours as tints. */
class Arrow extends Container {
  readonly #disc = this.addChild(new Graphics());
  readonly #chevron = this.addChild(new Graphics());

  draw(move: Move, radius: number): void {
    this.#disc.clear().circle(0, 0, radius).fill(WHITE);
    drawChevron(this.#chevron.clear(), move, 0, 0, radius, WHITE);
  }

  colour({ disc, chevron }: { disc?: number; chevron: number }): void {
    this.#disc.visible = disc !== undefined;
    this.#disc.tint = disc ?? WHITE;
    this.#chevron.tint = chevron;
  }
}
