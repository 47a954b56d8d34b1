import type { Axis } from '../../../model/rotation/move.ts';
import { easeOut, Motion } from '../../../shell/canvas/widget.ts';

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
