import { mix } from '../../drawing/colour.ts';
import { type Dots, drawDot } from '../../drawing/dots.ts';
import { wrap } from '../../model/grid.ts';
import {
  type Axis,
  axisOf,
  lineCount,
  lineLength,
  lineOf,
  type Move,
  stepOf,
} from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { type Box, inset } from '../canvas/box.ts';
import type { Brush } from '../canvas/brush.ts';
import { Motion } from '../canvas/motion.ts';
import type { Stage } from '../canvas/stage.ts';
import { Widget } from '../canvas/widget.ts';
import { cellSize, DOT_RADIUS, paintLabel } from './dot-paint.ts';
import type { DotTable } from './dot-table.ts';
import { Slides } from './slides.ts';

const WAVE_MS = 900;

export interface DotScene {
  readonly board: Pattern;
  readonly goal: Pattern;
  readonly dots: Dots;
  readonly marksMisplaced: boolean;
}

/** The puzzle's dots. Only the lines that move are painted again, so a large board costs little more. */
export class DotGrid extends Widget {
  readonly #slides = new Slides();
  #scene?: DotScene;
  #highlight?: Move;
  #wave?: Motion;

  constructor(
    stage: Stage,
    private readonly table: DotTable,
  ) {
    super(stage, table.element);
  }

  /** `move` is the one by which the board has just changed. */
  show(scene: DotScene, move?: Move): void {
    const before = this.#scene;
    const { board, goal, dots, marksMisplaced } = scene;
    if (board === before?.board && marksMisplaced === before.marksMisplaced) return;
    this.#scene = scene;
    this.table.show(board, dots, (index) =>
      board.cells[index] === goal.cells[index]
        ? 'in place'
        : `should be ${dots.get(goal.cells[index])?.name}`,
    );
    if (!move || this.#wave) {
      this.#slides.clear();
      this.#wave = undefined;
      this.repaint();
    }
    if (move) this.glide(axisOf(move), lineOf(move), stepOf(move));
  }

  glide(axis: Axis, line: number, step: number): void {
    this.#changeSlides(() => this.#slides.glide(axis, line, step));
  }

  hold(axis: Axis, line: number, offset: number): void {
    this.#changeSlides(() => this.#slides.hold(axis, line, offset));
  }

  /** Shades the line that a move would rotate. */
  highlight(move: Move | undefined): void {
    if (move === this.#highlight) return;
    for (const shaded of [this.#highlight, move]) {
      if (shaded) this.repaint(this.#lineBox(axisOf(shaded), lineOf(shaded)));
    }
    this.#highlight = move;
  }

  /** Sends one soft wave across the dots. */
  celebrate(): void {
    this.#wave = new Motion(WAVE_MS);
    this.repaint();
  }

  paint(brush: Brush): void {
    if (!this.#scene) return;
    if (this.#highlight)
      this.#paintBand(brush, this.#lineBox(axisOf(this.#highlight), lineOf(this.#highlight)));
    const { axis } = this.#slides;
    for (let line = 0; line < lineCount(this.#scene.board, axis); line++) {
      if (brush.sees(this.#lineBox(axis, line))) this.#paintLine(brush, this.#scene, axis, line);
    }
    for (const line of this.#slides.stillGliding(brush.now)) this.repaint(this.#lineBox(axis, line));
    if (this.#wave?.progress(brush.now) === 1) this.#wave = undefined;
    if (this.#wave) this.repaint();
  }

  #paintLine(brush: Brush, { board, goal, dots, marksMisplaced }: DotScene, axis: Axis, line: number): void {
    const cell = cellSize(this.box, board);
    const length = lineLength(board, axis);
    const offset = this.#slides.offsetOf(line, brush.now);
    // Between places, the line shows one dot more: the one that is wrapping round.
    for (let place = Math.floor(-offset); place + offset < length; place++) {
      const [row, column] = axis === 'row' ? [line, wrap(place, length)] : [wrap(place, length), line];
      const [across, down] = axis === 'row' ? [place + offset, line] : [line, place + offset];
      const [left, top] = [this.box.x + across * cell, this.box.y + down * cell];
      const dot = dots.get(board.get(row, column));
      if (!dot || !brush.sees({ x: left, y: top, width: cell, height: cell })) continue;

      const [x, y] = [left + cell / 2, top + cell / 2];
      const isMarked = marksMisplaced && board.get(row, column) !== goal.get(row, column);
      const size = isMarked ? 0.8 : this.#swell(brush.now, (row + column) / (board.rows + board.columns));
      const radius = cell * DOT_RADIUS * size;
      if (isMarked)
        brush.pen.circle(x, y, cell * 0.42).stroke({ width: cell * 0.045, color: brush.theme.text });
      drawDot(brush.pen, dot, x, y, radius);
      paintLabel(brush, dot, x, y, radius);
    }
  }

  /** A dot's size as the wave passes. `along` is 0 at the top left and near 1 at the bottom right. */
  #swell(now: number, along: number): number {
    const phase = 2 * (this.#wave?.progress(now) ?? 0) - along;
    return phase > 0 && phase < 1 ? 1 + 0.13 * Math.sin(phase * Math.PI) : 1;
  }

  #paintBand({ pen, theme }: Brush, line: Box): void {
    const { x, y, width, height } = inset(line, 1);
    pen.roundRect(x, y, width, height, Math.min(width, height) / 2).fill(mix(theme.well, theme.accent, 0.2));
  }

  #changeSlides(change: () => void): void {
    const repaintSliding = (): void => {
      for (const line of this.#slides.lines) this.repaint(this.#lineBox(this.#slides.axis, line));
    };
    repaintSliding();
    change();
    repaintSliding();
  }

  #lineBox(axis: Axis, line: number): Box {
    const cell = this.#scene ? cellSize(this.box, this.#scene.board) : 0;
    return axis === 'row'
      ? { ...this.box, y: this.box.y + line * cell, height: cell }
      : { ...this.box, x: this.box.x + line * cell, width: cell };
  }
}
