import { Container, Graphics, GraphicsContext } from 'pixi.js';
import { mix, WHITE } from '../../../drawing/colour.ts';
import type { Shape } from '../../../model/grid.ts';
import {
  allMoves,
  axisOf,
  describeMove,
  directionOf,
  inverse,
  lineOf,
  lineThrough,
  type Move,
  stepOf,
} from '../../../model/rotation/move.ts';
import { block, element } from '../../../platform/dom.ts';
import { type Box, inset } from '../../../shell/canvas/box.ts';
import { Pool } from '../../../shell/canvas/pool.ts';
import { drawWell, roundStroke } from '../../../shell/canvas/shapes.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import { type CanvasStyle, lineWidth } from '../../../shell/canvas/style.ts';
import type { Theme } from '../../../shell/canvas/theme.ts';
import { type Tick, Widget } from '../../../shell/canvas/widget.ts';
import { type BoardState, cellSize } from './board-state.ts';

/** An arrow is drawn pointing right, and then turned by so many degrees. */
const ANGLES = { R: 0, D: 90, L: 180, U: 270 };

interface EdgeActions {
  play(move: Move, event: Event): void;
  hoverChanged(): void;
}

/** The rim of the board: the well, and a button with an arrow wherever the next dot of a line would lie. */
export class Edges extends Widget {
  hovered?: Move;
  readonly #well = this.container.addChild(new Graphics());
  /** All arrows share these two shapes. They are white, so that each arrow can tint them. */
  readonly #disc = new GraphicsContext();
  readonly #chevron = new GraphicsContext();
  readonly #arrowPool = this.container.addChild(new Pool(() => new Arrow(this.#disc, this.#chevron)));
  #arrows = new Map<Move, Arrow>();
  #buttons: HTMLElement[] = [];
  #shape: Shape = { rows: 0, columns: 0 };
  #state?: BoardState;
  #arrowRadius = 0;

  /** Without `actions` it is only the well, and has no arrows. */
  constructor(
    stage: Stage,
    private readonly grid: HTMLElement,
    private readonly actions?: EdgeActions,
  ) {
    super(stage, block('board', grid));
  }

  /** Makes the buttons for a board of another shape. */
  reset(shape: Shape): void {
    const moves = this.actions ? allMoves(shape) : [];
    this.#shape = shape;
    this.hovered = undefined;
    this.#arrows = new Map(this.#arrowPool.take(moves.length).map((arrow, index) => [moves[index], arrow]));
    for (const button of this.#buttons) button.remove();
    this.#buttons = moves.map((move) => this.#buttonFor(move));
    this.element.append(...this.#buttons);
    this.redraw();
  }

  show(state: BoardState): void {
    const before = this.#state;
    this.#state = state;
    this.element.classList.toggle('disabled', state.isDisabled);
    if (state.isDisabled !== before?.isDisabled || state.held !== before.held) this.repaint();
    else if (state.marked !== before.marked) this.#repaintArrows(before.marked, state.marked);
  }

  protected draw(style: CanvasStyle): void {
    const { width, height } = this.grid.getBoundingClientRect();
    const dots = { x: (this.box.width - width) / 2, y: (this.box.height - height) / 2, width, height };
    const cell = cellSize(dots, this.#shape);
    const margin = Math.max(lineWidth(style) * 2, Math.min(cell * 0.07, style.rem / 2));
    drawWell(this.#well.clear(), style, inset(dots, -margin), margin * 1.8);

    // Arrows stand equally far out on all sides, although one pair of edges may be deeper.
    const depth = Math.min(dots.x, dots.y, cell);
    const radius = Math.min(depth * 0.42, style.rem * 1.5);
    const size = radius * 0.48;
    this.#arrowRadius = radius;
    this.#disc.clear().circle(0, 0, radius).fill(WHITE);
    this.#chevron
      .clear()
      .poly([-0.45 * size, -size, 0.55 * size, 0, -0.45 * size, size], false)
      .stroke(roundStroke(Math.max(1.5, size * 0.32), WHITE));
    for (const [move, arrow] of this.#arrows) {
      const across = (lineOf(move) + 0.5) * cell;
      const beyond = (length: number): number => (stepOf(move) > 0 ? length + depth * 0.56 : -depth * 0.56);
      if (axisOf(move) === 'row') arrow.position.set(dots.x + beyond(width), dots.y + across);
      else arrow.position.set(dots.x + across, dots.y + beyond(height));
      arrow.angle = ANGLES[directionOf(move)];
    }
  }

  protected override animate({ style }: Tick): void {
    for (const [move, arrow] of this.#arrows) {
      arrow.visible = this.#isAllowed(move);
      arrow.light(style.theme, move === this.#state?.marked, move === this.hovered);
    }
  }

  protected override cullChildren(area: Box): void {
    this.#arrowPool.cull(area, () => this.#arrowRadius);
  }

  /** While a dot is held, only its own row and column can move. */
  #isAllowed(move: Move): boolean {
    if (!this.#state || this.#state.isDisabled) return false;
    const { held, board } = this.#state;
    return held === undefined || lineOf(move) === lineThrough(board, axisOf(move), held);
  }

  #buttonFor(move: Move): HTMLElement {
    const hover = (hovered: Move | undefined): void => {
      this.#repaintArrows(this.hovered, hovered);
      this.hovered = hovered;
      this.actions?.hoverChanged();
    };
    // One press is one move, although Safari follows the menu of a Ctrl+click with a click.
    let hasAskedForMenu = false;
    const button = element('button', {
      ariaLabel: describeMove(move),
      tabIndex: -1,
      onpointerenter: () => hover(move),
      onpointerleave: () => hover(undefined),
      onpointerdown: () => {
        hasAskedForMenu = false;
      },
      onclick: (event) => {
        if (!hasAskedForMenu || (event.detail === 0 && !event.ctrlKey)) this.actions?.play(move, event);
        hasAskedForMenu = false;
      },
      oncontextmenu: (event) => {
        event.preventDefault();
        hasAskedForMenu = true;
        // A long touch also asks for the menu, but is no right click.
        this.actions?.play((event as PointerEvent).pointerType === 'touch' ? move : inverse(move), event);
      },
    });
    // The lines of a CSS grid count from 1, and its first row and column are edges.
    const line = lineOf(move) + 2;
    const end = stepOf(move) > 0 ? -2 : 1;
    button.style.gridArea = axisOf(move) === 'row' ? `${line} / ${end}` : `${end} / ${line}`;
    return button;
  }

  #repaintArrows(...moves: (Move | undefined)[]): void {
    for (const move of moves) {
      const arrow = move && this.#arrows.get(move);
      // The extra pixel is for the disc's smoothed edge.
      if (arrow) this.repaint(inset({ x: arrow.x, y: arrow.y, width: 0, height: 0 }, -this.#arrowRadius - 1));
    }
  }
}

/** A chevron, with a disc behind it while a hint or the mouse points to it. */
class Arrow extends Container {
  readonly #disc: Graphics;
  readonly #chevron: Graphics;

  constructor(disc: GraphicsContext, chevron: GraphicsContext) {
    super();
    this.#disc = this.addChild(new Graphics(disc));
    this.#chevron = this.addChild(new Graphics(chevron));
  }

  light(theme: Theme, isMarked: boolean, isHovered: boolean): void {
    this.#disc.visible = isMarked || isHovered;
    this.#disc.tint = isMarked ? theme.accent : mix(theme.face, theme.accent, 0.2);
    if (isMarked) this.#chevron.tint = theme.onAccent;
    else this.#chevron.tint = isHovered ? theme.accent : mix(theme.quiet, theme.face, 0.25);
  }
}
