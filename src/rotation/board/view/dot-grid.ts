import { Graphics } from 'pixi.js';
import { mix } from '../../../drawing/colour.ts';
import type { Dot } from '../../../drawing/dots.ts';
import { rowAndColumn, wrap } from '../../../model/grid.ts';
import {
  type Axis,
  axisOf,
  cellsOfLine,
  lineCount,
  lineOf,
  type Move,
  stepOf,
} from '../../../model/rotation/move.ts';
import { type Box, inset, isEmpty, overlap, snapped } from '../../../shell/canvas/box.ts';
import { Pool } from '../../../shell/canvas/pool.ts';
import { drawBox } from '../../../shell/canvas/shapes.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import { LIGHT, type Theme } from '../../../shell/canvas/theme.ts';
import { easeOut, Tween } from '../../../shell/canvas/tween.ts';
import { type Tick, Widget } from '../../../shell/canvas/widget.ts';
import { type BoardState, cellSize } from './board-state.ts';
import type { DotTable } from './dot-table.ts';
import { DotView, type Ring } from './dot-view.ts';
import { type Flourish, Nudge, ScrambleAnimation, Slides } from './slides.ts';
import { WantedDots } from './wanted-dots.ts';

const SLIDE_MS = 170;
const WIN_MS = 900;
/** How square a finished dot is, while others are still to be placed. */
const SETTLED_SQUARENESS = 0.6;
/** A tile has round corners, and leaves a gap to the next. */
const TILE_SQUARENESS = 0.8;

/** The puzzle's dots. Only the lines that move are painted again, so a large board costs little more. */
export class DotGrid extends Widget {
  /** The shade behind the line that a move would rotate. */
  readonly #band = this.container.addChild(new Graphics());
  /** It lies under a finished picture, whose tiles' smoothed edges would otherwise show as seams. */
  readonly #backing = this.container.addChild(new Graphics());
  readonly #dotPool = this.container.addChild(new Pool(() => new DotView()));
  /** A sliding line shows one dot twice, as it leaves at one end and comes in at the other. These are the copies. */
  readonly #copyPool = this.container.addChild(new Pool(() => new DotView()));
  readonly #wanted = this.container.addChild(new WantedDots());
  readonly #slides = new Slides();
  /** The dot that is in each cell, and its label. */
  #dots: DotView[] = [];
  #labels: readonly string[] = [];
  #hiddenDot = hiddenDotOf(LIGHT);
  #state?: BoardState;
  #highlight?: Move;
  #win?: Tween;
  #flourish?: Flourish;

  constructor(
    stage: Stage,
    private readonly table: DotTable,
  ) {
    super(stage, table.element);
  }

  /** `move` is the one by which the board has just changed. */
  show(state: BoardState, move?: Move): void {
    const before = this.#state;
    const { board, goal } = state;
    const hasSameDecoration = state.dots === before?.dots && decorationOf(state) === decorationOf(before);
    this.#state = state;
    if (board === before?.board && hasSameDecoration) return;

    const isPlainMove = move !== undefined && hasSameDecoration;
    const dots = state.isHidden ? undefined : state.dots;
    this.table.show(board, dots, (cell) => describeCell(state, cell), isPlainMove ? before.board : undefined);
    if (state.isWon !== before?.isWon) this.#win = state.isWon && move ? new Tween(WIN_MS) : undefined;
    if (move) {
      this.glide(axisOf(move), lineOf(move), stepOf(move));
    } else if (board !== before?.board) {
      this.#slides.clear();
      const from = before?.goal.equals(goal) ? before.board : goal;
      this.#flourish = state.animatesScramble ? new ScrambleAnimation(from, board) : undefined;
    }
    if (!isPlainMove) this.repaint();
  }

  /** Lets a line glide to its place. It has just moved by `step` cells, or with 0 has been let go. */
  glide(axis: Axis, line: number, step: number): void {
    this.#changeSlides(() => this.#slides.glide(axis, line, step, this.#state?.slideMs ?? SLIDE_MS));
  }

