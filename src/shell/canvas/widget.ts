import { type Box, NO_BOX } from './box.ts';
import type { Brush } from './brush.ts';
import type { Stage } from './stage.ts';

/** One thing on the screen: a real element, which takes input and is read aloud, and its picture beneath. */
export abstract class Widget<Element extends HTMLElement = HTMLElement> {
  /** Where the element lies. Empty while it is not on show. */
  box: Box = NO_BOX;

  constructor(
    protected readonly stage: Stage,
    readonly element: Element,
    layer?: 'behind',
  ) {
    stage.add(this, layer);
  }

  /** Paints inside `box`. A widget in motion asks for its next frame from here. */
  abstract paint(brush: Brush): void;

  place(box: Box): void {
    this.box = box;
  }

  repaint(area: Box = this.box): void {
    this.stage.repaint(area);
  }
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** A head start of one frame, so that the first frame after a move already shows it. */
const HEAD_START_MS = 16;

/** An animation that starts now. It only tells how far it has come: nothing ever waits for it. */
export class Motion {
  readonly #startedAt = performance.now() - HEAD_START_MS;

  constructor(private readonly durationMs: number) {}

  /** From 0 to 1. */
  progress(now: number): number {
    return reducedMotion.matches || this.durationMs === 0
      ? 1
      : Math.min(1, (now - this.#startedAt) / this.durationMs);
  }
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}
