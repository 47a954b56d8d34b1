import type { Move } from '../../model/rotation/move.ts';
import type { Stage } from '../canvas/stage.ts';
import { Cursor } from './cursor.ts';
import { DotGrid, type DotScene } from './dot-grid.ts';
import { DotTable, isSameShape } from './dot-table.ts';
import { DragInput } from './drag-input.ts';
import { type EdgeState, Edges } from './edges.ts';

export interface BoardActions {
  play(move: Move): boolean;
  retract(): void;
}

export type BoardScene = DotScene & EdgeState;

/** The puzzle: dots, edges, and the three ways to move, which are clicks, drags and keys. */
export class BoardView {
  readonly element: HTMLElement;
  readonly #edges: Edges;
  readonly #grid: DotGrid;
  readonly #cursor: Cursor;
  readonly #drags: DragInput;
  #scene?: BoardScene;

  constructor(stage: Stage, actions: BoardActions) {
    const table = new DotTable('Puzzle', 'grid');
    this.#edges = new Edges(stage, {
      play: (move) => actions.play(move),
      hoverChanged: () => this.#highlight(),
    });
    this.#grid = new DotGrid(stage, table);
    this.#cursor = new Cursor(table, (move) => actions.play(move));
    this.#drags = new DragInput(
      table.element,
      () => (this.#scene?.isResting ? undefined : this.#scene?.board),
      {
        play: (move) => actions.play(move) && !this.#scene?.isResting,
        retract: () => actions.retract(),
        hold: (axis, line, offset) => this.#grid.hold(axis, line, offset),
        release: (axis, line) => this.#grid.glide(axis, line, 0),
      },
    );
    this.element = this.#edges.element;
    this.element.append(table.element);
  }

  /** `move` is the one by which the board has just changed. */
  show(scene: BoardScene, move?: Move): void {
    const before = this.#scene;
    const hadFocus = this.element.contains(document.activeElement);
    if (scene.board !== before?.board) this.#drags.boardChanged();
    this.#scene = scene;
    this.#grid.show(scene, move);
    if (!isSameShape(before?.board, scene.board)) {
      this.#edges.reset(scene.board);
      this.#cursor.reset(scene.board);
      if (hadFocus) this.focus();
    }
    this.#edges.show(scene);
    this.#highlight();
    if (move && scene.isWon) this.#grid.celebrate();
  }

  focus(): void {
    this.#cursor.focus();
  }

  #highlight(): void {
    this.#grid.highlight(this.#scene?.isResting ? undefined : (this.#scene?.hint ?? this.#edges.hovered));
  }
}
