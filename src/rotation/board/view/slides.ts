import type { Axis } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { easeOut, Motion } from '../../../shell/canvas/widget.ts';

const STIR_MS = 440;

interface Slide {
  /** Cells between where the dots are drawn and where they belong. */
  readonly offset: number;
  /** Absent while a finger holds the line. */
  readonly motion?: Motion;
}

/**
 * How far lines are drawn from their true places. The board has always moved already; this only catches up.
 * Crossing lines share a dot, so when one starts to slide the others arrive at once.
 */
export class Slides {
  axis: Axis = 'row';
  readonly #slides = new Map<number, Slide>();

  get lines(): number[] {
    return [...this.#slides.keys()];
  }

  offsetOf(line: number, now: number): number {
    const slide = this.#slides.get(line);
    return slide ? slide.offset * (1 - easeOut(slide.motion?.progress(now) ?? 0)) : 0;
  }

  /** The line has moved by `step` cells, or with 0 been let go: it glides on from where it is drawn. */
  glide(axis: Axis, line: number, step: number, ms: number): void {
    this.#turnTo(axis);
    const offset = this.offsetOf(line, performance.now()) - step;
    this.#slides.set(line, { offset, motion: new Motion(ms) });
  }

  hold(axis: Axis, line: number, offset: number): void {
    this.#turnTo(axis);
    this.#slides.set(line, { offset });
  }

  clear(): void {
    this.#slides.clear();
  }

  /** Forgets the lines that have arrived, and gives those that still glide. */
  stillGliding(now: number): number[] {
    for (const [line, { motion }] of this.#slides) {
      if (motion?.progress(now) === 1) this.#slides.delete(line);
    }
    return this.lines.filter((line) => this.#slides.get(line)?.motion);
  }

  #turnTo(axis: Axis): void {
    if (axis !== this.axis) this.clear();
    this.axis = axis;
  }
}

/** A board, and how far each of its lines along one axis is drawn from its true place. */
export interface Pose {
  readonly board: Pattern;
  readonly axis: Axis;
  offsetOf(line: number): number;
}

/** A Scramble as it is seen: the rows of the old board spin away, and then the columns of the new one spin in. */
export class Stir {
  readonly #motion = new Motion(STIR_MS);

  constructor(
    private readonly from: Pattern,
    private readonly to: Pattern,
  ) {}

  /** There is none once it is over. */
  poseAt(now: number): Pose | undefined {
    const progress = this.#motion.progress(now);
    if (progress === 1) return undefined;
    const [board, axis] = progress < 0.5 ? [this.from, 'row' as const] : [this.to, 'column' as const];
    const spin = (1 - Math.abs(2 * progress - 1)) ** 2;
    return { board, axis, offsetOf: (line) => spin * [1, -2, 2, -1][line % 4] };
  }
}
