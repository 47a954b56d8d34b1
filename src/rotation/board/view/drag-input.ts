import type { Shape } from '../../../model/grid.ts';
import { timeOf } from '../../../platform/clock.ts';
import { Gesture, type GestureTarget, type Point } from './gesture.ts';

/** Follows one mouse, pen or finger over the dots. Any other pointer is ignored until it lifts. */
export class DragInput {
  #drag?: {
    readonly pointerId: number;
    readonly gesture: Gesture;
    readonly locate: (event: PointerEvent) => Point;
  };
  #isMoving = false;

  /** `shapeToDrag` gives undefined while the board rests. */
  constructor(
    grid: HTMLElement,
    shapeToDrag: () => Shape | undefined,
    target: GestureTarget,
    onEnd: () => void,
  ) {
    grid.addEventListener('pointerdown', (event) => {
      const shape = shapeToDrag();
      if (!shape || this.#drag || event.button !== 0) return;
      const { x, y, width } = grid.getBoundingClientRect();
      const cell = width / shape.columns;
      const locate = ({ clientX, clientY }: PointerEvent): Point => ({
        row: (clientX - x) / cell,
        column: (clientY - y) / cell,
      });
      grid.setPointerCapture(event.pointerId);
      this.#drag = { pointerId: event.pointerId, gesture: new Gesture(shape, locate(event), target), locate };
    });
    grid.addEventListener('pointermove', (event) => {
      if (event.pointerId !== this.#drag?.pointerId) return;
      const { gesture, locate } = this.#drag;
      // The browser sends one event a frame. A fast corner shows only in the ones that it merged.
      const merged = event.getCoalescedEvents?.() ?? [];
      this.#isMoving = true;
      for (const sample of merged.length > 0 ? merged : [event])
        gesture.moveTo(locate(sample), timeOf(sample));
      this.#isMoving = false;
    });
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      grid.addEventListener(type, (event) => {
        if (event.pointerId !== this.#drag?.pointerId) return;
        this.#end();
        onEnd();
      });
    }
    // Otherwise Chromium takes a flick for a fling, and the next tap for stopping it.
    grid.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
    addEventListener('resize', () => this.#end());
  }

  /** The board has changed. Unless the drag itself did that, it has lost its dot. */
  boardChanged(): void {
    if (!this.#isMoving) this.#end();
  }

  #end(): void {
    this.#drag?.gesture.end();
    this.#drag = undefined;
  }
}
