import { mix } from '../../../drawing/colour.ts';
import type { Shape } from '../../../model/grid.ts';
import {
  allMoves,
  axisOf,
  describeMove,
  inverse,
  lineOf,
  type Move,
  stepOf,
} from '../../../model/rotation/move.ts';
import { block, element } from '../../../platform/dom.ts';
import { type Box, inset, NO_BOX } from '../../../shell/canvas/box.ts';
import type { Brush } from '../../../shell/canvas/brush.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import { Widget } from '../../../shell/canvas/widget.ts';
import { type BoardLook, cellSize } from './dot-paint.ts';

interface EdgeActions {
  play(move: Move, event: Event): void;
  hoverChanged(): void;
}

/** The rim of the board: the well, and a button wherever the next dot of a line would lie. */
export class Edges extends Widget {
  #shape: Shape = { rows: 0, columns: 0 };
  #buttons: HTMLElement[] = [];
  #look?: BoardLook;
  /** Where the dots lie. */
  #inner = NO_BOX;
  hovered?: Move;

  constructor(
    stage: Stage,
    private readonly grid: HTMLElement,
    private readonly actions: EdgeActions,
  ) {
    super(stage, block('board', grid));
  }

  reset(shape: Shape): void {
    this.#shape = shape;
    this.hovered = undefined;
    for (const button of this.#buttons) button.remove();
    this.#buttons = allMoves(shape).map((move) => this.#buttonFor(move));
    this.element.append(...this.#buttons);
    this.repaint();
  }

  show(look: BoardLook): void {
    const before = this.#look;
    this.#look = look;
    this.element.classList.toggle('resting', look.isResting);
    if (look.isResting !== before?.isResting || look.held !== before.held) this.repaint();
    else if (look.marked !== before.marked) this.#repaintEdges(before.marked, look.marked);
  }

  paint(brush: Brush): void {
    const { x, y, width, height } = this.box;
    const dots = this.grid.getBoundingClientRect();
    this.#inner = {
      x: x + (width - dots.width) / 2,
      y: y + (height - dots.height) / 2,
      width: dots.width,
      height: dots.height,
    };
    brush.well(inset(this.#inner, -Math.max(brush.line * 1.5, Math.min(this.#cell * 0.06, brush.rem / 2))));
    if (this.#look?.isResting) return;
    for (const move of allMoves(this.#shape)) {
      if (brush.sees(this.#boxOf(move)) && this.#isInReach(move)) this.#paintArrow(brush, move);
    }
  }

  #paintArrow(brush: Brush, move: Move): void {
    const { theme } = brush;
    const box = this.#boxOf(move);
    const [across, down] = axisOf(move) === 'row' ? [stepOf(move), 0] : [0, stepOf(move)];
    // Arrows stand equally far out on all sides, although one pair of edges may be deeper.
    const depth = Math.min(this.#inner.x - this.box.x, this.#inner.y - this.box.y, this.#cell);
    const inward = (Math.abs(across) * box.width + Math.abs(down) * box.height) / 2 - depth * 0.56;
    const [x, y] = [box.x + box.width / 2 - across * inward, box.y + box.height / 2 - down * inward];
    const radius = Math.min(depth * 0.42, brush.rem * 1.5);
    const [isMarked, isHovered] = [move === this.#look?.marked, move === this.hovered];
    if (isMarked || isHovered)
      brush.pen.circle(x, y, radius).fill(isMarked ? theme.accent : mix(theme.face, theme.accent, 0.2));

    const colour = isMarked ? theme.onAccent : isHovered ? theme.accent : mix(theme.quiet, theme.face, 0.25);
    const size = radius * 0.48;
    const at = (forward: number, aside: number): number[] => [
      x + size * (forward * across + aside * down),
      y + size * (forward * down + aside * across),
    ];
    brush.stroke([...at(-0.45, -1), ...at(0.55, 0), ...at(-0.45, 1)], Math.max(1.5, size * 0.32), colour);
  }

  #isInReach(move: Move): boolean {
    const [held, { columns }] = [this.#look?.held, this.#shape];
    return (
      held === undefined ||
      lineOf(move) === (axisOf(move) === 'row' ? Math.floor(held / columns) : held % columns)
    );
  }

  #buttonFor(move: Move): HTMLElement {
    const hover = (hovered: Move | undefined): void => {
      this.#repaintEdges(this.hovered, hovered);
      this.hovered = hovered;
      this.actions.hoverChanged();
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
        if (!hasAskedForMenu || (event.detail === 0 && !event.ctrlKey)) this.actions.play(move, event);
        hasAskedForMenu = false;
      },
      oncontextmenu: (event) => {
        event.preventDefault();
        hasAskedForMenu = true;
        // A long touch also asks for the menu, but is no right click.
        this.actions.play((event as PointerEvent).pointerType === 'touch' ? move : inverse(move), event);
      },
    });
    const [line, end] = [lineOf(move) + 2, stepOf(move) > 0 ? -2 : 1];
    button.style.gridArea = axisOf(move) === 'row' ? `${line} / ${end}` : `${end} / ${line}`;
    return button;
  }

  #repaintEdges(...moves: (Move | undefined)[]): void {
    for (const move of moves) if (move) this.repaint(this.#boxOf(move));
  }

  get #cell(): number {
    return cellSize(this.#inner, this.#shape);
  }

  #boxOf(move: Move): Box {
    const [outer, inner, cell] = [this.box, this.#inner, this.#cell];
    const [along, isFar] = [lineOf(move) * cell, stepOf(move) > 0];
    return axisOf(move) === 'row'
      ? {
          x: isFar ? inner.x + inner.width : outer.x,
          y: inner.y + along,
          width: inner.x - outer.x,
          height: cell,
        }
      : {
          x: inner.x + along,
          y: isFar ? inner.y + inner.height : outer.y,
          width: cell,
          height: inner.y - outer.y,
        };
  }
}
