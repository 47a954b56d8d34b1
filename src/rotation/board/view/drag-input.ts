import type { Shape } from '../../../model/grid.ts';
import { timeOf } from '../../../platform/clock.ts';
import { Gesture, type GestureTarget, type Point } from './gesture.ts';

/** How far a hand may shake without undoing a move: this many pixels, but at most this share of a cell. */
const WOBBLE_PIXELS = 6;
const WOBBLE_CELLS = 0.35;

interface Drag {
  gesture: Gesture;
  locate(event: PointerEvent): Point;
}

/** Follows each mouse, pen or finger over the dots. Several can drag at once. */
export class DragInput {
  /** The drags under way, by their pointers' ids. */
  readonly #drags = new Map<number, Drag>();
  #moving?: Drag;

  /** `shapeToDrag` returns undefined while the board takes no moves. */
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
      // The browser merges the pointer events of one frame. A quick corner can be seen only in the events that it
      // merged.
      const merged = event.getCoalescedEvents?.() ?? [];
      this.#moving = drag;
      for (const sample of merged.length > 0 ? merged : [event])
        drag.gesture.moveTo(drag.locate(sample), timeOf(sample));
      this.#moving = undefined;
    });
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      grid.addEventListener(type, ({ pointerId }) => {
        this.#drags.get(pointerId)?.gesture[type === 'pointerup' ? 'lift' : 'end']();
        if (this.#drags.delete(pointerId) && this.#drags.size === 0) onEnd();
      });
    }
    // Otherwise Chromium treats a quick drag as the start of a scroll, and swallows the next tap to stop it.
    grid.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
    addEventListener('resize', () => this.boardChanged());
  }

  /**
   * If a drag changed the board, the other drags go on, but can no longer take back their moves. Any other change
   * ends all drags.
   */
  boardChanged(): void {
    for (const [pointerId, drag] of this.#drags) {
      if (!this.#moving) {
        drag.gesture.end();
        this.#drags.delete(pointerId);
      } else if (drag !== this.#moving && drag.gesture.hasMoved) drag.gesture = drag.gesture.anew();
    }
  }
}