  /** Keeps a line under the finger, `offset` cells from its place. */
  hold(axis: Axis, line: number, offset: number): void {
    this.#changeSlides(() => this.#slides.hold(axis, line, offset));
  }

  /** Shows that the dot in a cell can slide. */
  nudge(cell: number): void {
    if (!this.#state) return;
    this.#flourish = new Nudge(this.#state.board, cell);
    this.repaint();
  }

  /** Shades the line that a move would rotate. */
  highlight(move: Move | undefined): void {
    if (move === this.#highlight) return;
    for (const shaded of [this.#highlight, move]) {
      if (shaded) this.repaint(this.#lineBox(axisOf(shaded), lineOf(shaded)));
    }
    this.#highlight = move;
  }

  protected draw({ theme }: CanvasStyle): void {
    this.#hiddenDot = hiddenDotOf(theme);
  }

  protected override animate({ now, style, area }: Tick): void {
    if (!this.#state) return;
    const flourish = this.#flourish?.poseAt(now);
    const { board, axis, offsetOf } = flourish ?? this.#slides.poseAt(now, this.#state.board);
    if (board.cells !== this.#labels) this.#arrangeDots(board.cells);
    const state = { ...this.#state, board };
    const size = cellSize(this.box, board);
    /** Makes a view look like the dot in `cell`, and puts it at a position along a line. */
    const put = (view: DotView, cell: number, line: number, position: number): void => {
      const dot = (!state.isHidden && state.dots.get(board.cells[cell])) || this.#hiddenDot;
      const squareness = this.#squareness(state, cell, now);
      view.show({ dot, cell: size, squareness, ring: ringOf(state, cell) }, style);
      const along = (position + 0.5) * size;
      const across = (line + 0.5) * size;
      if (axis === 'row') view.position.set(along, across);
      else view.position.set(across, along);
    };

    const copies: [cell: number, line: number, position: number][] = [];
    for (let line = 0; line < lineCount(board, axis); line++) {
      const offset = offsetOf(line);
      if (offset === 0 && isEmpty(overlap(area, this.#lineBox(axis, line)))) continue;
      const cells = cellsOfLine(board, axis, line);
      for (const [index, cell] of cells.entries()) {
        const position = wrap(index + offset, cells.length);
        put(this.#dots[cell], cell, line, position);
        if (position > cells.length - 1) copies.push([cell, line, position - cells.length]);
      }
    }
    for (const [index, view] of this.#copyPool.take(copies.length).entries()) put(view, ...copies[index]);
    this.#wanted.show(this.#state, size, style);
    this.#wanted.visible = !(flourish && this.#flourish instanceof ScrambleAnimation);
    this.#drawBand(style);
    this.#drawBacking(state, now, style);

    for (const line of this.#slides.stillGliding(now)) this.repaint(this.#lineBox(this.#slides.axis, line));
    if (this.#win?.progress(now) === 1) this.#win = undefined;
    if (!flourish) this.#flourish = undefined;
    if (this.#win || this.#flourish) this.repaint();
  }

  protected override cullChildren(area: Box): void {
    this.#dotPool.cull(area, (dot) => dot.outerRadius);
    this.#wanted.cull(area, (dot) => dot.outerRadius);
  }

  /** Gives each cell a dot that already shows its label, so that a move or a Scramble redraws none. */
  #arrangeDots(labels: readonly string[]): void {
    const before = this.#labels;
    this.#labels = labels;
    if (labels.length !== before.length) {
      this.#dots = this.#dotPool.take(labels.length);
      return;
    }
    const changed = [...labels.keys()].filter((cell) => labels[cell] !== before[cell]);
    const sources = sortedByLabel(changed, before);
    const targets = sortedByLabel(changed, labels);
    const dots = sources.map((cell) => this.#dots[cell]);
    for (const [index, cell] of targets.entries()) this.#dots[cell] = dots[index];
  }

  /** On a win the dots close into one picture, in a wave from the top left. */
  #squareness(state: BoardState, cell: number, now: number): number {
    const { board, isWon, isTiled, settled, ringed, target, held } = state;
    if (cell === ringed || cell === target || cell === held) return 0;
    if (isTiled) return TILE_SQUARENESS;
    if (!isWon) return settled?.includes(cell) ? SETTLED_SQUARENESS : 0;
    const [row, column] = rowAndColumn(board, cell);
    const delay = (row + column) / (board.rows + board.columns);
    return easeOut(Math.max(0, Math.min(1, 2 * (this.#win?.progress(now) ?? 1) - delay)));
  }

  #drawBacking({ board, dots, isWon, isTiled }: BoardState, now: number, { ratio }: CanvasStyle): void {
    this.#backing.visible = isWon && !isTiled && (this.#win?.progress(now) ?? 1) === 1;
    if (!this.#backing.visible) return;
    const size = cellSize(this.box, board);
    this.#backing.clear();
    for (const [cell, label] of board.cells.entries()) {
      const [row, column] = rowAndColumn(board, cell);
      const tile = { x: column * size, y: row * size, width: size, height: size };
      const { colour } = dots.get(label) ?? this.#hiddenDot;
      drawBox(this.#backing, snapped(tile, ratio), colour);
    }
  }

  #drawBand({ theme }: CanvasStyle): void {
    this.#band.visible = this.#highlight !== undefined;
    if (!this.#highlight) return;
    const { x, y, width, height } = inset(this.#lineBox(axisOf(this.#highlight), lineOf(this.#highlight)), 1);
    const corner = Math.min(width, height) / (this.#state?.isTiled ? 8 : 2);
    this.#band
      .clear()
      .roundRect(x, y, width, height, corner)
      .fill(mix(theme.well, theme.accent, 0.3));
  }

  #changeSlides(change: () => void): void {
    const repaintSliding = (): void => {
      for (const line of this.#slides.lines) this.repaint(this.#lineBox(this.#slides.axis, line));
    };
    // The player's own move cuts a flourish short.
    this.#flourish = undefined;
    repaintSliding();
    change();
    repaintSliding();
  }

  #lineBox(axis: Axis, line: number): Box {
    const size = this.#state ? cellSize(this.box, this.#state.board) : 0;
    return axis === 'row'
      ? { ...this.bounds, y: line * size, height: size }
      : { ...this.bounds, x: line * size, width: size };
  }
}

function sortedByLabel(cells: readonly number[], labels: readonly string[]): number[] {
  return cells.toSorted((a, b) => Number(labels[a] > labels[b]) - Number(labels[a] < labels[b]));
}

function hiddenDotOf(theme: Theme): Dot {
  return { name: '', colour: mix(theme.well, theme.quiet, 0.3), ink: theme.text };
}

function ringOf({ ringed, target, held }: BoardState, cell: number): Ring | undefined {
  if (cell === ringed || cell === held) return 'solid';
  return cell === target ? 'dashed' : undefined;
}

/** Everything besides the board and its colours that changes how the dots look, as text that is easy to compare. */
function decorationOf(state: BoardState): string {
  const { isHidden, isWon, isTiled, showsWanted, ringed, target, settled } = state;
  return [isHidden, isWon, isTiled, showsWanted, ringed, target, settled].join();
}

function describeCell(state: BoardState, cell: number): string {
  const { board, goal, dots, isHidden, ringed, target, held } = state;
  const isInPlace = board.cells[cell] === goal.cells[cell];
  const words = [
    cell === held && 'held',
    cell === ringed && 'the dot to move',
    cell === target && 'where the dot is going',
    // A picture that is being painted is its own goal.
    !isHidden && board !== goal && (isInPlace ? 'in place' : `should be ${dots.get(goal.cells[cell])?.name}`),
  ];
  return words.filter(Boolean).join(', ');
}
