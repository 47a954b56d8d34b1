import { Graphics } from 'pixi.js';
import { wrap } from '../../../model/grid.ts';
import { type Axis, axisOf, cellsOfLine, lineCount, lineOf, stepOf } from '../../../model/rotation/move.ts';
import { type Box, isEmpty, NO_BOX, overlap } from '../../../shell/canvas/box.ts';
import { Pool } from '../../../shell/canvas/pool.ts';
import { Tween } from '../../../shell/canvas/tween.ts';
import { type Tick, Widget } from '../../../shell/canvas/widget.ts';
import { type BoardState, cellSize, hasSameDecoration } from './board-state.ts';
import { DotView } from './dot-view.ts';
import { drawBacking, drawBand, isMosaic, lineBox, pointedLine, shapeOf } from './dots-picture.ts';
import { type Flourish, Nudge, ScrambleAnimation, Slides } from './slides.ts';
import { WantedDots } from './wanted-dots.ts';

const SLIDE_MS = 170;
const WIN_MS = 900;

/** The puzzle's dots. Only the lines that move are painted again, so a large board costs little more. */
export class DotGrid extends Widget {
  /** The shade behind the line that a move would rotate. */
  readonly #band = this.container.addChild(new Graphics());
  readonly #backing = this.container.addChild(new Graphics());
  readonly #dotPool = this.container.addChild(new Pool(() => new DotView()));
  /** A sliding line shows one dot twice, as it leaves at one end and comes in at the other. These are the copies. */
  readonly #copyPool = this.container.addChild(new Pool(() => new DotView()));
  readonly #wanted = this.container.addChild(new WantedDots());
  readonly #slides = new Slides();
  /** The dot that is in each cell, and its label. */
  #dots: DotView[] = [];
  #labels: readonly string[] = [];
  #state?: BoardState;
  #win?: Tween;
  #flourish?: Flourish;

  show(state: BoardState): void {
    const before = this.#state;
    const { board, goal, move } = state;
    this.#state = state;
    // The first board has already been seen at rest, so it is not animated.
    if (!before) {
      this.repaint();
      return;
    }
    this.#repaintBand(before, state);
    const isSameLook = hasSameDecoration(state, before);
    if (board === before.board && isSameLook) return;

    if (state.isWon !== before.isWon) this.#win = state.isWon && move ? new Tween(WIN_MS) : undefined;
    if (move) {
      this.glide(axisOf(move), lineOf(move), stepOf(move));
    } else if (board !== before.board) {
      this.#slides.clear();
      const from = before.goal.equals(goal) ? before.board : goal;
      this.#flourish = state.animatesScramble ? new ScrambleAnimation(from, board) : undefined;
    }
    if (!move || !isSameLook) this.repaint();
  }

  /** Lets a line glide to its place. It has just moved by `step` cells, or with 0 has been let go. */
  glide(axis: Axis, line: number, step: number): void {
    this.#prepareSlide(axis, line);
    this.#slides.glide(axis, line, step, this.#state?.slideMs ?? SLIDE_MS);
  }

  /** Keeps a line under the finger, `offset` cells from its place. */
  hold(axis: Axis, line: number, offset: number): void {
    this.#prepareSlide(axis, line);
    this.#slides.hold(axis, line, offset);
  }

  /** Shows that the dot in a cell can slide. */
  nudge(cell: number): void {
    if (!this.#state) return;
    this.#flourish = new Nudge(this.#state.board, cell);
    this.repaint();
  }

  /** Each dot draws itself when it is first given a shape, in `animate`. */
  protected draw(): void {}

  protected override animate({ now, style, area }: Tick): void {
    if (!this.#state) return;
    const flourish = this.#flourish?.poseAt(now);
    const { board, axis, offsetOf } = flourish ?? this.#slides.poseAt(now, this.#state.board);
    if (board.cells !== this.#labels) this.#arrangeDots(board.cells);
    const state = { ...this.#state, board };
    const size = cellSize(this.box, board);
    const closing = this.#win?.progress(now) ?? 1;
    /** Makes a view look like the dot in `cell`, and puts it at a position along a line. */
    const put = (view: DotView, cell: number, line: number, position: number): void => {
      view.show(shapeOf(state, cell, size, style.theme, closing), style);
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
    this.#band.visible = pointedLine(state) !== undefined;
    if (this.#band.visible) drawBand(this.#band.clear(), state, this.bounds, style);
    this.#backing.visible = isMosaic(state) && closing === 1;
    if (this.#backing.visible) drawBacking(this.#backing.clear(), state, size, style);

    for (const line of this.#slides.stillGliding(now)) this.repaint(this.#lineBox(this.#slides.axis, line));
    if (closing === 1) this.#win = undefined;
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

  #repaintBand(before: BoardState, after: BoardState): void {
    const moves = [pointedLine(before), pointedLine(after)];
    if (moves[0] === moves[1]) return;
    for (const move of moves) if (move) this.repaint(this.#lineBox(axisOf(move), lineOf(move)));
  }

  #prepareSlide(axis: Axis, line: number): void {
    const slides = this.#slides;
    // The player's own move cuts a flourish short, and lines that slide the other way jump to their places.
    this.#flourish = undefined;
    if (axis !== slides.axis)
      for (const other of slides.lines) this.repaint(this.#lineBox(slides.axis, other));
    this.repaint(this.#lineBox(axis, line));
  }

  #lineBox(axis: Axis, line: number): Box {
    return this.#state ? lineBox(this.bounds, this.#state.board, axis, line) : NO_BOX;
  }
}

function sortedByLabel(cells: readonly number[], labels: readonly string[]): number[] {
  return cells.toSorted((a, b) => Number(labels[a] > labels[b]) - Number(labels[a] < labels[b]));
}
