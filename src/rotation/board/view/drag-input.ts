import type { Shape } from '../../../model/grid.ts';
import { timeOf } from '../../../platform/clock.ts';
import { Gesture, type GestureTarget, type Point } from './gesture.ts';

/** How far a hand may shake, in pixels and at most in cells. */
const WOBBLE_PIXELS = 6;
const WOBBLE_CELLS = 0.35;

interface Drag {
  gesture: Gesture;
  locate(event: PointerEvent): Point;
}

/** Follows each mouse, pen or finger over the dots. Whichever of them moves, drags. */
export class DragInput {
  /** By pointer. */
  readonly #drags = new Map<number, Drag>();
  #moving?: Drag;

  /** `shapeToDrag` gives undefined while the board rests. */
  constructor(
    grid: HTMLElement,
    shapeToDrag: () => Shape | undefined,
    target: GestureTarget,
    onEnd: () => void,
  ) {
    grid.addEventListener('pointerdown', (event) => {
      const shape = shapeToDrag();
      if (!shape || event.button !== 0) return;
      const { x, y, width } = grid.getBoundingClientRect();
      const cell = width / shape.columns;
      const locate = ({ clientX, clientY }: PointerEvent): Point => ({
        row: (clientX - x) / cell,
        column: (clientY - y) / cell,
      });
      const gesture = new Gesture(shape, locate(event), target, Math.min(WOBBLE_PIXELS / cell, WOBBLE_CELLS));
      grid.setPointerCapture(event.pointerId);
      this.#drags.set(event.pointerId, { gesture, locate });
    });
    grid.addEventListener('pointermove', (event) => {
      const drag = this.#drags.get(event.pointerId);
      if (!drag) return;
      // The browser sends one event a frame. A fast corner shows only in the ones that it merged.
      const merged = event.getCoalescedEvents?.() ?? [];
      this.#moving = drag;
      for (const sample of merged.length > 0 ? merged : [event])
        drag.gesture.moveTo(drag.locate(sample), timeOf(sample));
      this.#moving = undefined;
    });
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      grid.addEventListener(type, ({ pointerId }) => {
        this.#drags.get(pointerId)?.gesture.end();
        if (this.#drags.delete(pointerId) && this.#drags.size === 0) onEnd();
      });
    }
    // Otherwise Chromium takes a flick for a fling, and the next tap for stopping it.
    grid.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
    addEventListener('resize', () => this.boardChanged());
  }

  /** A change by one drag leaves the others no moves to take back. After any other, every drag has lost its dot. */
  boardChanged(): void {
    for (const [pointerId, drag] of this.#drags) {
      if (!this.#moving) {
        drag.gesture.end();
        this.#drags.delete(pointerId);
      } else if (drag !== this.#moving && drag.gesture.hasMoved) drag.gesture = drag.gesture.anew();
    }
  }
}
