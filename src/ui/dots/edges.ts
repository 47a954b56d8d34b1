import { mix } from '../../drawing/colour.ts';
import type { Shape } from '../../model/grid.ts';
import {
  allMoves,
  axisOf,
  describeMove,
  directionOf,
  inverse,
  lineOf,
  type Move,
  stepOf,
} from '../../model/rotation/move.ts';
import { type Box, centreOf, inset } from '../canvas/box.ts';
import type { Brush } from '../canvas/brush.ts';
import type { Stage } from '../canvas/stage.ts';
import { Widget } from '../canvas/widget.ts';
import { block, element } from '../dom.ts';
import { cellSize } from './dot-paint.ts';

export interface EdgeActions {
  play(move: Move): void;
  hoverChanged(): void;
}

export interface EdgeState {
  readonly hint?: Move;
  readonly isResting: boolean;
  readonly isWon: boolean;
}

/** The rim of the board: the well, and a button wherever the next dot of a line would lie. */
export class Edges extends Widget {
  #shape: Shape = { rows: 0, columns: 0 };
  #buttons: HTMLElement[] = [];
  #state: EdgeState = { isResting: false, isWon: false };
  hovered?: Move;

  constructor(
    stage: Stage,
    private readonly actions: EdgeActions,
  ) {
    super(stage, block('board'));
  }

  reset(shape: Shape): void {
    this.#shape = shape;
    this.hovered = undefined;
    for (const button of this.#buttons) button.remove();
    this.#buttons = allMoves(shape).map((move) => this.#buttonFor(move));
    this.element.append(...this.#buttons);
    this.repaint();
  }

  show(state: EdgeState): void {
    const before = this.#state;
    this.#state = state;
    this.element.classList.toggle('resting', state.isResting);
    if (state.isResting !== before.isResting || state.isWon !== before.isWon) this.repaint();
    if (state.hint !== before.hint) this.#repaintEdges(before.hint, state.hint);
  }

  paint(brush: Brush): void {
    const well = inset(this.box, this.#cell - Math.max(brush.line * 1.5, this.#cell * 0.07));
    if (this.#state.isWon) brush.fill(inset(well, -brush.line * 1.5), brush.theme.success);
    brush.well(well);
    for (const move of allMoves(this.#shape)) {
      if (brush.sees(this.#boxOf(move))) this.#paintArrow(brush, move);
    }
  }

  #paintArrow(brush: Brush, move: Move): void {
    const { theme } = brush;
    const cell = this.#cell;
    const [across, down] = axisOf(move) === 'row' ? [stepOf(move), 0] : [0, stepOf(move)];
    const [middleX, middleY] = centreOf(this.#boxOf(move));
    const [x, y] = [middleX + across * cell * 0.05, middleY + down * cell * 0.05];
    const { hint, isResting } = this.#state;
    const isHovered = move === this.hovered && !isResting;
    if (move === hint) brush.pen.circle(x, y, cell * 0.38).fill(theme.accent);
    else if (isHovered) brush.pen.circle(x, y, cell * 0.38).fill(mix(theme.face, theme.accent, 0.2));

    const idle = mix(theme.quiet, theme.face, isResting ? 0.75 : 0.2);
    const colour = move === hint ? theme.onAccent : isHovered ? theme.accent : idle;
    const size = Math.max(cell * 0.14, Math.min(cell * 0.22, 5));
    const at = (forward: number, aside: number): number[] => [
      x + size * (forward * across + aside * down),
      y + size * (forward * down + aside * across),
    ];
    brush.stroke([...at(-0.5, -1), ...at(0.5, 0), ...at(-0.5, 1)], Math.max(1.5, size * 0.36), colour);
  }

  #buttonFor(move: Move): HTMLElement {
    const hover = (hovered: Move | undefined): void => {
      this.#repaintEdges(this.hovered, hovered);
      this.hovered = hovered;
      this.actions.hoverChanged();
    };
    const button = element('button', {
      ariaLabel: describeMove(move),
      tabIndex: -1,
      onclick: () => this.actions.play(move),
      onpointerenter: () => hover(move),
      onpointerleave: () => hover(undefined),
      oncontextmenu: (event) => {
        event.preventDefault();
        // A long touch also asks for the menu, but is no right click.
        this.actions.play((event as PointerEvent).pointerType === 'touch' ? move : inverse(move));
      },
    });
    const { row, column } = this.#cellOf(move);
    button.style.gridArea = `${row + 1} / ${column + 1}`;
    return button;
  }

  #repaintEdges(...moves: (Move | undefined)[]): void {
    for (const move of moves) if (move) this.repaint(this.#boxOf(move));
  }

  get #cell(): number {
    return cellSize(this.box, { rows: this.#shape.rows + 2, columns: this.#shape.columns + 2 });
  }

  /** Counted from the rim's own corner, one cell outside the dots. */
  #cellOf(move: Move): { row: number; column: number } {
    const line = lineOf(move) + 1;
    return {
      L: { row: line, column: 0 },
      R: { row: line, column: this.#shape.columns + 1 },
      U: { row: 0, column: line },
      D: { row: this.#shape.rows + 1, column: line },
    }[directionOf(move)];
  }

  #boxOf(move: Move): Box {
    const { row, column } = this.#cellOf(move);
    const cell = this.#cell;
    return { x: this.box.x + column * cell, y: this.box.y + row * cell, width: cell, height: cell };
  }
}
