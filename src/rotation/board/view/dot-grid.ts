import { mix } from '../../../drawing/colour.ts';
import { wrap } from '../../../model/grid.ts';
import {
  type Axis,
  axisOf,
  lineCount,
  lineLength,
  lineOf,
  type Move,
  stepOf,
} from '../../../model/rotation/move.ts';
import { type Box, centreOf, inset } from '../../../shell/canvas/box.ts';
import type { Brush } from '../../../shell/canvas/brush.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import { easeOut, Motion, Widget } from '../../../shell/canvas/widget.ts';
import { type BoardLook, cellSize, hiddenDot, paintDot, paintRing } from './dot-paint.ts';
import type { DotTable } from './dot-table.ts';
import { type Pose, Slides, Stir } from './slides.ts';

const SLIDE_MS = 170;
const CLOSE_MS = 900;
/** How far a finished dot closes toward a tile. */
const SETTLED = 0.75;

/** The puzzle's dots. Only the lines that move are painted again, so a large board costs little more. */
export class DotGrid extends Widget {
  readonly #slides = new Slides();
  #look?: BoardLook;
  #highlight?: Move;
  #closing?: Motion;
  #stir?: Stir;

  constructor(
    stage: Stage,
    private readonly table: DotTable,
  ) {
    super(stage, table.element);
  }

  /** `move` is the one by which the board has just changed. */
  show(look: BoardLook, move?: Move): void {
    const before = this.#look;
    const looksAlike = look.dots === before?.dots && signatureOf(look) === signatureOf(before);
    this.#look = look;
    if (look.board === before?.board && looksAlike) return;
    const since = move && looksAlike ? before.board : undefined;
    this.table.show(
      look.board,
      look.isHidden ? undefined : look.dots,
      (cell) => describeCell(look, cell),
      since,
    );
    if (look.isClosed !== before?.isClosed)
      this.#closing = look.isClosed && move ? new Motion(CLOSE_MS) : undefined;
    if (!move && look.board !== before?.board) {
      this.#slides.clear();
      const from = before?.goal.equals(look.goal) ? before.board : look.goal;
      this.#stir = look.isStirred ? new Stir(from, look.board) : undefined;
    }
    if (!move || !looksAlike) this.repaint();
    if (move) this.glide(axisOf(move), lineOf(move), stepOf(move));
  }

  glide(axis: Axis, line: number, step: number): void {
    this.#changeSlides(() => this.#slides.glide(axis, line, step, this.#look?.slideMs ?? SLIDE_MS));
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

  paint(brush: Brush): void {
    if (!this.#look) return;
    if (this.#highlight)
      this.#paintBand(brush, this.#lineBox(axisOf(this.#highlight), lineOf(this.#highlight)));
    const stirred = this.#stir?.poseAt(brush.now);
    const { axis } = stirred ?? this.#slides;
    const offsetOf = (line: number): number => this.#slides.offsetOf(line, brush.now);
    const pose = stirred ?? { board: this.#look.board, axis, offsetOf };
    const look = { ...this.#look, board: pose.board };
    for (let line = 0; line < lineCount(look.board, axis); line++) {
      if (brush.sees(this.#lineBox(axis, line))) this.#paintLine(brush, look, pose, line);
    }
    for (const line of this.#slides.stillGliding(brush.now)) this.repaint(this.#lineBox(axis, line));
    if (this.#closing?.progress(brush.now) === 1) this.#closing = undefined;
    if (!stirred) this.#stir = undefined;
    if (this.#closing || stirred) this.repaint();
  }

  #paintLine(brush: Brush, look: BoardLook, { board, axis, offsetOf }: Pose, line: number): void {
    const cell = cellSize(this.box, board);
    const length = lineLength(board, axis);
    const offset = offsetOf(line);
    // Between places, the line shows one dot more: the one that is wrapping round.
    for (let place = Math.floor(-offset); place + offset < length; place++) {
      const [row, column] = axis === 'row' ? [line, wrap(place, length)] : [wrap(place, length), line];
      const [across, down] = axis === 'row' ? [place + offset, line] : [line, place + offset];
      const box = { x: this.box.x + across * cell, y: this.box.y + down * cell, width: cell, height: cell };
      if (brush.sees(box)) this.#paintCell(brush, look, row * board.columns + column, box);
    }
  }

  #paintCell(brush: Brush, look: BoardLook, index: number, box: Box): void {
    const { board, goal, dots, isHidden, marksMisplaced, ringed, target, held } = look;
    const dot = isHidden ? hiddenDot(brush) : dots.get(board.cells[index]);
    if (!dot) return;
    const [[x, y], cell] = [centreOf(box), box.width];
    const isMisplaced = marksMisplaced && !isHidden && board.cells[index] !== goal.cells[index];
    const hasRing = [ringed, target, held].includes(index);
    if (isMisplaced && !hasRing)
      brush.pen.circle(x, y, cell * 0.42).stroke({ width: cell * 0.045, color: brush.theme.text });
    const size = hasRing ? 0.94 : isMisplaced ? 0.8 : 1;
    paintDot(brush, dot, x, y, cell * size, hasRing ? 0 : this.#closedShare(look, index, brush.now));
    if (hasRing) paintRing(brush, x, y, cell, index !== ringed && index !== held);
  }

  /** On a win the dots close in a wave from the top left. */
  #closedShare({ board, isClosed, isTiled, settled }: BoardLook, index: number, now: number): number {
    if (isTiled) return 1;
    if (!isClosed) return settled?.includes(index) ? SETTLED : 0;
    const along =
      (Math.floor(index / board.columns) + (index % board.columns)) / (board.rows + board.columns);
    return easeOut(Math.max(0, Math.min(1, 2 * (this.#closing?.progress(now) ?? 1) - along)));
  }

  #paintBand({ pen, theme }: Brush, line: Box): void {
    const { x, y, width, height } = inset(line, 1);
    pen.roundRect(x, y, width, height, Math.min(width, height) / 5).fill(mix(theme.well, theme.accent, 0.2));
  }

  #changeSlides(change: () => void): void {
    const repaintSliding = (): void => {
      for (const line of this.#slides.lines) this.repaint(this.#lineBox(this.#slides.axis, line));
    };
    // The player's own move cuts a Scramble's motion short.
    this.#stir = undefined;
    repaintSliding();
    change();
    repaintSliding();
  }

  #lineBox(axis: Axis, line: number): Box {
    const cell = this.#look ? cellSize(this.box, this.#look.board) : 0;
    return axis === 'row'
      ? { ...this.box, y: this.box.y + line * cell, height: cell }
      : { ...this.box, x: this.box.x + line * cell, width: cell };
  }
}

/** All but the board that changes how the dots are painted. */
function signatureOf({
  isHidden,
  isClosed,
  isTiled,
  marksMisplaced,
  ringed,
  target,
  settled,
}: BoardLook): string {
  return [isHidden, isClosed, isTiled, marksMisplaced, ringed, target, settled].join();
}

function describeCell(
  { board, goal, dots, isHidden, ringed, target, held }: BoardLook,
  cell: number,
): string {
  const isInPlace = board.cells[cell] === goal.cells[cell];
  const words = [
    cell === held && 'held',
    cell === ringed && 'the dot to move',
    cell === target && 'where the dot is going',
    !isHidden && (isInPlace ? 'in place' : `should be ${dots.get(goal.cells[cell])?.name}`),
  ];
  return words.filter(Boolean).join(', ');
}
