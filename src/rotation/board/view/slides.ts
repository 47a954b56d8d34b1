import { type Axis, lineThrough } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { easeOut, Tween } from '../../../shell/canvas/tween.ts';

const SCRAMBLE_MS = 440;
const NUDGE_MS = 480;
const NUDGE_CELLS = 0.16;
/** How many cells the lines spin in a Scramble. They take these in turn. */
const SPINS = [1, -2, 2, -1];

/** A board, and how many cells each of its rows or columns is drawn from its true place. */
interface Pose {
  readonly board: Pattern;
  readonly axis: Axis;
  offsetOf(line: number): number;
}

interface Slide {
  /** How many cells from their true places the dots are drawn. */
  readonly offset: number;
  /** Absent while a finger holds the line. */
  readonly tween?: Tween;
}

/**
 * The lines that are sliding. The board has always moved already, and the picture only catches up with it.
 * A row and a column share a dot, so when a row starts to slide, the columns jump to their places.
 */
export class Slides {
  axis: Axis = 'row';
  readonly #slides = new Map<number, Slide>();

  get lines(): number[] {
    return [...this.#slides.keys()];
  }

  poseAt(now: number, board: Pattern): Pose {
    return { board, axis: this.axis, offsetOf: (line) => this.#offsetOf(line, now) };
  }

  #offsetOf(line: number, now: number): number {
    const slide = this.#slides.get(line);
    return slide ? slide.offset * (1 - easeOut(slide.tween?.progress(now) ?? 0)) : 0;
  }

  /** Starts a glide from where the line is drawn now. It has just moved by `step` cells, or with 0 has been let go. */
  glide(axis: Axis, line: number, step: number, ms: number): void {
    this.#turnTo(axis);
    const offset = this.#offsetOf(line, performance.now()) - step;
    this.#slides.set(line, { offset, tween: new Tween(ms) });
  }

  hold(axis: Axis, line: number, offset: number): void {
    this.#turnTo(axis);
    this.#slides.set(line, { offset });
  }

  clear(): void {
    this.#slides.clear();
  }

  /** Forgets the lines that have arrived, and returns those that still glide. */
  stillGliding(now: number): number[] {
    for (const [line, { tween }] of this.#slides) {
      if (tween?.progress(now) === 1) this.#slides.delete(line);
    }
    return this.lines.filter((line) => this.#slides.get(line)?.tween);
  }

  #turnTo(axis: Axis): void {
    if (axis !== this.axis) this.clear();
    this.axis = axis;
  }
}

/** A movement of the lines that stands for no move. */
export interface Flourish {
  /** Returns undefined once it is over. */
  poseAt(now: number): Pose | undefined;
}

/** The answer to a tap on a dot: its row gives a little and comes back, and then its column does. */
export class Nudge implements Flourish {
  readonly #tween = new Tween(NUDGE_MS);

  constructor(
    private readonly board: Pattern,
    private readonly cell: number,
  ) {}

  poseAt(now: number): Pose | undefined {
    const { board, cell } = this;
    const progress = this.#tween.progress(now);
    if (progress === 1) return undefined;
    const axis = progress < 0.5 ? 'row' : 'column';
    const nudged = lineThrough(board, axis, cell);
    const offset = NUDGE_CELLS * Math.abs(Math.sin(2 * Math.PI * progress));
    return { board, axis, offsetOf: (line) => (line === nudged ? offset : 0) };
  }
}

/** A Scramble as it is seen: the rows of the old board spin away, and then the columns of the new one spin in. */
export class ScrambleAnimation implements Flourish {
  readonly #tween = new Tween(SCRAMBLE_MS);

  constructor(
    private readonly from: Pattern,
    private readonly to: Pattern,
  ) {}

  poseAt(now: number): Pose | undefined {
    const progress = this.#tween.progress(now);
    if (progress === 1) return undefined;
    const spin = (1 - Math.abs(2 * progress - 1)) ** 2;
    const offsetOf = (line: number): number => spin * SPINS[line % SPINS.length];
    return progress < 0.5
      ? { board: this.from, axis: 'row', offsetOf }
      : { board: this.to, axis: 'column', offsetOf };
  }
}
