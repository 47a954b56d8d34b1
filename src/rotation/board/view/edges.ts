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
import { LazyWidget, type WidgetSource } from '../../../shell/canvas/lazy-widget.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import type { BoardState } from './board-state.ts';
import { isSameShape } from './dot-table.ts';
import { drawEdges } from './edges-picture.ts';

export const EDGES: WidgetSource<BoardState> = {
  load: async () => (await import('./edges-widget.ts')).EdgesWidget,
  drawStill: drawEdges,
};

interface EdgeActions {
  play(move: Move, event: Event): void;
  hover(move: Move | undefined): void;
}

/** The rim of the board, with a button wherever the next dot of a line would lie. */
export class Edges extends LazyWidget<BoardState> {
  #buttons: HTMLElement[] = [];
  #before?: BoardState;

  constructor(
    stage: Stage,
    grid: HTMLElement,
    private readonly actions: EdgeActions,
  ) {
    super(stage, block('board', grid), EDGES);
  }

  override show(state: BoardState): void {
    if (!isSameShape(this.#before?.board, state.board)) {
      for (const button of this.#buttons) button.remove();
      this.#buttons = allMoves(state.board).map((move) => buttonFor(move, this.actions));
      this.element.append(...this.#buttons);
    }
    this.#before = state;
    this.element.classList.toggle('disabled', state.isDisabled);
    super.show(state);
  }
}

function buttonFor(move: Move, actions: EdgeActions): HTMLElement {
  // One press is one move, although Safari follows the menu of a Ctrl+click with a click.
  let hasAskedForMenu = false;
  const button = element('button', {
    ariaLabel: describeMove(move),
    tabIndex: -1,
    onpointerenter: () => actions.hover(move),
    onpointerleave: () => actions.hover(undefined),
    onpointerdown: () => {
      hasAskedForMenu = false;
    },
    onclick: (event) => {
      if (!hasAskedForMenu || (event.detail === 0 && !event.ctrlKey)) actions.play(move, event);
      hasAskedForMenu = false;
    },
    oncontextmenu: (event) => {
      event.preventDefault();
      hasAskedForMenu = true;
      // A long touch also asks for the menu, but is no right click.
      actions.play((event as PointerEvent).pointerType === 'touch' ? move : inverse(move), event);
    },
  });
  // The lines of a CSS grid count from 1, and its first row and column are edges.
  const line = lineOf(move) + 2;
  const end = stepOf(move) > 0 ? -2 : 1;
  button.style.gridArea = axisOf(move) === 'row' ? `${line} / ${end}` : `${end} / ${line}`;
  return button;
}
